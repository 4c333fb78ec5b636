#pragma once

#include "core/base/ByteBuffer.h"

namespace linkrinse {

/// The text with *** for the password of each address in it, of any scheme, also where the address is
/// percent-encoded inside another. It is the argument where there is none.
std::string_view withoutPasswords(std::string_view text, ByteBuffer& scratch);

} // namespace linkrinse
