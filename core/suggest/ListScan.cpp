#include "core/suggest/ListScan.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"
#include "core/clean/Comparison.h"
#include "core/suggest/NameSigns.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

constexpr std::uint32_t kNoName = ~0U;

/// Numbers the names, for all threads.
class NameNumbers {
public:
    std::uint32_t numberOf(const std::string& key)
    {
        const std::scoped_lock lock(m_mutex);
        return m_numbers.try_emplace(key, m_numbers.size()).first->second;
    }

    void nameAll(std::deque<ListScan::Name>& names) const
    {
        names.resize(m_numbers.size());
        for (const auto& [key, number] : m_numbers) {
            names[number].key = key;
        }
    }

private:
    std::mutex m_mutex;
    TextMap<std::string, std::uint32_t> m_numbers;
};

class RangeScan {
public:
    RangeScan(const Result& result, const std::vector<const Switch*>& options, NameNumbers* const& numbers)
        : rekeyed(options.size()), m_result(result), m_numbers(numbers), m_cleaner(*result.policy),
          m_comparison(*result.policy)
    {
        for (const Switch* option : options) {
            m_options.emplace_back(option, result.policy->settings()).second.*option->member = true;
        }
    }

    void scan(std::size_t begin, std::size_t end)
    {
        firsts.clear();
        std::ranges::for_each(rekeyed, &std::vector<Rekeyed>::clear);
        names.clear();
        withOtherPieces.clear();
        trackedRows = 0;
        for (auto row = static_cast<RowIndex>(begin); row < end; ++row) {
            if (m_result.rows[row].problem == Problem::None) {
                const Outcome& outcome = m_cleaner.clean(m_result.candidateAt(row));
                addKeys(outcome, row);
                if (m_numbers != nullptr) {
                    addNames(outcome, row);
                }
            }
        }
    }

    std::vector<Rekeyed> firsts;
    std::vector<std::vector<Rekeyed>> rekeyed;
    std::vector<std::pair<std::uint32_t, RowIndex>> names;
    std::vector<RowIndex> withOtherPieces;
    std::uint64_t trackedRows = 0;

private:
    void addKeys(const Outcome& outcome, RowIndex row)
    {
        m_untaken.clear();
        const std::uint64_t key = hashOf(m_comparison.of(outcome, &m_untaken));
        if (!m_result.rows[row].repeat) {
            firsts.push_back({row, key});
        }
        for (std::size_t index = 0; index < m_options.size(); ++index) {
            const auto& [option, settings] = m_options[index];
            if (!std::ranges::contains(m_untaken, option->member)) {
                continue;
            }
            if (const std::uint64_t other = hashOf(m_comparison.under(settings, outcome)); other != key) {
                rekeyed[index].push_back({row, other});
            }
        }
    }

    void addNames(const Outcome& outcome, RowIndex row)
    {
        static constexpr ByteSet kMakesPieces("=?");
        trackedRows += hasListedTracker(outcome) ? 1U : 0U;
        if (kMakesPieces.anyIn(outcome.before.fragment) || outcome.before.path.contains(';')) {
            withOtherPieces.push_back(row);
        }
        for (const Piece& piece : outcome.pieces) {
            if (const std::uint32_t name = piece.verdict == Verdict::Kept ? numberOf(piece.name()) : kNoName;
                name != kNoName) {
                names.emplace_back(name, row);
            }
        }
    }

    std::uint32_t numberOf(std::string_view typedName)
    {
        auto known = m_known.find(typedName);
        if (known == m_known.end()) {
            const std::string key = nameKey(typedName, m_result.policy->settings());
            known =
                m_known.emplace(typedName, signOf(key) == NameSign::Content ? kNoName : m_numbers->numberOf(key)).first;
        }
        return known->second;
    }

    const Result& m_result;
    NameNumbers* m_numbers;
    Cleaner m_cleaner;
    ComparisonKey m_comparison;
    ComparisonKey::Options m_untaken;
    std::vector<std::pair<const Switch*, Settings>> m_options;
    TextMap<std::string, std::uint32_t> m_known;
};

} // namespace

ListScan::ListScan(const Result& result, const std::vector<const Switch*>& options, bool gathersNames, const Work& work)
    : links(result), rekeyed(options.size())
{
    NameNumbers numbers;
    const auto commit = [this](const RangeScan& range) {
        links.add(range.firsts);
        for (std::size_t option = 0; option < rekeyed.size(); ++option) {
            rekeyed[option].insert(rekeyed[option].end(), range.rekeyed[option].begin(), range.rekeyed[option].end());
        }
        for (const auto& [name, row] : range.names) {
            names.resize(std::max<std::size_t>(names.size(), name + 1));
            if (std::vector<RowIndex>& rows = names[name].rows; rows.empty() || rows.back() != row) {
                rows.push_back(row);
            }
        }
        withOtherPieces.append_range(range.withOtherPieces);
        trackedRows += range.trackedRows;
    };
    forEachRangeInOrder<RangeScan>(result.rows.size(), work, std::mem_fn(&RangeScan::scan), commit, result, options,
                                   gathersNames ? &numbers : nullptr);
    numbers.nameAll(names);
}

std::string nameKey(std::string_view typedName, const Settings& settings)
{
    return settings.caseSensitive ? decoded(typedName) : foldCase(decoded(typedName));
}

bool hasListedTracker(const Outcome& outcome)
{
    return std::ranges::contains(outcome.pieces, Verdict::OnStripList, &Piece::verdict);
}

std::vector<RowIndex> linksThatDifferBy(const Switch& option, const Result& result, const Work& work)
{
    const ListScan scan(result, {&option}, false, work);
    return scan.links.mergesAfter(scan.rekeyed.front()).links;
}

} // namespace linkrinse
