#pragma once

#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

/// Cleans every row on all cores and finds the repeats.
std::shared_ptr<const Result> cleanList(std::shared_ptr<const Input> input, std::shared_ptr<const Policy> policy,
                                        const Work& work);

} // namespace linkrinse
