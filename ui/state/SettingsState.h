#pragma once

#include "core/settings/Settings.h"

#include <QObject>
#include <QUndoStack>

namespace linkrinse::ui {

/// The window's settings. While the example is shown they are under Tidy, which goes with it.
class SettingsState : public QObject {
    Q_OBJECT

public:
    SettingsState(Settings settings, QUndoStack& undo) : m_own(std::move(settings)), m_undo(undo) {}

    /// What the window shows and cleans with.
    Settings current() const;
    /// What the user has chosen.
    const Settings& own() const { return m_own; }

    /// `settings` is `current()` with the user's change.
    void set(const Settings& settings);
    void setUndoably(const QString& action, const Settings& settings);
    /// Typing has no `action`: the editors undo it themselves.
    template <class Change>
    void change(const QString& action, Change apply)
    {
        Settings settings = current();
        apply(settings);
        action.isEmpty() ? set(settings) : setUndoably(action, settings);
    }
    /// After a whole profile or preset was chosen: none of it goes with the example.
    void adoptCurrent();
    void setExampleShown(bool shown);

Q_SIGNALS:
    void changed();

private:
    Settings m_own;
    /// The preset's switches that the example has turned and the user has not touched since.
    std::vector<bool Settings::*> m_borrowed;
    bool m_isExampleShown = false;
    QUndoStack& m_undo;
};

} // namespace linkrinse::ui
