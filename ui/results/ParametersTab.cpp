#include "ui/results/ParametersTab.h"

#include "core/analysis/FilterHelp.h"
#include "ui/results/Tallies.h"

#include <QSplitter>

namespace linkrinse::ui {

ParametersTab::ParametersTab(Session& session)
    : m_session(session), m_filtered(new FilterSwitch(session, u"filteredParameters"_s)),
      m_names(new TallyTable(u"parameterTable"_s, tr("Parameters"), namesTally(std::make_shared<Audit>()), 1)),
      m_values(new TallyTable(u"valueTable"_s, tr("Values of the selected parameter"),
                              valuesTally(std::make_shared<Audit>()), 1)),
      m_sites(new TallyTable(u"parameterSiteTable"_s, tr("Sites of the selected parameter"),
                             domainsTally(std::make_shared<SiteTree>()), 1))
{
    addCommands();
    layOut();
    connect(m_names, &TallyTable::selectionChanged, this, &ParametersTab::showNames);
    connect(m_values, &TallyTable::selectionChanged, this, &ParametersTab::enableCommands);
    connect(m_sites, &TallyTable::selectionChanged, this, &ParametersTab::enableCommands);
    connect(&m_names->table(), &QTableView::activated, m_showRows, &QAction::trigger);
    connect(&m_values->table(), &QTableView::activated, m_showValueRows, &QAction::trigger);
    connect(&session, &Session::surveyed, this, [this](const std::shared_ptr<const Survey>& survey) {
        m_survey = survey;
        countNames();
    });
    connect(m_filtered, &QCheckBox::toggled, this, &ParametersTab::countNames);
    connect(&session, &Session::queryChanged, this, [this] {
        if (m_filtered->isChecked()) {
            countNames();
        }
    });
    connect(&m_filteredRunner, &JobRunner::failed, this, [this](const Diagnostic& why) { m_names->clear(why.text()); });
    connect(&m_runner, &JobRunner::failed, this, [this](const Diagnostic& why) {
        m_detailed.reset();
        m_values->clear(why.text());
        m_sites->clear(why.text());
    });
    connect(&session, &Session::listShown, this, [this] {
        m_survey = nullptr;
        m_filteredRunner.cancel();
        m_names->clear(tr("Counting…"));
    });
    showNames();
}

void ParametersTab::addCommands()
{
    using Kind = NameWish::Kind;
    m_remove = m_names->table().addAction(tr("Remove everywhere"), this, [this] { wish(Kind::Remove, false); });
    m_keep = m_names->table().addAction(tr("Keep everywhere"), this, [this] { wish(Kind::Keep, false); });
    m_showRows = m_names->table().addAction(tr("Show rows"), this, [this] { requestRows(false); });
    m_showValueRows = m_values->table().addAction(tr("Show rows with this value"), this, [this] { requestRows(true); });
    m_removeOnSite = m_sites->table().addAction(tr("Remove on this site"), this, [this] { wish(Kind::Remove, true); });
    m_keepOnSite = m_sites->table().addAction(tr("Keep on this site"), this, [this] { wish(Kind::Keep, true); });
}

void ParametersTab::layOut()
{
    QLineEdit* search = searchField(tr("Search parameters"), u"parameterSearch"_s);
    auto* save = new QPushButton(tr("Export these counts…"));
    save->setObjectName("exportAudit");
    setFocusProxy(search);
    connect(search, &QLineEdit::textChanged, m_names, &TallyTable::setSearch);
    connect(save, &QPushButton::clicked, this, &ParametersTab::exportRequested);

    const auto above = [](QWidget* table, QLayout* buttons) {
        auto* both = new QWidget;
        QVBoxLayout* column = columnIn(both);
        column->addWidget(table, 1);
        column->addLayout(buttons);
        return both;
    };
    auto* lower = new QWidget;
    QHBoxLayout* sides = rowOf({above(m_values, rowOf({buttonFor(m_showValueRows, "showValueRows"), nullptr})),
                                above(m_sites, rowOf({buttonFor(m_removeOnSite, "removeOnSite"),
                                                      buttonFor(m_keepOnSite, "keepOnSite"), nullptr}))});
    sides->setStretch(0, 1);
    sides->setStretch(1, 1);
    lower->setLayout(sides);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("parameterSplitter");
    splitter->setHandleWidth(kGap + kGap / 2);
    splitter->addWidget(above(m_names, rowOf({buttonFor(m_remove, "removeName"), buttonFor(m_keep, "keepName"),
                                              buttonFor(m_showRows, "showParameterRows"), nullptr})));
    splitter->addWidget(lower);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({6200, 3800});
    QVBoxLayout* column = columnIn(this);
    column->setContentsMargins(0, kGap, 0, 0);
    column->addLayout(rowOf({search, m_filtered, save}));
    column->addWidget(splitter, 1);
}

void ParametersTab::wish(NameWish::Kind kind, bool onSites)
{
    std::vector<NameWish> wishes;
    for (const std::string& name : m_names->selectedKeys()) {
        for (const std::string& site : onSites ? m_sites->selectedKeys() : std::set<std::string, std::less<>>{""}) {
            wishes.push_back({kind, name, site});
        }
    }
    // The button may be about to turn grey, and the keyboard must not lose its place.
    m_names->table().setFocus();
    Q_EMIT wished(wishes);
}

Asking ParametersTab::asking(Question::Topic topic) const
{
    return {m_session.cleaning(), {.topic = topic, .rows = {.search = m_filtered->search()}}};
}

void ParametersTab::requestRows(bool byValue)
{
    std::vector<FilterTerm> terms;
    for (const std::string& key : (byValue ? m_values : m_names)->selectedKeys()) {
        terms.push_back(byValue ? parameterTerm(m_detailed.value_or(""), key) : parameterTerm(key));
        terms.back().isAlternative = true;
    }
    Q_EMIT rowsRequested((m_filtered->search() + u' ' + filterText(terms)).trimmed());
}

void ParametersTab::countNames()
{
    m_filteredRunner.cancel();
    if (m_survey && m_filtered->search().isEmpty()) {
        showAudit({m_survey, m_survey->audit.get()});
    } else if (m_survey) {
        m_filteredRunner.start([this, result = m_survey->result,
                                search = m_filtered->search()](const Work& work, const JobRunner::Post& post) {
            const auto audit = auditParameters(selectRows(result, {.search = search}, work).rows,
                                               {.countsValuesAndSites = true}, work);
            post([this, kept = freedInBackground(audit, audit->entries.size())] { showAudit(kept); });
        });
    }
}

void ParametersTab::showAudit(const std::shared_ptr<const Audit>& audit)
{
    m_names->table().setEmptyText(audit->entries.empty() ? tr("The parameters of your links are listed here")
                                                         : tr("No parameter matches"));
    m_names->setTally(namesTally(audit));
}

void ParametersTab::showNames()
{
    const std::optional<std::string> name =
        m_names->selectedCount() == 1 ? std::optional(*m_names->selectedKeys().begin()) : std::nullopt;
    if (!name || m_detailed != name) {
        m_detailed.reset();
        m_values->clear(tr("Select one parameter to see its values"));
        m_sites->clear(tr("Select one parameter to see its sites"));
    }
    enableCommands();
    // Each name takes two passes through the list, which is not worth it for a tab that is not shown.
    if (!name || !m_survey || !isVisible()) {
        m_runner.cancel();
        return;
    }
    m_runner.start(
        [this, name, result = m_survey->result,
         search = narrowed(m_filtered->search(), parameterTerm(*name))](const Work& work, const JobRunner::Post& post) {
            const RowList rows = selectRows(result, {.search = search}, work).rows;
            post([this, name, values = freedInBackground(auditParameters(rows, {true, false, name}, work), rows.size()),
                  sites = freedInBackground(countSites(rows, SiteNode::kDomain, work), rows.size())] {
                m_detailed = name;
                m_values->setTally(valuesTally(values));
                m_sites->setTally(domainsTally(sites));
            });
        });
}

void ParametersTab::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showNames();
}

void ParametersTab::enableCommands()
{
    const auto isActable = [](const TallyTable* table) {
        return table->selectedCount() != 0 && table->selectedCount() <= kMostActedOn;
    };
    const auto anyIsNot = [&](Fate fate) {
        const Tally::Column& fates = m_names->shownTally().columns[kFateColumn];
        return isActable(m_names) && std::ranges::any_of(m_names->selectedItems(), [&](std::uint32_t item) {
                   return static_cast<Fate>(fates.number(item)) != fate;
               });
    };
    m_remove->setEnabled(anyIsNot(Fate::Removed));
    m_keep->setEnabled(anyIsNot(Fate::Kept));
    m_showRows->setEnabled(isActable(m_names));
    m_showValueRows->setEnabled(isActable(m_values));
    m_removeOnSite->setEnabled(isActable(m_sites) && m_remove->isEnabled());
    m_keepOnSite->setEnabled(isActable(m_sites) && m_keep->isEnabled());
}

} // namespace linkrinse::ui
