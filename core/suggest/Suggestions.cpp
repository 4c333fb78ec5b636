#include "core/suggest/Suggestions.h"

#include "core/base/Pipeline.h"
#include "core/names/NameSyntax.h"

#include <cmath>

namespace linkrinse {
namespace {

double worthOf(const Suggestion& suggestion)
{
    // A fragment or a capital is more often meant than a scheme or a slash.
    const bool isDoubtful = suggestion.option != nullptr && (suggestion.option->member == &Settings::ignoreFragment ||
                                                             suggestion.option->member == &Settings::ignoreCase);
    const int optionStrength = isDoubtful ? 1 : 2;
    const int strength = suggestion.option != nullptr ? optionStrength : suggestion.suspect.strength();
    return (1 + strength) * std::log2(static_cast<double>(2 + suggestion.rows + 2 * suggestion.merges));
}

void sortByWorth(std::vector<Suggestion>& suggestions)
{
    std::ranges::sort(suggestions, [](const Suggestion& one, const Suggestion& other) {
        const double lead = worthOf(one) - worthOf(other);
        return lead != 0 ? lead > 0 : one.value() < other.value();
    });
}

std::vector<Suggestion> suspectedNames(const Result& result, const ListScan& scan, const Work& work)
{
    constexpr std::size_t kMostNames = 100;
    struct Slot {
        Slot(const Result& list, const ListScan& scanned) : judge(list, scanned) {}
        NameJudge judge;
        std::vector<Suspect> suspects;
    };
    std::vector<const ListScan::Name*> names;
    for (const ListScan::Name& name : scan.names) {
        if (name.rows.size() > 1) {
            names.push_back(&name);
        }
    }
    std::vector<Suggestion> suggestions;
    const auto commit = [&suggestions](Slot& slot, std::size_t) {
        for (Suspect& suspect : std::exchange(slot.suspects, {})) {
            const std::size_t rows = suspect.rows;
            suggestions.push_back({nullptr, std::move(suspect), rows});
        }
    };
    forEachInOrder<Slot>(
        names.size(), work, [&names](Slot& slot, std::size_t index) { slot.judge.judge(*names[index], slot.suspects); },
        commit, result, scan);
    sortByWorth(suggestions);
    suggestions.resize(std::min(suggestions.size(), kMostNames));
    return suggestions;
}

/// Its own rows, and those that the same entry reaches in a fragment or under a site within its site.
std::vector<RowIndex> rowsInReach(const Suspect& suspect, const Result& result, const ListScan& scan)
{
    const std::string key = nameKey(suspect.name, result.policy->settings());
    std::vector<RowIndex> rows;
    const auto addThoseOnSite = [&](const std::vector<RowIndex>& candidates) {
        std::ranges::copy_if(candidates, std::back_inserter(rows), [&](RowIndex row) {
            return hostOfCleaned(result.rows[row].cleaned()).contains(suspect.site);
        });
    };
    addThoseOnSite(std::ranges::find(scan.names, key, &ListScan::Name::key)->rows);
    const auto ownRows = std::ssize(rows);
    addThoseOnSite(scan.withOtherPieces);
    std::ranges::inplace_merge(rows, rows.begin() + ownRows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

/// Cleans the rows again as they would be, so that the figures cannot differ from what the user then gets.
void measureRemoval(Suggestion& suggestion, const Result& result, const ListScan& scan, const Work& work)
{
    struct Slot {
        explicit Slot(const Policy& policy) : cleaner(policy), comparison(policy) {}
        Cleaner cleaner;
        ComparisonKey comparison;
        std::vector<Rekeyed> changes;
    };
    Settings settings = result.policy->settings();
    settings.stripList = settings.stripText() + u'\n' + suggestion.value();
    const Policy policy(settings, result.policy->ruleFiles());
    const std::vector<RowIndex> rows = rowsInReach(suggestion.suspect, result, scan);
    LargeVector<Rekeyed> changes;
    const auto process = [&](Slot& slot, std::size_t begin, std::size_t end) {
        slot.changes.clear();
        for (const RowIndex row : std::span(rows).subspan(begin, end - begin)) {
            if (const Outcome& outcome = slot.cleaner.clean(result.candidateAt(row));
                outcome.cleaned != result.rows[row].cleaned()) {
                slot.changes.push_back({row, hashOf(slot.comparison.of(outcome))});
            }
        }
    };
    forEachRangeInOrder<Slot>(
        rows.size(), work, process, [&changes](const Slot& slot) { changes.append_range(slot.changes); }, policy);
    suggestion.rows = changes.size();
    suggestion.merges = scan.links.mergesAfter(changes).count;
}

} // namespace

QString Suggestion::value() const
{
    return option != nullptr ? QLatin1StringView(option->flag) : entryFor(suspect.name, suspect.site);
}

std::vector<Suggestion> suggest(const Result& result, const Work& work)
{
    std::vector<const Switch*> options;
    for (const Switch& option : switches()) {
        if (option.group == Switch::Group::Comparing && !(result.policy->settings().*option.member)) {
            options.push_back(&option);
        }
    }
    // Whoever has emptied the strip list, or chosen another mode, does not want names put on it.
    const ListScan scan(result, options, result.policy->filtersByRules(), work);
    std::vector<Suggestion> suggestions = suspectedNames(result, scan, work);
    for (Suggestion& suggestion : suggestions) {
        measureRemoval(suggestion, result, scan, work);
    }
    const std::size_t firstOption = suggestions.size();
    suggestions.resize(firstOption + options.size());
    forEachInParallel(options.size(), work, [&](std::size_t index) {
        const Merges merges = scan.links.mergesAfter(scan.rekeyed[index]);
        suggestions[firstOption + index] = {options[index], {}, merges.count != 0 ? merges.rows : 0, merges.count};
    });
    std::erase_if(suggestions, [](const Suggestion& suggestion) { return suggestion.rows == 0; });
    sortByWorth(suggestions);
    return suggestions;
}

} // namespace linkrinse
