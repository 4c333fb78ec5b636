#pragma once

#include "ui/state/SettingsState.h"
#include "ui/state/Storage.h"

#include <QMenu>

namespace linkrinse::ui {

/// Saves, switches, imports and exports named profiles.
class ProfileMenu : public QMenu {
    Q_OBJECT

public:
    ProfileMenu(SettingsState& state, Storage& storage, QWidget* parent);

    /// What to call the present settings.
    QString currentName() const;

Q_SIGNALS:
    void done(const QString& confirmation);
    void failed(const QString& message);

private:
    /// Lists the profiles afresh each time, as another window may have saved one.
    void fill();
    void addCommand(QMenu& menu, const QString& text, const std::function<void()>& command);
    bool isCurrent(const QString& name) const;
    bool mayReplace(const QString& name);

    void switchTo(const QString& name);
    void remember(const QString& name);
    void saveAs();
    void importFile();
    void exportFile();
    void remove(const QString& name);

    SettingsState& m_state;
    Storage& m_storage;
    QMenu* m_deleteMenu = new QMenu(tr("&Delete"), this);
    /// The profile that was last in use, and its settings.
    QString m_lastName;
    Settings m_lastSettings;
};

} // namespace linkrinse::ui
