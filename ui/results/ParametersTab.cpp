#include "ui/results/ParametersTab.h"

#include "ui/results/Tallies.h"

#include <QSplitter>

namespace linkrinse::ui {
namespace {

/// Each name is one edit of a list that people read.
constexpr std::size_t kMostWishes = 100;

} // namespace

ParametersTab::ParametersTab(Session& session)
    : m_names(new TallyTable(u"parameterTable"_s, tr("Parameters"), namesTally(std::make_shared<Audit>()), 1)),
      m_values(new TallyTable(u"valueTable"_s, tr("Values of the selected parameter"),
                              valuesTally(std::make_shared<Audit>()), 1)),
      m_sites(new TallyTable(u"parameterSiteTable"_s, tr("Sites of the selected parameter"),
                             sitesTally(std::make_shared<Survey>(), false), 1))
{
    m_values->table().setEmptyText(tr("Select one parameter to see its values"));
    m_sites->table().setEmptyText(tr("Select one parameter to see its sites"));
    addCommands();
    layOut();
    connect(m_names, &TallyTable::selectionChanged, this, &ParametersTab::showNames);
    connect(m_values, &TallyTable::selectionChanged, this, &ParametersTab::enableCommands);
    connect(m_sites, &TallyTable::selectionChanged, this, &ParametersTab::enableCommands);
    connect(&m_names->table(), &QTableView::activated, m_showRows, &QAction::trigger);
    connect(&m_values->table(), &QTableView::activated, m_showValueRows, &QAction::trigger);
    connect(&session, &Session::surveyed, this, &ParametersTab::showSurvey);
    connect(&session, &Session::listShown, this, [this] {
        m_survey = nullptr;
        m_names->table().setEmptyText(tr("Counting…"));
        m_names->clear();
    });
    showNames();
}

void ParametersTab::addCommands()
{
    using Kind = NameWish::Kind;
    m_remove = m_names->table().addAction(tr("Remove everywhere"), this, [this] { wish(Kind::Remove, false); });
    m_keep = m_names->table().addAction(tr("Keep everywhere"), this, [this] { wish(Kind::Keep, false); });
    m_showRows = m_names->table().addAction(tr("Show rows"), this,
                                            [this] { Q_EMIT rowsRequested({.parameters = m_names->selectedKeys()}); });
    m_showValueRows = m_values->table().addAction(tr("Show rows with this value"), this, [this] {
        Q_EMIT rowsRequested({.parameters = m_names->selectedKeys(), .values = m_values->selectedKeys()});
    });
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
    column->addLayout(rowOf({search, save}));
    column->addWidget(splitter, 1);
}

void ParametersTab::wish(NameWish::Kind kind, bool onSites)
{
    std::vector<NameWish> wishes;
    for (const std::string& name : m_names->selectedKeys()) {
        for (const std::string& site : onSites ? m_sites->selectedKeys() : RowQuery::Texts{""}) {
            wishes.push_back({kind, name, site});
        }
    }
    // The button may be about to turn grey, and the keyboard must not lose its place.
    m_names->table().setFocus();
    Q_EMIT wished(wishes);
}

void ParametersTab::showSurvey(const std::shared_ptr<const Survey>& survey)
{
    m_survey = survey;
    m_names->table().setEmptyText(survey->audit->entries.empty() ? tr("The parameters of your links are listed here")
                                                                 : tr("No parameter matches"));
    m_names->setTally(namesTally({survey, survey->audit.get()}));
}

void ParametersTab::showNames()
{
    const std::optional<std::string> name =
        m_names->selectedCount() == 1 ? std::optional(*m_names->selectedKeys().begin()) : std::nullopt;
    if (m_detailed != name) {
        m_detailed.reset();
        m_values->clear();
        m_sites->clear();
    }
    enableCommands();
    // Each name takes two passes through the list, which is not worth it for a tab that is not shown.
    if (!name || !m_survey || !isVisible()) {
        m_runner.cancel();
        return;
    }
    m_runner.start([this, name, result = m_survey->result](const Work& work, const JobRunner::Post& post) {
        auto details = std::make_shared<Survey>();
        details->result = result;
        details->audit = auditParameters(*result->input, *result->policy, {true, false, name}, work);
        details->sites = countSites(selectRows(result, {.parameters = {*name}}, work), work);
        post([this, name, kept = freedInBackground<Survey>(details, result->rows.size())] {
            m_detailed = name;
            m_values->setTally(valuesTally({kept, kept->audit.get()}));
            m_sites->setTally(sitesTally(kept, false));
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
        return table->selectedCount() != 0 && table->selectedCount() <= kMostWishes;
    };
    const auto anyIsNot = [&](Fate fate) {
        const Tally::Column& fates = m_names->shownTally().columns[kFateColumn];
        return isActable(m_names) && std::ranges::any_of(m_names->selectedItems(), [&](std::uint32_t item) {
                   return static_cast<Fate>(fates.number(item)) != fate;
               });
    };
    m_remove->setEnabled(anyIsNot(Fate::Removed));
    m_keep->setEnabled(anyIsNot(Fate::Kept));
    m_showRows->setEnabled(m_names->selectedCount() != 0);
    m_showValueRows->setEnabled(m_values->selectedCount() != 0);
    m_removeOnSite->setEnabled(isActable(m_sites) && m_remove->isEnabled());
    m_keepOnSite->setEnabled(isActable(m_sites) && m_keep->isEnabled());
}

} // namespace linkrinse::ui
