#pragma once

#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

struct SiteCount {
    /// A registrable domain. It points into the result.
    std::string_view site;
    std::uint64_t rows = 0;
    std::uint64_t unique = 0;
    std::uint64_t removedParameters = 0;
};

/// The usable rows by site, in first-seen order.
LargeVector<SiteCount> countSites(const RowList& rows, const Work& work);

} // namespace linkrinse
