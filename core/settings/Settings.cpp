#include "core/settings/Settings.h"

#include "core/base/Failure.h"
#include "core/base/Resource.h"
#include "core/base/Wording.h"
#include "core/text/Unicode.h"

#include <array>

namespace linkrinse {
namespace {

using enum Switch::Group;

// clang-format off
constexpr auto kSwitches = std::to_array<Switch>({
    {&Settings::assumeHttps, Options, "assumeHttps", "no-assume-https", QT_TRANSLATE_NOOP("Wording", "Assume https"),
     QT_TRANSLATE_NOOP("Wording", "Read example.com/page as https://example.com/page.")},
    {&Settings::sortParameters, Options, "sortParameters", "sort-params", QT_TRANSLATE_NOOP("Wording", "Sort parameters"),
     QT_TRANSLATE_NOOP("Wording", "Put parameters in order of name. Equal names keep their order.")},
    {&Settings::removeFragment, Options, "removeFragment", "remove-fragment", QT_TRANSLATE_NOOP("Wording", "Remove #fragment"),
     QT_TRANSLATE_NOOP("Wording", "Drop what follows #, unless it names the page.")},
    {&Settings::removeTrailingSlash, Options, "removeTrailingSlash", "remove-trailing-slash",
     QT_TRANSLATE_NOOP("Wording", "Remove trailing slash"),
     QT_TRANSLATE_NOOP("Wording", "Turn /shop/ into /shop. The root / stays.")},
    {&Settings::removeWww, Options, "removeWww", "remove-www", QT_TRANSLATE_NOOP("Wording", "Remove www"),
     QT_TRANSLATE_NOOP("Wording", "Turn www.example.com into example.com.")},

    {&Settings::dropEmpty, Matching, "dropEmpty", "drop-empty", QT_TRANSLATE_NOOP("Wording", "Remove empty parameters"),
     QT_TRANSLATE_NOOP("Wording", "Also remove parameters that have no value, such as a= or a.")},
    {&Settings::caseSensitive, Matching, "caseSensitive", "case-sensitive", QT_TRANSLATE_NOOP("Wording", "Match upper and lower case"),
     QT_TRANSLATE_NOOP("Wording", "Match names on the lists only in the case they are written in.")},
    {&Settings::plusAsSpace, Matching, "plusAsSpace", "plus-as-space", QT_TRANSLATE_NOOP("Wording", "Show + in values as a space"),
     QT_TRANSLATE_NOOP("Wording", "Only in Details and the Parameters tab or audit. Links do not change."), false},

    {&Settings::unwrap, Sites, "unwrap", "no-unwrap", QT_TRANSLATE_NOOP("Wording", "Unwrap redirect links"),
     QT_TRANSLATE_NOOP("Wording", "Take the real link out of Safe Links, Proofpoint, Google and other wrappers.")},
    {&Settings::siteRules, Sites, "siteRules", "no-site-rules", QT_TRANSLATE_NOOP("Wording", "Remove sites' own trackers"),
     QT_TRANSLATE_NOOP("Wording", "Remove names that track on one site only, and trackers in fragments.")},
    {&Settings::protect, Sites, "protect", "no-protect", QT_TRANSLATE_NOOP("Wording", "Protect links that would break"),
     QT_TRANSLATE_NOOP("Wording", "Leave signed, archived and other fragile links whole.")},
    {&Settings::keepCredentials, Sites, "keepCredentials", "keep-credentials", QT_TRANSLATE_NOOP("Wording", "Keep user names and passwords"),
     QT_TRANSLATE_NOOP("Wording", "Leave a user name and password in the link.")},

    {&Settings::ignoreScheme, Comparing, "ignoreScheme", "scheme", QT_TRANSLATE_NOOP("Wording", "http or https"),
     QT_TRANSLATE_NOOP("Wording", "Count http and https links to one page as repeats."), false},
    {&Settings::ignoreWww, Comparing, "ignoreWww", "www", QT_TRANSLATE_NOOP("Wording", "www"),
     QT_TRANSLATE_NOOP("Wording", "Count links with and without www as repeats."), false},
    {&Settings::ignoreSlash, Comparing, "ignoreSlash", "slash", QT_TRANSLATE_NOOP("Wording", "trailing slash"),
     QT_TRANSLATE_NOOP("Wording", "Count /shop/ and /shop as repeats."), false},
    {&Settings::ignoreOrder, Comparing, "ignoreOrder", "order", QT_TRANSLATE_NOOP("Wording", "parameter order"),
     QT_TRANSLATE_NOOP("Wording", "Count ?a=1&b=2 and ?b=2&a=1 as repeats."), false},
    {&Settings::ignoreFragment, Comparing, "ignoreFragment", "fragment", QT_TRANSLATE_NOOP("Wording", "#fragment"),
     QT_TRANSLATE_NOOP("Wording", "Count links to parts of one page as repeats."), false},
    {&Settings::ignoreEncoding, Comparing, "ignoreEncoding", "encoding", QT_TRANSLATE_NOOP("Wording", "percent-encoding"),
     QT_TRANSLATE_NOOP("Wording", "Count %7E and ~ as the same. %2F is never /."), false},
    {&Settings::ignoreAlias, Comparing, "ignoreAlias", "alias", QT_TRANSLATE_NOOP("Wording", "other addresses of a page"),
     QT_TRANSLATE_NOOP("Wording", "Count youtu.be and youtube.com, mobile hosts, spellings of a DOI and library proxies as one page."), false},
    {&Settings::ignoreIndex, Comparing, "ignoreIndex", "index", QT_TRANSLATE_NOOP("Wording", "index.html"),
     QT_TRANSLATE_NOOP("Wording", "Count /shop/ and /shop/index.html as repeats."), false},
    {&Settings::ignoreCase, Comparing, "ignoreCase", "case", QT_TRANSLATE_NOOP("Wording", "case in the path"),
     QT_TRANSLATE_NOOP("Wording", "Count /Shop and /shop as repeats."), false},
});
// clang-format on

constexpr auto kQueryModes = std::to_array<QueryModeName>({
    {QueryMode::Filter, "filter", QT_TRANSLATE_NOOP("Wording", "Remove listed parameters")},
    {QueryMode::Allow, "allow", QT_TRANSLATE_NOOP("Wording", "Remove all but the keep list")},
    {QueryMode::Drop, "drop", QT_TRANSLATE_NOOP("Wording", "Remove all parameters")},
    {QueryMode::Keep, "keep", QT_TRANSLATE_NOOP("Wording", "Remove no parameters")},
});

constexpr auto kPresets = std::to_array<Preset>({
    {"safe", QT_TRANSLATE_NOOP("Wording", "Standard"), false},
    {"tidy", QT_TRANSLATE_NOOP("Wording", "Tidy"), true},
});

} // namespace

QString Settings::stripText() const
{
    return stripList.value_or(defaultStripList());
}

void Settings::setStripText(const QString& text)
{
    stripList = text == defaultStripList() ? std::nullopt : std::optional(text);
    stripListIsFixed = stripListIsFixed && stripList;
}

QString Switch::label() const
{
    return Wording::tr(untranslatedLabel);
}

QString Switch::help() const
{
    return Wording::tr(untranslatedHelp);
}

std::span<bool Settings::* const> Preset::members()
{
    static constexpr std::array kMembers{&Settings::sortParameters, &Settings::removeFragment,
                                         &Settings::removeTrailingSlash, &Settings::removeWww};
    return kMembers;
}

void Preset::applyTo(Settings& settings) const
{
    for (bool Settings::* member : members()) {
        // Some sites answer only with www, so no preset removes it.
        settings.*member = tidy && member != &Settings::removeWww;
    }
}

bool Preset::describes(const Settings& settings) const
{
    Settings applied = settings;
    applyTo(applied);
    return applied == settings;
}

std::span<const Switch> switches()
{
    return kSwitches;
}

QStringList differenceNames()
{
    QStringList names;
    for (const Switch& option : kSwitches) {
        names += option.group == Comparing ? QStringList(QLatin1StringView(option.flag)) : QStringList();
    }
    return names;
}

const Switch& differenceNamed(const QString& word)
{
    for (const Switch& option : kSwitches) {
        if (option.group == Comparing && word == QLatin1StringView(option.flag)) {
            return option;
        }
    }
    throw Failure(Failure::Kind::Usage, Wording::tr("\"%1\" is no difference that can be ignored. They are: %2.")
                                            .arg(printable(word), differenceNames().join(", "_L1)));
}

std::span<const QueryModeName> queryModes()
{
    return kQueryModes;
}

std::span<const Preset> presets()
{
    return kPresets;
}

const QString& defaultStripList()
{
    static const QString list = toQString(resourceText(u"strip-list.txt"_s));
    return list;
}

} // namespace linkrinse
