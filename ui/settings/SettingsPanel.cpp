#include "ui/settings/SettingsPanel.h"

#include "core/names/NameSyntax.h"

#include <QScrollBar>
#include <QTimer>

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

/// Typing has no `action`: the editors undo it themselves.
template <class Change>
void SettingsPanel::change(const QString& action, Change apply)
{
    Settings settings = m_state.current();
    apply(settings);
    action.isEmpty() ? m_state.set(settings) : m_state.setUndoably(action, settings);
}

SettingsPanel::SettingsPanel(SettingsState& state, Session& session) : m_state(state), m_session(session)
{
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content);
    column->addLayout(rowOf({heading(tr("&Remove these parameters"), m_strip), nullptr, m_reset}));
    m_strip->setMinimumHeight(5 * fontMetrics().lineSpacing() + kGap);
    m_strip->setPlaceholderText(tr("The list is empty, so nothing is removed."));
    column->addWidget(m_strip, 1);
    column->addWidget(m_strip->errorLabel());
    m_modeNote->setWordWrap(true);
    column->addWidget(m_modeNote);

    m_preset->setObjectName("preset");
    m_preset->setAccessibleName(tr("Preset"));
    m_preset->setToolTip(plainToolTip(tr(
        "Safe changes only what never matters. Tidy also sorts parameters and removes fragments and trailing slashes.")));
    for (const Preset& preset : presets()) {
        m_preset->addItem(Wording::tr(preset.untranslatedLabel));
    }
    m_preset->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Custom")) + 5 * kGap);
    column->addSpacing(kGap / 2);
    column->addLayout(
        rowOf({heading(tr("&Options"), m_preset), nullptr, new PlainLabel(tr("Preset"), Tone::Muted), m_preset}));
    column->addLayout(buildSwitches(Switch::Group::Options));
    QWidget* more = buildMore();
    m_more = disclosure({}, u"more"_s, more);
    column->addLayout(rowOf({m_more, nullptr}));
    column->addWidget(more);

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_strip, &NamesEditor::edited, this,
            [this](const QString& text) { change({}, [&](Settings& settings) { settings.setStripText(text); }); });
    connect(m_reset, &QToolButton::clicked, this,
            [this] { change(tr("Reset"), [](Settings& settings) { settings.stripList.reset(); }); });
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(presets())) {
            change(tr("Preset"),
                   [index](Settings& settings) { presets()[static_cast<std::size_t>(index)].applyTo(settings); });
        }
    });
    connect(m_more, &QToolButton::toggled, this, [this](bool open) {
        requestCounts();
        if (open) {
            scrollTo(m_more);
        }
    });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [column](int, int most) { column->setContentsMargins(0, 0, most > 0 ? kGap : 0, 0); });
    connect(&state, &SettingsState::changed, this, &SettingsPanel::present);
    connect(&session, &Session::switchCounted, this, &SettingsPanel::showCount);
    connect(&session, &Session::surveyed, this, &SettingsPanel::offerNames);
    present();
    requestCounts();
}

QWidget* SettingsPanel::buildMore()
{
    auto* more = new QWidget;
    QVBoxLayout* column = columnIn(more);
    const auto addHeading = [column](const QString& text) {
        column->addSpacing(kGap / 2);
        column->addWidget(heading(text));
    };
    addHeading(tr("Keep these parameters"));
    m_keep->setFixedHeight(3 * fontMetrics().lineSpacing() + kGap);
    m_keep->setPlaceholderText(tr("Such as utm_campaign or si@youtube.com"));
    column->addWidget(m_keep);
    column->addWidget(m_keep->errorLabel());

    m_mode->setObjectName("queryMode");
    m_mode->setAccessibleName(tr("Query mode"));
    for (const QueryModeName& name : queryModes()) {
        m_mode->addItem(Wording::tr(name.untranslatedLabel));
    }
    addHeading(tr("Query mode"));
    column->addWidget(m_mode);
    column->addLayout(buildSwitches(Switch::Group::Matching));
    addHeading(tr("Sites"));
    column->addLayout(buildSwitches(Switch::Group::Sites));
    m_rules->setObjectName("rules");
    column->addLayout(rowOf({m_rules, nullptr}));
    addHeading(tr("Ignore when comparing"));
    column->addLayout(buildSwitches(Switch::Group::Comparing));

    connect(m_keep, &NamesEditor::edited, this,
            [this](const QString& text) { change({}, [&](Settings& settings) { settings.keepList = text; }); });
    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        change(tr("Query Mode"), [index](Settings& settings) {
            settings.queryMode = queryModes()[static_cast<std::size_t>(index)].mode;
        });
    });
    connect(m_rules, &QPushButton::clicked, this, &SettingsPanel::rulesRequested);
    return more;
}

QLayout* SettingsPanel::buildSwitches(Switch::Group group)
{
    auto* rows = new QVBoxLayout;
    rows->setSpacing(kGap / 2 - 1);
    for (const Switch& option : switches()) {
        if (option.group != group) {
            continue;
        }
        const Box box{&option, new QCheckBox(option.label()), new PlainLabel({}, Tone::Muted)};
        box.box->setObjectName(option.key);
        box.box->setToolTip(plainToolTip(option.help()));
        box.box->setAccessibleDescription(option.help());
        box.count->setObjectName(QLatin1StringView(option.key) + "Count"_L1);
        box.count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        box.count->setToolTip(plainToolTip(tr("How many links this option affects, ticked or not.")));
        box.count->setElided();
        QHBoxLayout* row = rowOf({box.box, box.count});
        row->setStretch(1, 1);
        rows->addLayout(row);
        connect(box.box, &QCheckBox::toggled, this, [this, &option](bool on) {
            change(option.label(), [&](Settings& settings) { settings.*option.member = on; });
        });
        m_boxes.push_back(box);
    }
    return rows;
}

void SettingsPanel::present()
{
    const Settings settings = m_state.current();
    m_strip->showList(settings.stripText());
    m_keep->showList(settings.keepList);
    m_reset->setEnabled(settings.stripList.has_value());
    m_mode->setCurrentIndex(static_cast<int>(settings.queryMode));
    m_modeNote->setText(tr("Not in use. The query mode is “%1”.").arg(m_mode->currentText()));
    m_modeNote->setVisible(settings.queryMode != QueryMode::Filter);
    const auto preset =
        std::ranges::find_if(presets(), [&settings](const Preset& candidate) { return candidate.describes(settings); });
    m_preset->removeItem(static_cast<int>(presets().size()));
    if (preset == presets().end()) {
        m_preset->addItem(tr("Custom"));
    }
    m_preset->setCurrentIndex(static_cast<int>(preset - presets().begin()));
    for (const Box& box : m_boxes) {
        const QSignalBlocker blocker(box.box);
        box.box->setChecked(settings.*box.option->member);
    }
    const auto files = static_cast<std::size_t>(settings.ruleFiles.size());
    m_rules->setText(files == 0
                         ? tr("Browse and add rules…")
                         : counted(files, tr("Browse rules (%1 file added)…"), tr("Browse rules (%1 files added)…")));
    // A setting that is out of sight must not change results unnoticed.
    const int changes = changesUnderMore(settings);
    m_more->setText(changes == 0 ? tr("&More: keep list, sites, comparing") : tr("&More: %1 changed").arg(changes));
}

void SettingsPanel::revealKeepList()
{
    m_more->setChecked(true);
    scrollTo(m_more);
}

QSize SettingsPanel::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
            QScrollArea::minimumSizeHint().height()};
}

void SettingsPanel::scrollTo(QWidget* target)
{
    // The layout takes a turn of the event loop to make room.
    QTimer::singleShot(20, this,
                       [this, target] { verticalScrollBar()->setValue(target->mapTo(widget(), QPoint()).y()); });
}

void SettingsPanel::requestCounts()
{
    std::vector<const Switch*> counted;
    for (const Box& box : m_boxes) {
        if (box.option->changesLinks && (box.option->group == Switch::Group::Options || m_more->isChecked())) {
            counted.push_back(box.option);
        }
    }
    m_session.setCountedSwitches(counted);
}

void SettingsPanel::showCount(const Switch* option, std::uint64_t rows)
{
    std::ranges::find(m_boxes, option, &Box::option)
        ->count->setText(rows == 0 ? QString() : counted(rows, tr("%1 link"), tr("%1 links")));
}

void SettingsPanel::offerNames(const std::shared_ptr<const Survey>& survey)
{
    constexpr std::size_t kMostNames = 2000;
    constexpr std::size_t kLongestName = 80;
    QStringList names;
    for (const AuditEntry& entry :
         std::span(survey->audit->entries).first(std::min(kMostNames, survey->audit->entries.size()))) {
        if (!entry.exactName.empty() && entry.exactName.size() <= kLongestName) {
            names.append(entryFor(entry.exactName));
        }
    }
    m_strip->setCompletions(names);
    m_keep->setCompletions(names);
}

} // namespace linkrinse::ui
