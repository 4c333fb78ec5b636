#pragma once

#include <cstdint>
#include <string_view>

namespace linkrinse {

/// How much a line or a cell looks like a link, from least to most.
enum class Likeness : std::uint8_t { None, HasLinkInside, Path, BareHost, Doi, Link };

Likeness likenessOf(std::string_view cell);
Likeness likenessOfWord(std::string_view word);

} // namespace linkrinse
