#pragma once

#include "core/clean/Outcome.h"

namespace linkrinse {

struct Span {
    std::size_t begin;
    std::size_t end;

    bool operator==(const Span&) const = default;
};

/// Where in the original stands what the cleaner took out, in order and without overlaps.
/// A part that cannot be found as typed, as inside a base64 wrapper, has no span.
std::vector<Span> removedSpans(std::string_view original, const Outcome& outcome);

} // namespace linkrinse
