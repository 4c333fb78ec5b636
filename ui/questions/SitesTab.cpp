#include "ui/questions/SitesTab.h"

#include "ui/results/Tallies.h"

namespace linkrinse::ui {

SitesTab::SitesTab(Session& session)
    : m_session(session),
      m_sites(new TallyTable(u"siteTable"_s, tr("Sites"), siteTreeTally(std::make_shared<SiteTree>()), 1)),
      m_filtered(new FilterSwitch(session, u"filteredSites"_s))
{
    QAction* showRows =
        m_sites->table().addAction(tr("Show rows"), this, [this] { Q_EMIT rowsRequested(filterForSelection()); });
    showRows->setEnabled(false);
    auto* save = new QPushButton(tr("Export these counts…"));
    save->setObjectName("exportSites");
    QLineEdit* search = searchField(tr("Search sites and folders"), u"siteSearch"_s);
    setFocusProxy(search);
    QVBoxLayout* column = columnIn(this);
    column->setContentsMargins(0, kGap, 0, 0);
    column->addLayout(rowOf({search, m_filtered, buttonFor(showRows, "showSiteRows"), save}));
    column->addWidget(m_sites, 1);

    connect(m_sites, &TallyTable::selectionChanged, this, [this, showRows] {
        showRows->setEnabled(m_sites->selectedCount() != 0 && m_sites->selectedCount() <= kMostActedOn);
    });
    connect(&m_sites->table(), &QTableView::activated, showRows, &QAction::trigger);
    connect(search, &QLineEdit::textChanged, m_sites, &TallyTable::setSearch);
    connect(save, &QPushButton::clicked, this, &SitesTab::exportRequested);
    connect(m_filtered, &QCheckBox::toggled, this, &SitesTab::outdate);
    connect(&session, &Session::rowsChanged, this, &SitesTab::outdate);
    const auto showNothing = [this](const QString& why) {
        m_runner.cancel();
        m_sites->clear(why);
    };
    connect(&session, &Session::listShown, this, [showNothing] { showNothing(tr("Counting…")); });
    connect(&m_runner, &JobRunner::failed, this, [showNothing](const Diagnostic& why) { showNothing(why.text()); });
}

Asking SitesTab::asking() const
{
    return {m_session.cleaning(), {.topic = Question::Topic::Sites, .rows = {.search = m_filtered->search()}}};
}

void SitesTab::refresh()
{
    constexpr std::uint8_t kDeepest = SiteNode::kFirstFolder + 3;
    const std::shared_ptr<const Result> result = m_session.shown().result;
    if (!result || (m_counted.lock() == result && m_countedSearch == m_filtered->search())) {
        return;
    }
    m_counted = result;
    m_countedSearch = m_filtered->search();
    m_runner.start([this, result, search = m_countedSearch](const Work& work, const JobRunner::Post& post) {
        const std::shared_ptr<const SiteTree> tree =
            countSites(selectRows(result, {.search = search}, work).rows, kDeepest, work);
        post([this, kept = freedInBackground(tree, tree->nodes.size())] {
            m_sites->table().setEmptyText(kept->nodes.empty() ? tr("The sites of your links are listed here")
                                                              : tr("No site matches"));
            m_sites->setTally(siteTreeTally(kept));
        });
    });
}

/// The key of each item is its filter. A folder's has two terms, which cannot stand on one side of an OR.
QString SitesTab::filterForSelection() const
{
    QStringList filters;
    for (const std::string& key : m_sites->selectedKeys()) {
        filters.append(QString::fromStdString(key));
    }
    const auto isFolder = [](const QString& filter) { return parseFilter(filter).size() > 1; };
    const std::optional<std::uint32_t> current = m_sites->currentItem();
    const QString chosen = current && std::ranges::any_of(filters, isFolder)
                               ? QString::fromStdString(m_sites->shownTally().keyOf(*current))
                               : filters.join(" OR "_L1);
    return (m_filtered->search() + u' ' + chosen).trimmed();
}

} // namespace linkrinse::ui
