#include "ui/results/SitesTab.h"

#include "ui/results/Tallies.h"
#include "ui/widgets/Parts.h"

namespace linkrinse::ui {

SitesTab::SitesTab(Session& session)
{
    const Tally empty = sitesTally(std::make_shared<Survey>(), true);
    auto* sites = new TallyTable(u"siteTable"_s, tr("Sites"), empty, 1);
    QLineEdit* search = searchField(tr("Search sites"), u"siteSearch"_s);
    setFocusProxy(search);
    QVBoxLayout* column = columnIn(this, kGap);
    column->addLayout(rowOf({search, new PlainLabel(tr("Click a site to show its rows"), Tone::Muted)}));
    column->addWidget(sites, 1);

    const auto showRows = [this, sites] {
        if (const std::optional<std::uint32_t> item = sites->currentItem()) {
            Q_EMIT rowsRequested(std::string(sites->shownTally().columns.front().text(*item)));
        }
    };
    connect(&sites->table(), &QTableView::clicked, this, showRows);
    connect(&sites->table(), &QTableView::activated, this, showRows);
    connect(search, &QLineEdit::textChanged, sites, &TallyTable::setSearch);
    connect(&session, &Session::surveyed, this, [sites](const std::shared_ptr<const Survey>& survey) {
        sites->table().setEmptyText(survey->sites.empty() ? tr("The sites of your links are listed here")
                                                          : tr("No site matches"));
        sites->setTally(sitesTally(survey, true));
    });
    connect(&session, &Session::listAccepted, this, [sites, empty, &session] {
        if (takesLongToSurvey(*session.shown().result)) {
            sites->table().setEmptyText(tr("Counting…"));
            sites->setTally(empty);
        }
    });
}

} // namespace linkrinse::ui
