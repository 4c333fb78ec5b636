#pragma once

#include "core/base/ByteBuffer.h"
#include "core/text/Ascii.h"
#include "core/url/Reasons.h"

namespace linkrinse {

/// What nearly every host is made of, and what needs no rewriting.
inline constexpr ByteSet kPlainHost = kLowerCase | kDigits | ByteSet(".-_");

/// With the dot of the DNS root or without, it is the same host.
constexpr std::string_view withoutFinalDot(std::string_view host)
{
    return host.substr(0, host.size() - (host.ends_with('.') ? 1 : 0));
}

/// The URL Standard's host parser. Replaces `out` with the normalised host.
Problem parseHost(std::string_view text, ByteBuffer& out);

/// The host as its owner writes it: bücher.example for xn--bcher-kva.example.
std::string hostInUnicode(std::string_view host);

} // namespace linkrinse
