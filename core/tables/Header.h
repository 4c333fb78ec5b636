#pragma once

#include "core/input/RecordReader.h"
#include "core/text/Unicode.h"

namespace linkrinse {

/// One of the first records of a table.
struct Leading {
    std::uint64_t line;
    Cells cells;

    std::string_view at(std::size_t column) const
    {
        return column < cells.size() ? trimPadding(cells[column].text) : std::string_view();
    }
    std::size_t filled() const
    {
        return cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, &Cell::isBlank));
    }
};

/// They live as long as the reader remembers them.
std::vector<Leading> leadingRecords(const Part& part, RecordReader& reader);

struct Header {
    /// Null if the table has none.
    const Leading* record;
    std::uint64_t firstDataLine;
};

/// Tells the header from the titles above it and the data below, in any language.
Header findHeader(const std::vector<Leading>& records, std::size_t linkColumn);

} // namespace linkrinse
