#include "ui/settings/ProfileMenu.h"

#include "core/profiles/Profile.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Parts.h"

#include <QFileDialog>
#include <QInputDialog>

namespace linkrinse::ui {

ProfileMenu::ProfileMenu(SettingsState& state, Storage& storage, QWidget* parent)
    : QMenu(tr("&Profiles"), parent), m_state(state), m_storage(storage)
{
    setObjectName("profiles");
    connect(this, &QMenu::aboutToShow, this, &ProfileMenu::fill);
    fill();
    const QStringList names = m_storage.profileNames();
    const auto current = std::ranges::find_if(names, [this](const QString& name) { return isCurrent(name); });
    remember(current != names.end() ? *current : QString());
}

QString ProfileMenu::currentName() const
{
    if (m_lastName.isEmpty()) {
        return m_state.own() == Settings() ? tr("Default settings") : tr("Own settings");
    }
    return m_state.own() == m_lastSettings ? m_lastName : tr("%1 (changed)").arg(m_lastName);
}

void ProfileMenu::remember(const QString& name)
{
    m_lastName = name;
    m_lastSettings = m_state.own();
}

void ProfileMenu::fill()
{
    clear();
    m_deleteMenu->clear();
    for (const QString& name : m_storage.profileNames()) {
        addCommand(*this, literalLabel(name), [this, name] { switchTo(name); });
        actions().constLast()->setCheckable(true);
        actions().constLast()->setChecked(isCurrent(name));
        addCommand(*m_deleteMenu, literalLabel(name), [this, name] { remove(name); });
    }
    addCommand(*this, tr("De&fault Settings"), [this] {
        m_state.setUndoably(tr("Default Settings"), {});
        remember({});
        Q_EMIT done(undoable(tr("Back to the default settings")));
    });
    addSeparator();
    addCommand(*this, tr("&Save as Profile…"), [this] { saveAs(); });
    addCommand(*this, tr("&Import…"), [this] { importFile(); });
    addCommand(*this, tr("&Export…"), [this] { exportFile(); });
    addMenu(m_deleteMenu)->setEnabled(!m_deleteMenu->isEmpty());
}

void ProfileMenu::addCommand(QMenu& menu, const QString& text, const std::function<void()>& command)
{
    menu.addAction(text, this, [this, command] {
        try {
            command();
        } catch (const Failure& failure) {
            Q_EMIT failed(failure.message());
        }
    });
}

bool ProfileMenu::isCurrent(const QString& name) const
{
    try {
        return loadProfile(m_storage.profilePath(name)) == m_state.current();
    } catch (const Failure&) {
        // Choosing it says why it cannot be used.
        return false;
    }
}

bool ProfileMenu::mayReplace(const QString& name)
{
    return !QFileInfo::exists(m_storage.profilePath(name)) ||
           confirm(parentWidget(), tr("Replace the profile “%1”?").arg(name), tr("Replace"));
}

void ProfileMenu::switchTo(const QString& name)
{
    m_state.setUndoably(tr("Switch Profile"), loadProfile(m_storage.profilePath(name)));
    m_state.adoptCurrent();
    remember(name);
    Q_EMIT done(tr("Switched to the profile “%1”").arg(name));
}

void ProfileMenu::saveAs()
{
    const QString name =
        QInputDialog::getText(parentWidget(), tr("Save"), tr("Name of the profile for these lists and options:"),
                              QLineEdit::Normal, m_lastName)
            .simplified();
    if (!name.isEmpty() && mayReplace(name)) {
        m_storage.saveNamedProfile(name, m_state.current());
        m_state.adoptCurrent();
        remember(name);
        Q_EMIT done(tr("Saved the profile “%1”").arg(name));
    }
}

void ProfileMenu::importFile()
{
    const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Import a profile"), {},
                                                      tr("Profiles (*.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const Settings settings = loadProfile(path);
    if (const QString name = QFileInfo(path).completeBaseName(); mayReplace(name)) {
        m_storage.saveNamedProfile(name, settings);
        switchTo(name);
    }
}

void ProfileMenu::exportFile()
{
    const QString suggestion =
        (m_lastName.isEmpty() ? u"linkrinse-profile"_s : QString(m_lastName).replace(u'/', u'-')) + ".json"_L1;
    if (const QString path =
            askWhereToSave(parentWidget(), tr("Export these settings"), suggestion, tr("Profiles (*.json)"));
        !path.isEmpty()) {
        saveProfile(path, m_state.current());
        Q_EMIT done(tr("Saved %1, for --profile or Import").arg(QFileInfo(path).fileName()));
    }
}

void ProfileMenu::remove(const QString& name)
{
    if (!confirm(parentWidget(), tr("Delete the profile “%1”?").arg(name), tr("Delete"))) {
        return;
    }
    if (QFile file(m_storage.profilePath(name)); !file.remove()) {
        throw Failure(Failure::Kind::Io, tr("Cannot delete the profile “%1”: %2.").arg(name, file.errorString()));
    }
    m_lastName = m_lastName == name ? QString() : m_lastName;
    Q_EMIT done(tr("Deleted the profile “%1”").arg(name));
}

} // namespace linkrinse::ui
