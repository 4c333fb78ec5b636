#pragma once

#include "ui/jobs/Session.h"
#include "ui/results/DetailsPane.h"
#include "ui/results/RowModel.h"
#include "ui/widgets/Parts.h"

namespace linkrinse::ui {

/// The table of rows, with its search and the details of the selected one.
class RowsTab : public QWidget {
    Q_OBJECT

public:
    explicit RowsTab(Session& session);

    void setFilter(RowQuery::Filter filter);
    /// Narrows the table to one parameter or one site, and drops every other filter.
    void showOnly(std::optional<std::string> parameter, std::optional<std::string> site);
    void sortBy(int column);
    /// Commands on the selected row, for the menus.
    QList<QAction*> rowActions() const { return m_table->actions(); }
    void setCanShowSource(bool can);

Q_SIGNALS:
    void copyRequested(const linkrinse::RowList& rows, const std::vector<std::pair<int, int>>& ranges);
    void exportRequested();
    void sourceLineRequested(std::uint32_t line);
    void wished(const linkrinse::NameWish& wish);

private:
    void addRowActions();
    template <class Change>
    void changeQuery(Change apply);
    void showRows();
    void fitColumns();
    void showCurrent();
    void showScope();
    std::optional<RowIndex> currentRow() const;
    bool select(RowIndex row);
    void goToFirstOccurrence();

    Session& m_session;
    RowModel* m_model = new RowModel;
    LargeTable* m_table = new LargeTable(*m_model, u"rowTable"_s, tr("Results"));
    DetailsPane* m_details = new DetailsPane;
    QLineEdit* m_search = searchField(tr("Search links"), u"rowSearch"_s);
    QPushButton* m_scope = new QPushButton;
    PlainLabel* m_shownCount = new PlainLabel({}, Tone::Muted);
    QPushButton* m_exportShown = new QPushButton(tr("Export these…"));
    QAction* m_copy = nullptr;
    QAction* m_goToFirst = nullptr;
    QAction* m_showSource = nullptr;
    QAction* m_openInBrowser = nullptr;
    bool m_canShowSource = false;
    RowQuery m_shownQuery;
    /// The row to select once the filters that hide it are gone.
    std::optional<RowIndex> m_wanted;
};

} // namespace linkrinse::ui
