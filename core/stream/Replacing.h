#pragma once

#include "core/clean/Policy.h"
#include "core/input/ReadOptions.h"
#include "core/load/Source.h"

namespace linkrinse {

enum class Replacement : std::uint8_t { UniqueLinks, LineForLine, Report };

/// Throws a Failure if writing this over the source would lose more than repeats and what cleaning
/// removes: an unusable row, a label, other columns, the format.
void checkReplacing(const Source& source, const ReadOptions& options, const Policy& policy, Replacement replacement,
                    const Work& work);

} // namespace linkrinse
