#include "ui/settings/SwitchBoxes.h"

namespace linkrinse::ui {

SwitchBoxes::SwitchBoxes(Switch::Group group, SettingsState& state, Session& session)
    : m_state(state), m_session(session), m_rows(columnIn(this))
{
    m_rows->setSpacing(2);
    for (const Switch& option : switches()) {
        if (option.group == group) {
            add(option);
        }
    }
    connect(&state, &SettingsState::changed, this, &SwitchBoxes::present);
    connect(&session, &Session::switchCounted, this, [this](const Switch* option, std::uint64_t rows) {
        if (const auto found = std::ranges::find(m_boxes, option, &Box::option); found != m_boxes.end()) {
            found->count->setText(rows == 0 ? QString() : counted(rows, tr("%1 link"), tr("%1 links")));
        }
    });
    connect(&session, &Session::listShown, this, [this] {
        for (const Box& box : m_boxes) {
            box.count->clear();
        }
    });
    present();
}

void SwitchBoxes::add(const Switch& option)
{
    const Box box{&option, new QCheckBox(option.label()), new PlainLabel({}, Tone::Muted)};
    box.box->setObjectName(option.key);
    box.box->setToolTip(plainToolTip(option.help()));
    box.box->setAccessibleDescription(option.help());
    box.count->setObjectName(QLatin1StringView(option.key) + "Count"_L1);
    box.count->setFont(fontOf(TextSize::Small));
    box.count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    box.count->setToolTip(plainToolTip(tr("How many links this option affects, ticked or not.")));
    box.count->setElided(Qt::ElideRight);
    QHBoxLayout* row = rowOf({box.box, box.count});
    row->setStretch(1, 1);
    m_rows->addLayout(row);
    connect(box.box, &QCheckBox::toggled, this, [this, &option](bool on) {
        m_state.change(option.label(), [&](Settings& settings) { settings.*option.member = on; });
    });
    m_boxes.push_back(box);
}

void SwitchBoxes::present()
{
    const Settings settings = m_state.current();
    for (const Box& box : m_boxes) {
        const QSignalBlocker blocker(box.box);
        box.box->setChecked(settings.*box.option->member);
    }
}

void SwitchBoxes::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    setCounted(true);
}

void SwitchBoxes::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    setCounted(false);
}

void SwitchBoxes::setCounted(bool counted)
{
    for (const Box& box : m_boxes) {
        m_session.setCounted(box.option, counted && box.option->changesLinks);
    }
}

} // namespace linkrinse::ui
