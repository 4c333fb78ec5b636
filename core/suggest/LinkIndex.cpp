#include "core/suggest/LinkIndex.h"

namespace linkrinse {
namespace {

/// Far enough for memory to answer by the time it is needed.
std::uint64_t keyAhead(std::span<const Rekeyed> rows, std::size_t index)
{
    return rows[std::min(index + 8, rows.size() - 1)].key;
}

} // namespace

LinkIndex::LinkIndex(const Result& result) : m_result(result), m_rowCounts(result.rows.size())
{
    m_firstRows.reserve(result.counts.unique());
    for (RowIndex row = 0; row < result.rows.size(); ++row) {
        ++m_rowCounts[result.firstOf(row)];
    }
}

void LinkIndex::add(std::span<const Rekeyed> firsts)
{
    for (std::size_t index = 0; index < firsts.size(); ++index) {
        m_firstRows.prefetch(keyAhead(firsts, index));
        m_firstRows.emplace(firsts[index].key, firsts[index].row);
    }
}

Merges LinkIndex::mergesAfter(std::span<const Rekeyed> changes) const
{
    if (changes.empty()) {
        return {};
    }
    LargeVector<std::uint32_t> staying = m_rowCounts;
    std::uint64_t gone = 0;
    for (const Rekeyed& change : changes) {
        gone += --staying[m_result.firstOf(change.row)] == 0 ? 1U : 0U;
    }
    Merges merges;
    std::uint64_t made = 0;
    RowsByKey arrivals;
    arrivals.reserve(changes.size());
    for (std::size_t index = 0; index < changes.size(); ++index) {
        m_firstRows.prefetch(keyAhead(changes, index));
        arrivals.prefetch(keyAhead(changes, index));
        const RowIndex link = m_result.firstOf(changes[index].row);
        const auto [arrival, isNew] = arrivals.try_emplace(changes[index].key, link);
        if (const auto there = isNew ? m_firstRows.find(arrival->first) : m_firstRows.end();
            there != m_firstRows.end() && staying[there->second] != 0) {
            arrival->second = there->second;
        } else if (isNew) {
            ++made;
        }
        if (arrival->second != link) {
            merges.links.insert(merges.links.end(), {link, arrival->second});
        }
    }
    std::ranges::sort(merges.links);
    merges.links.erase(std::ranges::unique(merges.links).begin(), merges.links.end());
    for (const RowIndex link : merges.links) {
        merges.rows += m_rowCounts[link];
    }
    merges.count = gone - std::min(gone, made);
    return merges;
}

} // namespace linkrinse
