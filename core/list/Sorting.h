#pragma once

#include "core/base/Memory.h"
#include "core/base/Work.h"

#include <functional>
#include <string_view>

namespace linkrinse {

// Stable sorts of an index vector, on all cores. The key function is called once for each index.

/// In byte order.
void sortByText(LargeVector<std::uint32_t>& indexes, const std::function<std::string_view(std::uint32_t)>& textOf,
                bool descending, const Work& work);
void sortByNumber(LargeVector<std::uint32_t>& indexes, const std::function<std::uint64_t(std::uint32_t)>& numberOf,
                  bool descending, const Work& work);

} // namespace linkrinse
