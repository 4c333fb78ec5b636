#include "core/list/SiteCounts.h"

#include "core/base/Pipeline.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {

LargeVector<SiteCount> countSites(const RowList& rows, const Work& work)
{
    LargeVector<SiteCount> sites;
    TextMap<std::string_view, std::size_t> positions;
    const auto countRange = [&rows](std::vector<SiteCount>& runs, std::size_t begin, std::size_t end) {
        runs.clear();
        std::string_view lastHost;
        for (std::size_t position = begin; position < end; ++position) {
            const Row& row = rows.result->rows[rows[position]];
            if (row.problem != Problem::None) {
                continue;
            }
            if (const std::string_view host = hostOfCleaned(row.cleaned()); std::exchange(lastHost, host) != host) {
                runs.push_back({registrableDomain(host)});
            }
            ++runs.back().rows;
            runs.back().unique += row.repeat ? 0 : 1;
            runs.back().removedParameters += row.removedCount;
        }
    };
    const auto merge = [&](const std::vector<SiteCount>& runs) {
        for (const SiteCount& run : runs) {
            const auto [known, isNew] = positions.try_emplace(run.site, sites.size());
            SiteCount& site = isNew ? sites.emplace_back(SiteCount{run.site}) : sites[known->second];
            site.rows += run.rows;
            site.unique += run.unique;
            site.removedParameters += run.removedParameters;
        }
    };
    forEachRangeInOrder<std::vector<SiteCount>>(rows.size(), work, countRange, merge);
    return sites;
}

} // namespace linkrinse
