#pragma once

#include "core/input/RecordStore.h"

namespace linkrinse {

/// Parses CSV and its kin into records, on all cores.
void readDelimited(std::string_view text, char separator, RecordStore& store, const Work& work);

} // namespace linkrinse
