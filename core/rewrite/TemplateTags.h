#pragma once

#include "core/base/ByteBuffer.h"

namespace linkrinse {

// A newsletter or a site's source has tags such as {{ name }} in its links, for a program to fill in.

/// Whether it has a condition, a loop or code, which may span parameters and must not lose an end.
bool hasTemplateLogic(std::string_view typed);

/// The link with each tag that cleaning has percent-encoded as it was typed. It is the argument where there is none.
std::string_view withTagsAsTyped(std::string_view link, std::string_view typed, ByteBuffer& scratch);

} // namespace linkrinse
