#pragma once

#include "core/input/RecordStore.h"
#include "core/input/files/Archive.h"

namespace linkrinse {

bool isWorkbook(const Zip& zip);

/// Reads the first sheet of an .xlsx file that has links, and `column` if one is named. Throws a
/// Failure if none has.
void readWorkbook(Zip& zip, const QString& column, std::unique_ptr<RecordStore>& store, Part& part, const Work& work);

} // namespace linkrinse
