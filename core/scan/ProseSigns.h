#pragma once

#include <string_view>

namespace linkrinse {

/// Whether it is JSON, BibTeX, RIS or TeX by its first lines, or a file of this kind is prose.
bool isMarkedUpProse(std::string_view text);
bool isProseExtension(std::string_view extension);

/// Whether its lines are a chat, or sentences more than links.
bool readsAsProse(std::string_view text);

} // namespace linkrinse
