#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"

namespace linkrinse {

/// Cuts the part's text into numbered blocks of lines.
void cutIntoLines(Part& part, const Work& work);

/// The same for records. `records` is the part's text, or the end of it.
void cutIntoRecords(std::string_view records, Part& part, const Work& work);

/// The last place where one very long line of prose can be cut without cutting a link, or 0.
std::size_t lastCutInLine(std::string_view line);

} // namespace linkrinse
