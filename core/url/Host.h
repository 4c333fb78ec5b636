#pragma once

#include "core/base/ByteBuffer.h"
#include "core/text/Ascii.h"
#include "core/url/Reasons.h"

namespace linkrinse {

/// What nearly every host is made of, and what needs no rewriting.
inline constexpr ByteSet kPlainHost = kLowerCase | kDigits | ByteSet(".-_");

/// The URL Standard's host parser. Replaces `out` with the normalised host.
Problem parseHost(std::string_view text, ByteBuffer& out);

/// The host as its owner writes it: bücher.example for xn--bcher-kva.example.
std::string hostInUnicode(std::string_view host);

} // namespace linkrinse
