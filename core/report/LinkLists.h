#pragma once

#include "core/base/Files.h"
#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

enum class Repeats : std::uint8_t { LeaveOut, Include };

/// The cleaned links of the usable rows, one a line. Returns how many.
std::uint64_t writeLinks(const RowList& rows, Repeats repeats, const Sink& sink, const Work& work);

} // namespace linkrinse
