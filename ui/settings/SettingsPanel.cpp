#include "ui/settings/SettingsPanel.h"

#include "ui/settings/SwitchBoxes.h"

namespace linkrinse::ui {
namespace {

/// How many of the settings under More differ from their defaults.
int changesUnderMore(const Settings& settings)
{
    const auto isChanged = [&settings](const Switch& option) {
        return option.group != Switch::Group::Options && settings.*option.member != option.isOnByDefault();
    };
    return static_cast<int>(std::ranges::count_if(switches(), isChanged)) +
           (settings.keepList.trimmed().isEmpty() ? 0 : 1) + (settings.queryMode == QueryMode::Filter ? 0 : 1) +
           (settings.ruleFiles.isEmpty() ? 0 : 1);
}

} // namespace

SettingsPanel::SettingsPanel(SettingsState& state, Session& session, QWidget* more)
    : m_state(state), m_more(disclosure({}, u"more"_s, more, Qt::LeftArrow))
{
    QVBoxLayout* column = columnIn(this);
    column->addLayout(rowOf({heading(tr("&Remove these parameters"), m_strip), nullptr, m_reset}));
    m_strip->setMinimumHeight(3 * fontMetrics().lineSpacing() + kGap);
    m_strip->setPlaceholderText(tr("The list is empty, so nothing is removed."));
    column->addWidget(m_strip, 1);
    column->addWidget(m_strip->errorLabel());
    m_modeNote->setWordWrap(true);
    column->addWidget(m_modeNote);

    m_preset->setObjectName("preset");
    m_preset->setAccessibleName(tr("Preset"));
    m_preset->setToolTip(plainToolTip(tr(
        "Standard changes only what never matters. Tidy also sorts parameters and removes fragments and trailing slashes.")));
    for (const Preset& preset : presets()) {
        m_preset->addItem(Wording::tr(preset.untranslatedLabel));
    }
    column->addSpacing(kGap / 2);
    column->addLayout(rowOf({heading(tr("&Options"), m_preset), nullptr, m_preset}));
    column->addWidget(new SwitchBoxes(Switch::Group::Options, state, session));
    column->addLayout(rowOf({m_more, nullptr}));

    connect(m_strip, &NamesEditor::edited, this, [this](const QString& text) {
        m_state.change({}, [&](Settings& settings) { settings.setStripText(text); });
    });
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_state.change(tr("Reset"), [](Settings& settings) { settings.setStripText(defaultStripList()); });
    });
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(presets())) {
            m_state.change(tr("Preset"), [index](Settings& settings) {
                presets()[static_cast<std::size_t>(index)].applyTo(settings);
            });
            m_state.adoptCurrent();
        }
    });
    connect(&state, &SettingsState::changed, this, &SettingsPanel::present);
    connect(&session, &Session::surveyed, this,
            [this](const std::shared_ptr<const Survey>& survey) { m_strip->offerNames(*survey->audit); });
    present();
}

void SettingsPanel::present()
{
    const Settings settings = m_state.current();
    m_strip->showList(settings.stripText());
    m_reset->setEnabled(settings.stripList.has_value());
    const QString mode = Wording::tr(queryModes()[static_cast<std::size_t>(settings.queryMode)].untranslatedLabel);
    m_modeNote->setText(tr("Not in use: under More, you chose “%1”.").arg(mode));
    m_modeNote->setVisible(settings.queryMode != QueryMode::Filter);
    const auto preset =
        std::ranges::find_if(presets(), [&settings](const Preset& candidate) { return candidate.describes(settings); });
    m_preset->removeItem(static_cast<int>(presets().size()));
    if (preset == presets().end()) {
        m_preset->addItem(tr("Custom"));
    }
    m_preset->setCurrentIndex(static_cast<int>(preset - presets().begin()));
    // A setting that is out of sight must not change results unnoticed.
    const int changes = changesUnderMore(settings);
    m_more->setText(changes == 0 ? tr("&More: keep list, sites, repeats") : tr("&More: %1 changed").arg(changes));
}

} // namespace linkrinse::ui
