#include "ui/results/Tallies.h"
#include "core/analysis/FilterSyntax.h"
#include "core/text/Percent.h"

namespace linkrinse::ui {
namespace {

template <class Value>
auto field(const std::shared_ptr<const Audit>& audit, Value AuditEntry::* member)
{
    return [audit, member](std::uint32_t item) { return audit->entries[item].*member; };
}

template <class Value>
auto field(const std::shared_ptr<const SiteTree>& tree, Value SiteNode::* member)
{
    return [tree, member](std::uint32_t item) { return tree->nodes[item].*member; };
}

std::string filterFor(const SiteTree& tree, const SiteNode& node)
{
    using Kind = FilterTerm::Kind;
    std::vector<FilterTerm> terms{
        {node.depth == SiteNode::kDomain ? Kind::Site : Kind::Host, std::string(tree.hostOf(node).name)}};
    if (node.name == "/") {
        terms.push_back({.kind = Kind::Path, .subject = "/*/*", .isNegated = true});
    } else if (node.depth >= SiteNode::kFirstFolder) {
        terms.push_back({Kind::Path, literalPattern(withLettersUnescaped(node.name)) + '*'});
    }
    return filterText(terms).toStdString();
}

Fate fateOf(const AuditEntry& entry)
{
    if (entry.removed == 0) {
        return Fate::Kept;
    }
    return entry.removed == entry.occurrences ? Fate::Removed : Fate::Partly;
}

std::pair<QString, Tone> wordFor(Fate fate)
{
    if (fate == Fate::Partly) {
        return {Wording::tr("partly"), Tone::Caution};
    }
    return fate == Fate::Kept ? std::pair(Wording::tr("kept"), Tone::Muted)
                              : std::pair(Wording::tr("removed"), Tone::Bad);
}

} // namespace

Tally namesTally(const std::shared_ptr<const Audit>& audit)
{
    return {
        audit->entries.size(),
        {
            {.title = Wording::tr("Parameter"), .text = field(audit, &AuditEntry::exactName), .share = 1},
            {.title = Wording::tr("Rows"), .number = field(audit, &AuditEntry::rows), .hasBar = true},
            {.title = Wording::tr("Sites"), .number = field(audit, &AuditEntry::sites)},
            {.title = Wording::tr("Values"), .number = field(audit, &AuditEntry::values)},
            {.title = Wording::tr("Result"),
             .number = [audit](std::uint32_t item) { return static_cast<std::uint64_t>(fateOf(audit->entries[item])); },
             .word = [audit](std::uint32_t item) { return wordFor(fateOf(audit->entries[item])); }},
            {.title = Wording::tr("Example value"), .text = field(audit, &AuditEntry::value), .share = 1},
        }};
}

Tally valuesTally(const std::shared_ptr<const Audit>& audit)
{
    return {audit->entries.size(),
            {
                {.title = Wording::tr("Value"), .text = field(audit, &AuditEntry::value), .share = 1},
                {.title = Wording::tr("Rows"), .number = field(audit, &AuditEntry::rows), .hasBar = true},
            }};
}

Tally domainsTally(const std::shared_ptr<const SiteTree>& tree)
{
    return {tree->nodes.size(),
            {
                {.title = Wording::tr("Site"), .text = field(tree, &SiteNode::name), .share = 1},
                {.title = Wording::tr("Rows"), .number = field(tree, &SiteNode::rows), .hasBar = true},
            }};
}

Tally siteTreeTally(const std::shared_ptr<const SiteTree>& tree)
{
    static_assert(SiteNode::kNoParent == Tally::kNoParent);
    Tally tally = domainsTally(tree);
    tally.columns.push_back({.title = Wording::tr("Unique links"), .number = field(tree, &SiteNode::unique)});
    tally.columns.push_back({.title = Wording::tr("Parameters removed"),
                             .number = field(tree, &SiteNode::removedParameters),
                             .hasBar = true});
    tally.columns.front().isEscaped = true;
    tally.parent = field(tree, &SiteNode::parent);
    tally.key = [tree](std::uint32_t item) { return filterFor(*tree, tree->nodes[item]); };
    return tally;
}

} // namespace linkrinse::ui
