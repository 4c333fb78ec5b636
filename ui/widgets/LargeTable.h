#pragma once

#include <QAbstractTableModel>
#include <QTableView>
#include <QTimer>

namespace linkrinse::ui {

/// A model that announces millions of rows in slices. A view keeps a record for each row, and
/// making ten million of them at once would stall the window.
class LargeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    LargeModel();

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_announced; }
    /// Makes sure that the view knows of this row now.
    void announceUpTo(int row);

protected:
    /// Resets the model to `rows` rows. `install` puts their data in place.
    void replaceRows(std::size_t rows, const std::function<void()>& install);

private:
    int m_announced = 0;
    int m_total = 0;
    QTimer m_growth;
};

/// A table of rows that never visits them all: not to size, select, search or paint them.
class LargeTable : public QTableView {
    Q_OBJECT

public:
    LargeTable(LargeModel& model, const QString& name, const QString& accessibleName);

    /// Shown in the middle while there are no rows.
    void setEmptyText(const QString& title, const QString& advice = {});
    const QString& emptyTitle() const { return m_emptyTitle; }
    /// The columns with a share divide the width that the others leave, but at least `leastPercent` of
    /// all. The user may still drag them.
    void setColumnShares(std::vector<int> shares, int leastPercent = 0);
    void fitColumn(int column, const QString& widestText, int extra = 0);
    void goToRow(int row, int column = 0);
    /// Makes it the top one.
    void scrollToRow(int row);
    /// The one that commands on a single row act on: always a selected one, or else -1.
    int selectedRow() const;
    /// First and last row of each selected run, in order and without overlaps.
    std::vector<std::pair<int, int>> selectedRanges() const;

    void selectAll() override;
    void keyboardSearch(const QString& /*search*/) override {}
    int sizeHintForColumn(int column) const override { return columnWidth(column); }

Q_SIGNALS:
    void copyRequested();
    void selectedRowsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void shareOutWidth();

    LargeModel& m_model;
    QString m_emptyTitle;
    QString m_emptyAdvice;
    std::vector<int> m_shares;
    int m_leastSharedPercent = 0;
};

} // namespace linkrinse::ui
