#pragma once

#include "ui/jobs/JobRunner.h"
#include "ui/widgets/LargeTable.h"
#include "ui/widgets/Tally.h"

#include <set>

namespace linkrinse::ui {

class TallyModel : public LargeModel {
    Q_OBJECT

public:
    /// How full the bar of a cell is, from 0 to 1.
    static constexpr int kBarRole = Qt::UserRole;

    using Content = ArrangedTally;

    void setContent(std::shared_ptr<const Content> content);
    const Content& content() const { return *m_content; }

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Content> m_content = std::make_shared<const Content>();
};

/// Each selected item becomes a term of the filter, or an edit of a list that people read.
constexpr std::size_t kMostActedOn = 100;

/// Shows a tally, searched and sorted off the GUI thread. Selected items stay selected through
/// new tallies for as long as they are in them; otherwise the first one is.
class TallyTable : public QWidget {
    Q_OBJECT

public:
    /// `empty` gives the columns. It starts sorted by `sortColumn`: numbers falling, texts rising.
    TallyTable(const QString& name, const QString& accessibleName, const Tally& empty, int sortColumn);

    void setTally(Tally tally);
    void setSearch(const QString& search);
    /// Shows only this text, from now until the next tally.
    void clear(const QString& why);

    LargeTable& table() { return *m_table; }
    /// These are of `shownTally()`.
    std::size_t selectedCount() const;
    std::vector<std::uint32_t> selectedItems() const;
    std::set<std::string, std::less<>> selectedKeys() const;
    std::optional<std::uint32_t> currentItem() const;
    const Tally& shownTally() const { return m_model->content().tally; }

Q_SIGNALS:
    void selectionChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether the row is a branch that was not so yet.
    bool setOpen(int row, bool isOpen);
    void arrange();
    void show(std::shared_ptr<const TallyModel::Content> content, const std::vector<int>& selected);
    void rememberSelection();
    void copy() const;
    void fitColumns();

    TallyModel* m_model = new TallyModel;
    LargeTable* m_table;
    Tally m_tally;
    TallyView m_view;
    std::set<std::string, std::less<>> m_wanted;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
