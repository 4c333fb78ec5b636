#pragma once

#include "core/base/Work.h"

#include <string_view>

namespace linkrinse {

/// The parser's time grows with the depth at each tag, and with the square of an element's attributes.
/// This takes one quick look through the tags, and throws a Failure for a page that would hold it up.
void checkHtmlLimits(std::string_view html, const Work& work);

/// How much the parser may allocate for a page of this size.
std::uint64_t memoryForHtml(std::size_t size);

[[noreturn]] void refuseAsTangled();

} // namespace linkrinse
