#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"

namespace linkrinse {

/// What the cells of one column look like.
struct ColumnScore {
    std::uint64_t cells = 0;
    std::uint64_t filled = 0;
    std::uint64_t links = 0;
    std::uint64_t dois = 0;
    /// Paths, bare hosts, and texts with a link inside.
    std::uint64_t possibleLinks = 0;
    std::uint64_t weight = 0;
    bool hasLabels = false;
    /// Whether a quoted cell holds what looks like further records.
    bool swallowsRows = false;

    void add(const ColumnScore& other);
    bool isMostlyLinks() const { return links != 0 && links * 2 >= filled; }
    bool isMostlyDois() const { return dois != 0 && dois * 2 >= filled; }
};

/// At least one.
std::vector<ColumnScore> scoreColumns(const Part& part, const Work& work);

std::size_t bestLinkColumn(const std::vector<ColumnScore>& columns);

} // namespace linkrinse
