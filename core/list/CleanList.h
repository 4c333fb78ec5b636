#pragma once

#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

/// Cleans every row on all cores and finds the repeats.
/// Blocks that an `earlier` result has cleaned under the same policy are not cleaned again.
std::shared_ptr<const Result> cleanList(std::shared_ptr<const Input> input, std::shared_ptr<const Policy> policy,
                                        const Work& work, const Result* earlier = nullptr);

} // namespace linkrinse
