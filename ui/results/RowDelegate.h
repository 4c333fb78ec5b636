#pragma once

#include "ui/results/RowModel.h"

#include <QStyledItemDelegate>

namespace linkrinse::ui {

/// Paints a row's link and what went from it so that both fit, and lets the link be mended in place.
class RowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    RowDelegate(const RowModel& model, QObject* owner) : QStyledItemDelegate(owner), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

    /// The text of a cell as it is painted at this width.
    QString visibleText(const QModelIndex& index, const QFontMetrics& metrics, int width) const;

Q_SIGNALS:
    void mended(int position, const QString& text) const;

private:
    const RowModel& m_model;
};

} // namespace linkrinse::ui
