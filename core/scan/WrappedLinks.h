#pragma once

#include <string_view>

namespace linkrinse {

// Mail breaks a long <link> over several lines, and the brackets show where it ends.

/// For a text that starts behind the <: where the > stands, if the link is wrapped. Otherwise npos.
std::size_t findEndOfWrappedLink(std::string_view text);

/// Whether the line, which the text starts with, ends within a wrapped link.
bool wrapsOn(std::string_view line, std::string_view text);

/// Where the < stands of a wrapped link that may go on behind these whole lines; npos if there is none.
std::size_t findUnfinishedLink(std::string_view lines);

} // namespace linkrinse
