#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <string_view>

namespace linkrinse {

inline std::uint64_t hashOf(std::string_view text)
{
    return XXH3_64bits(text.data(), text.size());
}

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return hashOf(text); }
};

/// For keys that are numbers, which a flat table needs spread over all bits.
struct NumberHash {
    std::size_t operator()(std::uint64_t key) const { return XXH3_64bits(&key, sizeof key); }
};

template <class Key, class Value>
using TextMap = absl::flat_hash_map<Key, Value, TextHash, std::equal_to<>>;

} // namespace linkrinse
