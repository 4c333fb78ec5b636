#pragma once

#include "core/base/Memory.h"
#include "ui/jobs/JobRunner.h"
#include "ui/widgets/LargeTable.h"
#include "ui/widgets/Theme.h"

#include <set>

namespace linkrinse::ui {

/// Items with counts, such as parameter names or sites. The functions keep their data alive and may
/// be called on any thread.
struct Tally {
    struct Column {
        QString title;
        /// A column has a text or a number, by which it sorts. Texts are searched.
        std::function<std::string_view(std::uint32_t)> text;
        std::function<std::uint64_t(std::uint32_t)> number;
        /// Shows a word for the number instead.
        std::function<std::pair<QString, Tone>(std::uint32_t)> word;
        bool hasBar = false;
        /// Its share of the spare width; 0 fits it to its content.
        int share = 0;
    };

    std::size_t size = 0;
    /// The first is a text that tells the items apart.
    std::vector<Column> columns;
};

class TallyModel : public LargeModel {
    Q_OBJECT

public:
    /// How full the bar of a cell is, from 0 to 1.
    static constexpr int kBarRole = Qt::UserRole;

    struct Content {
        Tally tally;
        LargeVector<std::uint32_t> order;
        /// For each column.
        std::vector<std::uint64_t> highest;
    };

    void setContent(std::shared_ptr<const Content> content);
    const Content& content() const { return *m_content; }

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Content> m_content = std::make_shared<const Content>();
};

/// Shows a tally, searched and sorted off the GUI thread. Selected items stay selected through
/// new tallies for as long as they are in them; otherwise the first one is.
class TallyTable : public QWidget {
    Q_OBJECT

public:
    /// `empty` gives the columns. It starts sorted by `sortColumn`: numbers falling, texts rising.
    TallyTable(const QString& name, const QString& accessibleName, const Tally& empty, int sortColumn);

    void setTally(Tally tally);
    void setSearch(const QString& search);
    /// Shows nothing, from now until the next tally.
    void clear();

    LargeTable& table() { return *m_table; }
    /// These are of `shownTally()`. An item's key is its text in the first column.
    std::size_t selectedCount() const;
    std::vector<std::uint32_t> selectedItems() const;
    std::set<std::string, std::less<>> selectedKeys() const;
    std::optional<std::uint32_t> currentItem() const;
    const Tally& shownTally() const { return m_model->content().tally; }

Q_SIGNALS:
    void selectionChanged();

private:
    void arrange();
    void show(std::shared_ptr<const TallyModel::Content> content, const std::vector<int>& selected);
    void rememberSelection();
    void copy() const;
    void fitColumns();

    TallyModel* m_model = new TallyModel;
    LargeTable* m_table;
    Tally m_tally;
    QString m_search;
    int m_sortColumn;
    std::set<std::string, std::less<>> m_wanted;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
