#include "ui/state/SettingsState.h"

#include "core/names/NameEdits.h"
#include "ui/state/SwapCommand.h"

namespace linkrinse::ui {

Settings SettingsState::current() const
{
    Settings settings = m_own;
    for (bool Settings::* member : m_borrowed) {
        settings.*member = !(m_own.*member);
    }
    return settings;
}

void SettingsState::set(const Settings& settings)
{
    if (settings == current()) {
        return;
    }
    std::erase_if(m_borrowed, [&](bool Settings::* member) { return settings.*member == m_own.*member; });
    m_own = settings;
    for (bool Settings::* member : m_borrowed) {
        m_own.*member = !(settings.*member);
    }
    Q_EMIT changed();
}

void SettingsState::setUndoably(const QString& action, const Settings& settings)
{
    const Settings before = current();
    if (settings == before) {
        return;
    }
    set(settings);
    // Only what this change touched is taken back, not what was typed elsewhere since.
    using Change = std::pair<Settings, Settings>;
    m_undo.push(new SwapCommand<Change>(action, {settings, before}, [this](const Change& change) {
        Settings replaced = current();
        set(withSameEdits(replaced, change.first, change.second));
        return Change(current(), std::move(replaced));
    }));
}

void SettingsState::adoptCurrent()
{
    if (!m_borrowed.empty()) {
        m_own = current();
        m_borrowed.clear();
        Q_EMIT changed();
    }
}

void SettingsState::setExampleShown(bool shown)
{
    if (std::exchange(m_isExampleShown, shown) == shown) {
        return;
    }
    const Settings before = current();
    m_borrowed.clear();
    Settings tidy = m_own;
    presets().back().applyTo(tidy);
    for (bool Settings::* member : Preset::members()) {
        if (shown && tidy.*member != m_own.*member) {
            m_borrowed.push_back(member);
        }
    }
    if (current() != before) {
        Q_EMIT changed();
    }
}

} // namespace linkrinse::ui
