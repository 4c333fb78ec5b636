#pragma once

#include "core/base/Memory.h"

#include <absl/container/flat_hash_set.h>

#include <cstdint>

namespace linkrinse {

/// Remembers the first row of each key. It holds eight bytes a key, and `keyOf(row)` gives the text:
/// a matching hash only says which texts to compare.
template <class KeyOf>
class RepeatFinder {
public:
    RepeatFinder(std::size_t expectedRows, KeyOf keyOf) : m_seen(0, Spread(), Equal{keyOf})
    {
        m_seen.reserve(expectedRows);
    }

    void prefetch(std::uint32_t hash) const { m_seen.prefetch(Entry{hash, 0}); }

    /// The earliest row with this row's key, which may be this row.
    std::uint32_t firstLike(std::uint32_t row, std::uint32_t hash) { return m_seen.insert({hash, row}).first->row; }

private:
    struct Entry {
        std::uint32_t hash;
        std::uint32_t row;
    };

    struct Spread {
        std::size_t operator()(const Entry& entry) const
        {
            return static_cast<std::size_t>(entry.hash * std::uint64_t{0x9E3779B97F4A7C15} >> 24U);
        }
    };

    struct Equal {
        KeyOf keyOf;
        bool operator()(const Entry& left, const Entry& right) const
        {
            return left.hash == right.hash && keyOf(left.row) == keyOf(right.row);
        }
    };

    absl::flat_hash_set<Entry, Spread, Equal, HugePageAllocator<Entry>> m_seen;
};

} // namespace linkrinse
