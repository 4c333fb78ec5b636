#pragma once

#include "core/report/Explainer.h"
#include "ui/widgets/LargeTable.h"

#include <QCache>
#include <QStyledItemDelegate>

namespace linkrinse::ui {

/// The rows of a result. A row is put into words only when it comes on screen.
class RowModel : public LargeModel {
    Q_OBJECT

public:
    enum Column { Line, Status, Cleaned, Original, Notes, File, ColumnCount };
    /// The removed parts of Original, as a QList<QPoint> of start and length in its text.
    static constexpr int kStruckRole = Qt::UserRole;

    void setRows(const RowList& rows);
    const RowList& rows() const { return m_rows; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Words {
        std::array<QString, ColumnCount> texts;
        QList<QPoint> struck;
    };

    const Words& wordsFor(RowIndex index) const;

    RowList m_rows;
    std::unique_ptr<Explainer> m_explainer;
    mutable QCache<RowIndex, Words> m_words{500};
};

/// Strikes through the removed parts of the original.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// The original cut into pieces that are safe to show, each with whether it was removed.
std::vector<std::pair<QString, bool>> markedOriginal(Explainer& explainer, RowIndex row, std::size_t mostBytes);

} // namespace linkrinse::ui
