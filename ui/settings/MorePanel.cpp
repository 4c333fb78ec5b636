#include "ui/settings/MorePanel.h"

#include "ui/settings/SwitchBoxes.h"

namespace linkrinse::ui {

MorePanel::MorePanel(SettingsState& state, Session& session) : m_state(state)
{
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content);
    const auto addHeading = [column](const QString& text) {
        column->addSpacing(kGap / 2);
        column->addWidget(heading(text));
    };
    addHeading(tr("Keep these parameters"));
    m_keep->setMinimumHeight(2 * fontMetrics().lineSpacing() + kGap + 2);
    m_keep->setPlaceholderText(tr("Such as utm_campaign or si@youtube.com"));
    column->addWidget(m_keep, 1);
    column->addWidget(m_keep->errorLabel());

    m_mode->setObjectName("queryMode");
    m_mode->setAccessibleName(tr("Which parameters to remove"));
    for (const QueryModeName& name : queryModes()) {
        m_mode->addItem(Wording::tr(name.untranslatedLabel));
    }
    addHeading(tr("Which parameters go"));
    column->addWidget(m_mode);
    column->addWidget(new SwitchBoxes(Switch::Group::Matching, state, session));
    addHeading(tr("Sites"));
    column->addWidget(new SwitchBoxes(Switch::Group::Sites, state, session));
    m_rules->setObjectName("rules");
    column->addLayout(rowOf({m_rules, nullptr}));
    addHeading(tr("Count as repeats despite"));
    column->addWidget(new SwitchBoxes(Switch::Group::Comparing, state, session));
    scrollWithoutFrame(*this, content);
    setFixedWidth(content->minimumSizeHint().width() + 3 * kGap);

    connect(m_keep, &NamesEditor::edited, this,
            [this](const QString& text) { m_state.change({}, [&](Settings& settings) { settings.keepList = text; }); });
    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        m_state.change(m_mode->itemText(index), [index](Settings& settings) {
            settings.queryMode = queryModes()[static_cast<std::size_t>(index)].mode;
        });
    });
    connect(m_rules, &QPushButton::clicked, this, &MorePanel::rulesRequested);
    connect(&state, &SettingsState::changed, this, &MorePanel::present);
    connect(&session, &Session::surveyed, this,
            [this](const std::shared_ptr<const Survey>& survey) { m_keep->offerNames(*survey->audit); });
    present();
}

void MorePanel::present()
{
    const Settings settings = m_state.current();
    m_keep->showList(settings.keepList);
    m_mode->setCurrentIndex(static_cast<int>(settings.queryMode));
    const auto files = static_cast<std::size_t>(settings.ruleFiles.size());
    m_rules->setText(files == 0
                         ? tr("Browse and add rules…")
                         : counted(files, tr("Browse rules (%1 file added)…"), tr("Browse rules (%1 files added)…")));
}

} // namespace linkrinse::ui
