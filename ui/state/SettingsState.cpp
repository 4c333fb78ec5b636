#include "ui/state/SettingsState.h"

#include "ui/state/SwapCommand.h"

namespace linkrinse::ui {

Settings SettingsState::current() const
{
    Settings settings = m_own;
    for (bool Settings::*member : m_borrowed) {
        settings.*member = !(m_own.*member);
    }
    return settings;
}

void SettingsState::set(const Settings& settings)
{
    if (settings == current()) {
        return;
    }
    std::erase_if(m_borrowed, [&](bool Settings::*member) { return settings.*member == m_own.*member; });
    m_own = settings;
    for (bool Settings::*member : m_borrowed) {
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
    m_undo.push(new SwapCommand<Settings>(action, before, [this, before, settings](const Settings& other) {
        Settings replaced = current();
        Settings restored = replaced;
        const auto restore = [&](auto member) {
            if (before.*member != settings.*member) {
                restored.*member = other.*member;
            }
        };
        restore(&Settings::stripList);
        restore(&Settings::keepList);
        restore(&Settings::queryMode);
        restore(&Settings::ruleFiles);
        for (const Switch& option : switches()) {
            restore(option.member);
        }
        set(restored);
        return replaced;
    }));
}

void SettingsState::setExampleShown(bool shown)
{
    const Settings before = current();
    m_borrowed.clear();
    Settings tidy = m_own;
    presets().back().applyTo(tidy);
    for (bool Settings::*member : Preset::members()) {
        if (shown && tidy.*member != m_own.*member) {
            m_borrowed.push_back(member);
        }
    }
    if (current() != before) {
        Q_EMIT changed();
    }
}

} // namespace linkrinse::ui
