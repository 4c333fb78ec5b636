#pragma once

#include "core/base/Memory.h"
#include "ui/jobs/JobRunner.h"
#include "ui/widgets/LargeTable.h"
#include "ui/widgets/Theme.h"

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

/// Shows a tally, searched and sorted off the GUI thread. The selected item stays selected through
/// new tallies for as long as it is in them.
class TallyTable : public QWidget {
    Q_OBJECT

public:
    /// `empty` gives the columns. It starts sorted by `sortColumn`: numbers falling, texts rising.
    TallyTable(const QString& name, const QString& accessibleName, const Tally& empty, int sortColumn);

    void setTally(Tally tally);
    void setSearch(const QString& search);
    void selectFirstByDefault() { m_selectsFirst = true; }

    LargeTable& table() { return *m_table; }
    /// The selected item of `shownTally()`.
    std::optional<std::uint32_t> currentItem() const;
    const Tally& shownTally() const { return m_model->content().tally; }

Q_SIGNALS:
    void currentItemChanged();

private:
    void arrange();
    void show(std::shared_ptr<const TallyModel::Content> content, int currentRow);
    void fitColumns();

    TallyModel* m_model = new TallyModel;
    LargeTable* m_table;
    Tally m_tally;
    QString m_search;
    int m_sortColumn;
    bool m_selectsFirst = false;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
