#pragma once

#include "core/export/Table.h"
#include "core/list/Result.h"

namespace linkrinse {

/// A registrable domain, one of its hosts, or a folder on that.
struct SiteNode {
    static constexpr std::uint32_t kNoParent = ~0U;
    static constexpr std::uint8_t kDomain = 0;
    static constexpr std::uint8_t kHost = 1;
    static constexpr std::uint8_t kFirstFolder = 2;

    /// A folder is its whole path, such as /blog/2026/. The folder / holds only what is in no other.
    std::string_view name;
    std::uint32_t parent = kNoParent;
    std::uint8_t depth = kDomain;
    std::uint64_t rows = 0;
    /// Each link counts where its first row is.
    std::uint64_t unique = 0;
    std::uint64_t removedParameters = 0;
};

struct SiteTree {
    /// What the names point into.
    std::shared_ptr<const Result> result;
    /// In first-seen order, so each comes after its parent.
    LargeVector<SiteNode> nodes;

    const SiteNode& hostOf(const SiteNode& folder) const
    {
        const SiteNode* node = &folder;
        while (node->depth > SiteNode::kHost) {
            node = &nodes[node->parent];
        }
        return *node;
    }
};

/// Counts the usable rows down to this depth. Below the first folders, one with a single row is left out.
std::shared_ptr<const SiteTree> countSites(const RowList& rows, std::uint8_t depth, const Work& work);

/// One row for each host and first folder.
Table sitesTable(const RowList& rows, const Work& work);

} // namespace linkrinse
