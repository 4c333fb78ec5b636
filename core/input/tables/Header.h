#pragma once

#include "core/input/tables/TableLayout.h"
#include "core/text/Unicode.h"

namespace linkrinse {

/// One of the first records of a table.
struct Leading {
    std::uint64_t line;
    Cells cells;

    std::string_view at(std::size_t column) const
    {
        return column < cells.size() ? trimPadding(cells[column]) : std::string_view();
    }
    std::size_t filled() const
    {
        return static_cast<std::size_t>(
            std::ranges::count_if(cells, [](std::string_view cell) { return !trimBlanks(cell).empty(); }));
    }
};

std::vector<Leading> leadingRecords(const std::vector<Block>& blocks);

struct Header {
    /// Null if the table has none.
    const Leading* record;
    std::uint64_t firstDataLine;
};

/// Tells the header from the titles above it and the data below, in any language.
Header findHeader(const std::vector<Leading>& records, std::size_t linkColumn);

} // namespace linkrinse
