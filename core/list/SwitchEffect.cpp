#include "core/list/SwitchEffect.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"

#include <deque>

namespace linkrinse {
namespace {

using RowTest = bool (*)(const Row&);

/// The rows that turning a switch can change: those that it has left a sign on, or that have what it acts on.
struct Reach {
    bool Settings::* member;
    RowTest whenOn;
    RowTest whenOff;
};

template <Note... Signs>
bool hasNote(const Row& row)
{
    return row.notes().hasAnyOf({Signs...});
}

bool anyRow(const Row& /*row*/)
{
    return true;
}

bool hadParameters(const Row& row)
{
    return row.removedCount != 0 || row.cleaned().contains('?') || row.cleaned().contains('=');
}

bool hasEmptyParameter(const Row& row)
{
    std::string_view rest = row.cleaned();
    std::string_view query = takeUntil(rest, '#');
    takeUntil(query, '?');
    return std::ranges::any_of(PiecesOf(query), [](std::string_view piece) { return valueOfPiece(piece).empty(); });
}

using enum Note;

constexpr auto kReaches = std::to_array<Reach>({
    {&Settings::assumeHttps, hasNote<AssumedHttps, Doi, Unwrapped>,
     [](const Row& row) { return row.problem == Problem::NoScheme; }},
    {&Settings::sortParameters, hasNote<Sorted>, [](const Row& row) { return row.cleaned().contains('&'); }},
    {&Settings::removeFragment, hasNote<FragmentRemoved>, [](const Row& row) { return row.cleaned().contains('#'); }},
    {&Settings::removeTrailingSlash, hasNote<SlashRemoved>,
     [](const Row& row) {
         return row.problem == Problem::None && pathOfCleaned(row.cleaned()).substr(1).ends_with('/');
     }},
    {&Settings::removeWww, hasNote<WwwRemoved>,
     [](const Row& row) { return row.problem == Problem::None && hostOfCleaned(row.cleaned()).starts_with("www."); }},
    {&Settings::dropEmpty, [](const Row& row) { return row.removedCount != 0; }, hasEmptyParameter},
    {&Settings::caseSensitive, hadParameters, hadParameters},
    {&Settings::unwrap, hasNote<Unwrapped>, anyRow},
    {&Settings::siteRules,
     [](const Row& row) { return row.removedCount != 0 || hasNote<PathShortened, TrackingFragment>(row); }, anyRow},
    {&Settings::protect, hasNote<LeftWrapped, Signed, HoldsAddress, ListedSite, NameProtected, FragmentKept>, anyRow},
    {&Settings::keepCredentials, [](const Row& row) { return row.cleaned().contains('@'); },
     hasNote<CredentialsRemoved>},
});

RowTest reachOf(const Switch& option, const Settings& settings)
{
    for (const Reach& reach : kReaches) {
        if (reach.member == option.member) {
            return settings.*option.member ? reach.whenOn : reach.whenOff;
        }
    }
    return anyRow;
}

} // namespace

std::vector<std::uint64_t> countAffectedRows(const Result& result, const std::vector<const Switch*>& options,
                                             const Work& work)
{
    struct Slot {
        explicit Slot(const std::deque<Policy>& policies) : cleaners(policies.begin(), policies.end()) {}
        std::deque<Cleaner> cleaners;
        std::vector<std::uint64_t> affected;
    };
    std::deque<Policy> policies;
    std::vector<RowTest> reaches;
    for (const Switch* option : options) {
        Settings flipped = result.policy->settings();
        reaches.push_back(reachOf(*option, flipped));
        flipped.*option->member = !(flipped.*option->member);
        policies.emplace_back(flipped, result.policy->ruleFiles());
    }
    const auto process = [&](Slot& slot, std::size_t begin, std::size_t end) {
        slot.affected.assign(options.size(), 0);
        for (std::size_t option = 0; option < options.size(); ++option) {
            for (auto index = static_cast<RowIndex>(begin); index < end; ++index) {
                const Row& row = result.rows[index];
                const bool differs = (reaches[option](row) || row.problem == Problem::TooLong) &&
                                     slot.cleaners[option].clean(result.candidateAt(index)).cleaned != row.cleaned();
                slot.affected[option] += differs ? 1U : 0U;
            }
        }
    };
    std::vector<std::uint64_t> affected(options.size());
    const auto commit = [&affected](const Slot& slot) {
        std::ranges::transform(affected, slot.affected, affected.begin(), std::plus());
    };
    forEachRangeInOrder<Slot>(result.rows.size(), work, process, commit, policies);
    return affected;
}

} // namespace linkrinse
