#include "ui/results/SitesTab.h"

#include "ui/results/Tallies.h"
#include "ui/widgets/Parts.h"

namespace linkrinse::ui {

SitesTab::SitesTab(Session& session)
{
    auto* sites = new TallyTable(u"siteTable"_s, tr("Sites"), sitesTally(std::make_shared<Survey>(), true), 1);
    QAction* showRows = sites->table().addAction(
        tr("Show rows"), this, [this, sites] { Q_EMIT rowsRequested({.sites = sites->selectedKeys()}); });
    showRows->setEnabled(false);
    QLineEdit* search = searchField(tr("Search sites"), u"siteSearch"_s);
    setFocusProxy(search);
    QVBoxLayout* column = columnIn(this);
    column->setContentsMargins(0, kGap, 0, 0);
    column->addLayout(rowOf({search, buttonFor(showRows, "showSiteRows")}));
    column->addWidget(sites, 1);

    connect(sites, &TallyTable::selectionChanged, this,
            [sites, showRows] { showRows->setEnabled(sites->selectedCount() != 0); });
    connect(&sites->table(), &QTableView::activated, showRows, &QAction::trigger);
    connect(search, &QLineEdit::textChanged, sites, &TallyTable::setSearch);
    connect(&session, &Session::surveyed, this, [sites](const std::shared_ptr<const Survey>& survey) {
        sites->table().setEmptyText(survey->sites.empty() ? tr("The sites of your links are listed here")
                                                          : tr("No site matches"));
        sites->setTally(sitesTally(survey, true));
    });
    connect(&session, &Session::listShown, this, [sites] {
        sites->table().setEmptyText(tr("Counting…"));
        sites->clear();
    });
}

} // namespace linkrinse::ui
