#pragma once

#include "core/clean/Outcome.h"

namespace linkrinse {

struct Span {
    std::size_t begin;
    std::size_t end;

    bool operator==(const Span&) const = default;
};

/// Where in the original stands what the cleaner took out, in order and without overlaps.
/// A link that does not stand there as text, as in a base64 wrapper, has no spans.
std::vector<Span> removedSpans(std::string_view original, const Outcome& outcome);

} // namespace linkrinse
