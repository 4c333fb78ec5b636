#include "ui/results/ParametersTab.h"

#include "ui/results/Tallies.h"

#include <QSplitter>

namespace linkrinse::ui {

ParametersTab::ParametersTab(Session& session)
    : m_names(new TallyTable(u"parameterTable"_s, tr("Parameters"), namesTally(std::make_shared<Audit>()), 1)),
      m_values(new TallyTable(u"valueTable"_s, tr("Values of the selected parameter"),
                              valuesTally(std::make_shared<Audit>()), 1)),
      m_sites(new TallyTable(u"parameterSiteTable"_s, tr("Sites of the selected parameter"),
                             sitesTally(std::make_shared<Survey>(), false), 1)),
      m_remove(wishButton(tr("Remove everywhere"), "removeName", NameWish::Kind::Remove, false)),
      m_keep(wishButton(tr("Keep everywhere"), "keepName", NameWish::Kind::Keep, false)),
      m_removeOnSite(wishButton(tr("Remove on this site"), "removeOnSite", NameWish::Kind::Remove, true)),
      m_keepOnSite(wishButton(tr("Keep on this site"), "keepOnSite", NameWish::Kind::Keep, true))
{
    QLineEdit* search = searchField(tr("Search parameters"), u"parameterSearch"_s);
    auto* save = new QPushButton(tr("Export audit…"));
    save->setObjectName("exportAudit");
    m_showRows->setObjectName("showParameterRows");
    m_sites->selectFirstByDefault();
    m_values->table().setEmptyText(tr("Select a parameter to see its values"));
    m_sites->table().setEmptyText(tr("Select a parameter to see its sites"));
    setFocusProxy(search);

    auto* upper = new QWidget;
    QVBoxLayout* names = columnIn(upper);
    names->addWidget(m_names, 1);
    names->addLayout(rowOf({m_remove, m_keep, m_showRows, nullptr}));
    auto* lower = new QWidget;
    auto* details = new QGridLayout(lower);
    details->setContentsMargins(0, kGap / 2, 0, 0);
    details->addWidget(m_values, 0, 0, 2, 1);
    details->addWidget(m_sites, 0, 1);
    details->addLayout(rowOf({m_removeOnSite, m_keepOnSite}), 1, 1);
    details->setColumnStretch(0, 1);
    details->setColumnStretch(1, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("parameterSplitter");
    splitter->addWidget(upper);
    splitter->addWidget(lower);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({620, 380});
    QVBoxLayout* column = columnIn(this, kGap);
    column->addLayout(rowOf({search, save}));
    column->addWidget(splitter, 1);

    connect(search, &QLineEdit::textChanged, m_names, &TallyTable::setSearch);
    connect(save, &QPushButton::clicked, this, &ParametersTab::exportRequested);
    connect(m_names, &TallyTable::currentItemChanged, this, &ParametersTab::showName);
    connect(m_sites, &TallyTable::currentItemChanged, this, &ParametersTab::showSite);
    connect(m_showRows, &QPushButton::clicked, this, [this] { Q_EMIT rowsRequested(*currentName()); });
    connect(&m_names->table(), &QTableView::activated, m_showRows, &QPushButton::click);
    connect(&session, &Session::surveyed, this, &ParametersTab::showSurvey);
    connect(&session, &Session::listAccepted, this, [this, &session] {
        if (takesLongToSurvey(*session.shown().result)) {
            m_names->table().setEmptyText(tr("Counting…"));
            m_names->setTally(namesTally(std::make_shared<Audit>()));
        }
    });
    showName();
}

QPushButton* ParametersTab::wishButton(const QString& text, const char* name, NameWish::Kind kind, bool onSite)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, kind, onSite] {
        // The button may be about to turn grey, and the keyboard must not lose its place.
        m_names->table().setFocus();
        Q_EMIT wished({kind, *currentName(), onSite ? currentSite() : std::string()});
    });
    return button;
}

void ParametersTab::showSurvey(const std::shared_ptr<const Survey>& survey)
{
    m_survey = survey;
    m_names->table().setEmptyText(survey->audit->entries.empty() ? tr("The parameters of your links are listed here")
                                                                 : tr("No parameter matches"));
    m_names->setTally(namesTally({survey, survey->audit.get()}));
}

void ParametersTab::showName()
{
    const std::optional<std::string> name = currentName();
    const std::optional<std::uint32_t> item = m_names->currentItem();
    const auto fate = item ? static_cast<Fate>(m_names->shownTally().columns[kFateColumn].number(*item)) : Fate::Partly;
    m_remove->setEnabled(name && fate != Fate::Removed);
    m_keep->setEnabled(name && fate != Fate::Kept);
    m_showRows->setEnabled(name.has_value());
    showSite();
    if (!name) {
        m_runner.cancel();
        m_values->setTally(valuesTally(std::make_shared<Audit>()));
        m_sites->setTally(sitesTally(std::make_shared<Survey>(), false));
        return;
    }
    m_runner.start([this, name, result = m_survey->result](const Work& work, const JobRunner::Post& post) {
        RowQuery query;
        query.parameter = name;
        auto details = std::make_shared<Survey>();
        details->result = result;
        details->audit = auditParameters(*result->input, *result->policy, {true, false, name}, work);
        details->sites = countSites(selectRows(result, query, work), work);
        post([this, name, kept = freedInBackground<Survey>(details, result->rows.size())] {
            m_detailed = name;
            m_values->setTally(valuesTally({kept, kept->audit.get()}));
            m_sites->setTally(sitesTally(kept, false));
        });
    });
}

void ParametersTab::showSite()
{
    const bool ready = m_detailed && m_detailed == currentName() && !currentSite().empty();
    m_removeOnSite->setEnabled(ready && m_remove->isEnabled());
    m_keepOnSite->setEnabled(ready && m_keep->isEnabled());
}

std::optional<std::string> ParametersTab::currentName() const
{
    const std::optional<std::uint32_t> item = m_names->currentItem();
    return item ? std::optional(std::string(m_names->shownTally().columns.front().text(*item))) : std::nullopt;
}

std::string ParametersTab::currentSite() const
{
    const std::optional<std::uint32_t> item = m_sites->currentItem();
    return item ? std::string(m_sites->shownTally().columns.front().text(*item)) : std::string();
}

} // namespace linkrinse::ui
