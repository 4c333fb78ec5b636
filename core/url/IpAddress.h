#pragma once

#include "core/base/ByteBuffer.h"

namespace linkrinse {

/// Whether the URL Standard reads this host as an IPv4 address.
bool endsInNumber(std::string_view host);

/// Each appends the standard form and returns whether the address is valid.
bool appendIpv4(ByteBuffer& out, std::string_view host);
bool appendIpv6(ByteBuffer& out, std::string_view bracketed);

} // namespace linkrinse
