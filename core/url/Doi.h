#pragma once

#include "core/base/ByteBuffer.h"

namespace linkrinse {

/// Whether the text starts as a DOI does: "10.1000/x".
bool startsWithDoi(std::string_view text);

/// The text from its DOI on, if it starts with one or with "doi:" and one. Otherwise empty.
std::string_view doiOf(std::string_view text);

/// Writes the address at which a DOI resolves.
void appendDoiLink(ByteBuffer& out, std::string_view doi);

} // namespace linkrinse
