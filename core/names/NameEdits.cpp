#include "core/names/NameEdits.h"

#include "core/base/Wording.h"
#include "core/names/NameSet.h"
#include "core/names/NameSyntax.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"

#include <QSet>
#include <ranges>

namespace linkrinse {
namespace {

/// Deletes entries together with what separates them from the next.
QString withoutEntriesThat(QString list, const std::function<bool(const NameToken&)>& goes)
{
    const std::vector<NameToken> tokens = tokenizeNames(list);
    for (const NameToken& token : std::views::reverse(tokens)) {
        if (token.comment || !goes(token)) {
            continue;
        }
        qsizetype start = token.start;
        qsizetype end = start + token.length;
        const auto separatesInLine = [&list](qsizetype at) {
            return at >= 0 && at < list.size() && list[at] != u'\n' && separatesEntries(list[at]);
        };
        while (separatesInLine(end)) {
            ++end;
        }
        while ((end == list.size() || list[end] == u'\n') && separatesInLine(start - 1)) {
            --start;
        }
        const bool wholeLine = (start == 0 || list[start - 1] == u'\n') && end < list.size() && list[end] == u'\n';
        list.remove(start, end - start + (wholeLine ? 1 : 0));
    }
    return list;
}

/// Deletes the entries that are just this name, on the wish's site or, if it has none, on any.
QString withoutEntries(const QString& list, const NameWish& wish, bool caseSensitive)
{
    const std::string name = caseSensitive ? wish.name : foldCase(wish.name);
    return withoutEntriesThat(list, [&](const NameToken& token) {
        const Glob glob(token.name, !caseSensitive, true);
        return token.isEntry() && glob.isLiteral() && glob.matches(name) &&
               (wish.site.empty() || (token.site && token.site->text() == wish.site));
    });
}

/// New entries go first, where they are seen without scrolling.
QString withEntry(const QString& list, const QString& entry)
{
    if (list.trimmed().isEmpty()) {
        return entry;
    }
    return entry + (list.startsWith(u'#') ? "\n"_L1 : ", "_L1) + list;
}

const NameEntry* entryCovering(const NameSet& list, const NameWish& wish)
{
    const NameMatches matches = list.match(wish.name);
    return wish.site.empty() ? matches.everywhere : matches.on(wish.site);
}

bool anyRuleMayRemove(const std::vector<const RuleSet*>& sets, std::string_view name)
{
    return std::ranges::any_of(sets, [name](const RuleSet* set) {
        return std::ranges::any_of(set->rules(), [name](const Rule& rule) {
            return rule.inverted || rule.removePieces || rule.matchesName(name);
        });
    });
}

NameEdit removing(Settings settings, const NameWish& wish)
{
    settings.keepList = withoutEntries(settings.keepList, wish, settings.caseSensitive);
    if (settings.queryMode != QueryMode::Allow &&
        entryCovering(NameSet(settings.stripText(), settings.caseSensitive), wish) == nullptr) {
        settings.setStripText(withEntry(settings.stripText(), entryFor(wish.name, wish.site)));
    }
    const NameSet keep(settings.keepList, settings.caseSensitive);
    if (const NameEntry* keeper = entryCovering(keep, wish)) {
        return {settings,
                Wording::tr("%1 on the keep list still keeps it.").arg(printable(keep.textOf(*keeper).toString()))};
    }
    return {settings, settings.queryMode == QueryMode::Keep
                          ? Wording::tr("Under More, you chose to remove no parameters.")
                          : QString()};
}

NameEdit keeping(Settings settings, const std::vector<const RuleSet*>& rules, const NameWish& wish)
{
    const QString shorter = withoutEntries(settings.stripText(), wish, settings.caseSensitive);
    const NameSet strip(shorter, settings.caseSensitive);
    const NameMatches left = strip.match(wish.name);
    // An empty strip list would switch the site rules off as well.
    const bool deleted = shorter != settings.stripText() && !strip.isEmpty();
    if (deleted) {
        settings.setStripText(shorter);
    }
    const bool enough = deleted && settings.queryMode == QueryMode::Filter && !settings.dropEmpty &&
                        left.everywhere == nullptr && left.onSites.empty() && !anyRuleMayRemove(rules, wish.name);
    if (!enough && entryCovering(NameSet(settings.keepList, settings.caseSensitive), wish) == nullptr) {
        settings.keepList = withEntry(settings.keepList, entryFor(wish.name, wish.site));
    }
    return {settings, settings.queryMode == QueryMode::Drop
                          ? Wording::tr("Under More, you chose to remove all parameters.")
                          : QString()};
}

QSet<QString> entriesOf(const QString& list)
{
    QSet<QString> entries;
    for (const NameToken& token : tokenizeNames(list)) {
        if (!token.comment) {
            entries.insert(list.mid(token.start, token.length));
        }
    }
    return entries;
}

QString joined(const QSet<QString>& entries)
{
    QStringList inOrder = entries.values();
    inOrder.sort();
    return inOrder.join(", "_L1);
}

/// The list without what `after` has lost, and the entries that it has gained and the list lacks.
std::pair<QString, QString> compared(const QString& list, const QString& before, const QString& after)
{
    const QSet<QString> deleted = entriesOf(before) - entriesOf(after);
    return {withoutEntriesThat(
                list, [&](const NameToken& token) { return deleted.contains(list.mid(token.start, token.length)); }),
            joined(entriesOf(after) - entriesOf(before) - entriesOf(list))};
}

QString withSameEdits(const QString& list, const QString& before, const QString& after)
{
    if (list == before || before == after) {
        return list == before ? after : list;
    }
    const auto [shorter, added] = compared(list, before, after);
    return added.isEmpty() ? shorter : withEntry(shorter, added);
}

} // namespace

Settings withSameEdits(const Settings& settings, const Settings& before, const Settings& after)
{
    Settings edited = settings;
    edited.setStripText(withSameEdits(settings.stripText(), before.stripText(), after.stripText()));
    edited.stripListIsFixed =
        edited.stripList && (before.stripListIsFixed != after.stripListIsFixed ? after : settings).stripListIsFixed;
    edited.keepList = withSameEdits(settings.keepList, before.keepList, after.keepList);
    edited.queryMode = before.queryMode != after.queryMode ? after.queryMode : settings.queryMode;
    edited.ruleFiles.removeIf(
        [&](const QString& path) { return before.ruleFiles.contains(path) && !after.ruleFiles.contains(path); });
    for (const QString& path : after.ruleFiles) {
        edited.ruleFiles +=
            before.ruleFiles.contains(path) || edited.ruleFiles.contains(path) ? QStringList() : QStringList(path);
    }
    for (const Switch& option : switches()) {
        edited.*option.member = (before.*option.member != after.*option.member ? after : settings).*option.member;
    }
    return settings == before ? after : edited;
}

NameEdit editNames(const Settings& settings, const std::vector<const RuleSet*>& rules, const NameWish& wish)
{
    if (wish.name.empty()) {
        return {settings, Wording::tr("A parameter without a name cannot be put on a list.")};
    }
    return wish.kind == NameWish::Kind::Remove ? removing(settings, wish) : keeping(settings, rules, wish);
}

bool isMostlyDefault(const QString& list)
{
    const QSet<QString> defaults = entriesOf(defaultStripList());
    return 2 * (entriesOf(list) & defaults).size() > defaults.size();
}

QString defaultEntries()
{
    return joined(entriesOf(defaultStripList()));
}

QString upToDate(const QString& list, const QString& earlierDefault)
{
    const auto [shorter, added] = compared(list, earlierDefault, defaultStripList());
    const QString heading = (shorter.endsWith(u'\n') ? "# "_L1 : "\n# "_L1) +
                            Wording::tr("New in Linkrinse %1").arg(QLatin1StringView(LINKRINSE_VERSION));
    return added.isEmpty() ? shorter : QString(shorter + heading + u'\n' + added + u'\n');
}

} // namespace linkrinse
