#pragma once

#include "core/list/Result.h"
#include "core/working/WorkingList.h"

#include <optional>

namespace linkrinse {

// The rows are those of a result that may be older than the list. A row whose source has gone or
// has been read anew since is left alone, and there is no new list if that leaves nothing to do.
// Typed text is changed itself; any other source gets edits, and its bytes stay as they are.

std::optional<WorkingList> withRowsDeleted(const WorkingList& list, const Selection& selection);
std::optional<WorkingList> withRowMended(const WorkingList& list, const Result& result, RowIndex row,
                                         const QByteArray& text);

} // namespace linkrinse
