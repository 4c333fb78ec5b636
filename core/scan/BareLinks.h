#pragma once

#include <string_view>

namespace linkrinse {

// Links that running text holds without a scheme.

/// The length of what starts an item of a list, with the blanks around it: "- ", "12. ", "[3] ".
std::size_t bulletLength(std::string_view line);

/// Where, from `from` and before `to`, a www. host or a labelled DOI starts; or npos.
std::size_t findBareLink(std::string_view line, std::size_t from, std::size_t to);

/// Whether the word can only be meant as a link. "notes.md" is a host by the suffix list, but among
/// other words it is more likely a file.
bool isUnmistakablyLink(std::string_view word);

/// The same for what a line or an item starts with, where less is needed.
bool isLinkAtStart(std::string_view word, bool hasBullet, bool isAlone);

} // namespace linkrinse
