#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <span>

namespace linkrinse {

enum class QueryMode : std::uint8_t { Filter, Allow, Drop, Keep };

/// Everything that decides what a link cleans to and when two are repeats.
struct Settings {
    /// No value means the default list, so that it improves with each release.
    std::optional<QString> stripList;
    QString keepList;
    QueryMode queryMode = QueryMode::Filter;
    QStringList ruleFiles;

    bool assumeHttps = true;
    bool sortParameters = false;
    bool removeFragment = false;
    bool removeTrailingSlash = false;
    bool removeWww = false;

    bool dropEmpty = false;
    bool caseSensitive = false;
    bool plusAsSpace = false;

    bool unwrap = true;
    bool siteRules = true;
    bool protect = true;
    bool keepCredentials = false;

    bool ignoreScheme = false;
    bool ignoreWww = false;
    bool ignoreSlash = false;
    bool ignoreOrder = false;
    bool ignoreFragment = false;
    bool ignoreEncoding = false;
    bool ignoreAlias = false;
    bool ignoreIndex = false;
    bool ignoreCase = false;

    /// A strip list that is mostly the default one gains its new names too, unless it was saved without that promise.
    bool stripListIsFixed = false;

    QString stripText() const;
    void setStripText(const QString& text);

    bool operator==(const Settings&) const = default;
};

/// One on-or-off setting. Its flag, checkbox, count and profile key all come from this.
struct Switch {
    enum class Group : std::uint8_t { Options, Matching, Sites, Comparing };

    bool Settings::* member;
    Group group;
    const char* key;
    /// The flag that turns it from its default; in Comparing, its word after --ignore.
    const char* flag;
    const char* untranslatedLabel;
    const char* untranslatedHelp;
    bool changesLinks = true;

    QString label() const;
    QString help() const;
    bool isOnByDefault() const { return Settings().*member; }
};

struct QueryModeName {
    QueryMode mode;
    const char* key;
    const char* untranslatedLabel;
};

/// A preset sets the switches that `Preset::members` names and leaves the rest alone.
struct Preset {
    const char* key;
    const char* untranslatedLabel;
    bool tidy;

    static std::span<bool Settings::* const> members();
    void applyTo(Settings& settings) const;
    bool describes(const Settings& settings) const;
};

std::span<const Switch> switches();
/// The words after --ignore, and the switch for one. Throws a Failure that lists them.
QStringList differenceNames();
const Switch& differenceNamed(const QString& word);
std::span<const QueryModeName> queryModes();
std::span<const Preset> presets();

/// The entry of one of these tables that has the key, or null.
template <class Entry>
const Entry* findByKey(std::span<const Entry> entries, const QString& key)
{
    for (const Entry& entry : entries) {
        if (key == QLatin1StringView(entry.key)) {
            return &entry;
        }
    }
    return nullptr;
}

const QString& defaultStripList();

} // namespace linkrinse
