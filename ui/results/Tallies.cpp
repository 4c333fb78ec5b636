#include "ui/results/Tallies.h"

namespace linkrinse::ui {
namespace {

template <class Value>
auto field(const std::shared_ptr<const Audit>& audit, Value AuditEntry::*member)
{
    return [audit, member](std::uint32_t item) { return audit->entries[item].*member; };
}

template <class Value>
auto field(const std::shared_ptr<const Survey>& survey, Value SiteCount::*member)
{
    return [survey, member](std::uint32_t item) { return survey->sites[item].*member; };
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

Tally sitesTally(const std::shared_ptr<const Survey>& survey, bool inFull)
{
    Tally tally{survey->sites.size(),
                {
                    {.title = Wording::tr("Site"), .text = field(survey, &SiteCount::site), .share = 1},
                    {.title = Wording::tr("Rows"), .number = field(survey, &SiteCount::rows), .hasBar = true},
                }};
    if (inFull) {
        tally.columns.push_back({.title = Wording::tr("Unique links"), .number = field(survey, &SiteCount::unique)});
        tally.columns.push_back(
            {.title = Wording::tr("Parameters removed"), .number = field(survey, &SiteCount::removedParameters)});
    }
    return tally;
}

} // namespace linkrinse::ui
