#include "ui/state/Storage.h"

#include "core/settings/Profile.h"

#include <QDateTime>
#include <QUrl>

namespace linkrinse::ui {
namespace {

constexpr auto kExtension = ".json"_L1;

void saveInFolder(const QString& path, const Settings& settings)
{
    QDir().mkpath(QFileInfo(path).path());
    saveProfile(path, settings);
}

} // namespace

Storage::Storage(const QString& folder, QObject* owner)
    : QObject(owner), m_folder(folder), m_window(m_folder.filePath(u"window.ini"_s), QSettings::IniFormat)
{
    connect(&m_saver, &JobRunner::failed, this,
            [this](const Diagnostic& why) { Q_EMIT failed(tr("Your settings were not saved. %1").arg(why.text())); });
    try {
        if (QFileInfo::exists(settingsPath())) {
            m_loaded = m_lastSaved = loadProfile(settingsPath());
        }
    } catch (const Failure& failure) {
        m_damage = failure.message();
    }
}

Storage::~Storage()
{
    m_saver.disconnect(this);
    m_saver.finish();
}

QString Storage::setDamagedAside()
{
    QString aside =
        m_folder.filePath(u"settings-%1.json"_s.arg(QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss")));
    if (QFile file(settingsPath()); !file.rename(aside)) {
        throw Failure(Failure::Kind::Io,
                      tr("Cannot rename %1: %2.").arg(QDir::toNativeSeparators(settingsPath()), file.errorString()));
    }
    m_damage.clear();
    return aside;
}

void Storage::saveSettings(const Settings& settings)
{
    if (m_damage.isEmpty() && std::exchange(m_lastSaved, settings) != settings) {
        m_saver.start(
            [path = settingsPath(), settings](const Work&, const JobRunner::Post&) { saveInFolder(path, settings); });
    }
}

QStringList Storage::profileNames() const
{
    QStringList names = QDir(m_folder.filePath(u"profiles"_s))
                            .entryList({u'*' + kExtension}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    for (QString& name : names) {
        name = QUrl::fromPercentEncoding(name.chopped(kExtension.size()).toUtf8());
    }
    return names;
}

QString Storage::profilePath(const QString& name) const
{
    // Escaping makes any name a safe one for a file, on every system.
    return m_folder.filePath("profiles/"_L1 +
                             QString::fromLatin1(QUrl::toPercentEncoding(name, " ", name.startsWith(u'.') ? "." : "")) +
                             kExtension);
}

void Storage::saveNamedProfile(const QString& name, const Settings& settings) const
{
    saveInFolder(profilePath(name), settings);
}

QString Storage::settingsPath() const
{
    return m_folder.filePath(u"settings.json"_s);
}

} // namespace linkrinse::ui
