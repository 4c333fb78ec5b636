#include "core/analysis/Groups.h"

#include "core/base/Hash.h"
#include "core/base/Pipeline.h"

namespace linkrinse {

template <class IdAt>
Groups::Groups(const RowList& rows, std::size_t ids, IdAt idAt)
{
    LargeVector<std::uint32_t> places(ids);
    rows.forEachUsable([&](RowIndex, std::size_t position) { ++places[idAt(position)]; });
    std::uint32_t total = 0;
    m_starts.reserve(std::min(ids, rows.size()) + 1);
    for (std::uint32_t& place : places) {
        if (place != 0) {
            m_starts.push_back(total);
        }
        total += std::exchange(place, total);
    }
    m_starts.push_back(total);
    m_members.resize(total);
    rows.forEachUsable([&](RowIndex row, std::size_t position) { m_members[places[idAt(position)]++] = row; });
}

Groups Groups::byLink(const RowList& rows)
{
    return {rows, rows.result->rows.size(),
            [&rows](std::size_t position) { return rows.result->firstOf(rows[position]); }};
}

Groups Groups::byKey(const RowList& rows, const std::function<std::string_view(std::string_view link)>& keyOf,
                     const Work& work)
{
    // Each range numbers its own keys first, so that the one thread which commits has few to look up.
    struct Range {
        TextMap<std::string_view, std::uint32_t> numbers;
        std::vector<std::string_view> keys;
        std::span<std::uint32_t> ids;
    };
    LargeVector<std::uint32_t> ids(rows.size());
    const auto process = [&](Range& range, std::size_t begin, std::size_t end) {
        range.numbers.erase(range.numbers.begin(), range.numbers.end());
        range.keys.clear();
        range.ids = std::span(ids).subspan(begin, end - begin);
        for (std::size_t position = begin; position < end; ++position) {
            if (const Row& row = rows.result->rows[rows[position]]; row.problem == Problem::None) {
                const auto [known, isNew] = range.numbers.try_emplace(keyOf(row.cleaned()), range.keys.size());
                if (isNew) {
                    range.keys.push_back(known->first);
                }
                ids[position] = known->second;
            }
        }
    };
    TextMap<std::string_view, std::uint32_t> numbers;
    std::vector<std::uint32_t> renumbered;
    const auto commit = [&](const Range& range) {
        renumbered.assign(range.keys.size() + 1, 0);
        for (std::size_t index = 0; index < range.keys.size(); ++index) {
            renumbered[index] = numbers.try_emplace(range.keys[index], numbers.size()).first->second;
        }
        std::ranges::transform(range.ids, range.ids.begin(),
                               [&renumbered](std::uint32_t id) { return renumbered[id]; });
    };
    forEachRangeInOrder<Range>(rows.size(), work, process, commit);
    return {rows, numbers.size(), [&ids](std::size_t position) { return ids[position]; }};
}

RowList linksAmong(const RowList& rows)
{
    const Result& result = *rows.result;
    std::vector<bool> isWanted(result.rows.size());
    rows.forEachUsable([&](RowIndex row, std::size_t) { isWanted[result.firstOf(row)] = true; });
    auto firsts = std::make_shared<RowIndexes>();
    firsts->reserve(rows.size());
    for (RowIndex row = 0; row < isWanted.size(); ++row) {
        if (isWanted[row]) {
            firsts->push_back(row);
        }
    }
    return {rows.result, firsts};
}

} // namespace linkrinse
