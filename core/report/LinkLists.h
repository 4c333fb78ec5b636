#pragma once

#include "core/base/Files.h"
#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

enum class Repeats : std::uint8_t { LeaveOut, Include };

/// The cleaned links of the usable rows, one a line. Returns how many.
std::uint64_t writeLinks(const RowList& rows, Repeats repeats, const Sink& sink, const Work& work);

/// One line for each unusable row, with its place and its reason.
void writeProblems(const Result& result, const Sink& sink, const Work& work);

/// Appends "line 7: REASON: TEXT" and a line end, safe to show in a terminal.
void appendProblemLine(ByteBuffer& out, const Part& part, bool namesFile, std::uint64_t line, std::string_view reason,
                       std::string_view text);

} // namespace linkrinse
