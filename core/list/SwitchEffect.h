#pragma once

#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

/// How many rows would clean to something else if the switch were turned the other way.
std::uint64_t countAffectedRows(const Result& result, const Switch& option, const Work& work);

} // namespace linkrinse
