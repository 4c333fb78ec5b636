#pragma once

#include "core/rules/Rule.h"

namespace linkrinse {

/// Looks for the address that a wrapper holds. `typed` is the wrapper before it was normalised.
/// Returns whether the wrapper has a place for a target at all; `target` is what stands there,
/// decoded once, and may still be no address.
bool extractTarget(const Rule& rule, const Redirect& redirect, Subject& wrapper, std::string_view typed,
                   ByteBuffer& target);

} // namespace linkrinse
