#pragma once

#include "core/clean/Outcome.h"
#include "core/input/RowScanner.h"

namespace linkrinse {

/// Whether what was read as the end of the link may be the document's own text, which replacing it would spoil.
bool mayTakeTextAlong(const SourceRow& row, const Outcome& outcome, const Part& part);

} // namespace linkrinse
