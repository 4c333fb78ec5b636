#pragma once

#include "core/base/Work.h"
#include "core/input/Records.h"
#include "core/scan/Likeness.h"

namespace linkrinse {

using Cells = std::vector<std::string_view>;

/// Whether the record is a "# comment" line, as analytics exports start with.
inline bool isComment(const Cells& cells)
{
    const std::string_view first = cells.front();
    if (!first.starts_with('#') || (first.size() > 1 && isOneOf(first, {"#N/A", "#REF!", "#VALUE!", "#NAME?"}))) {
        return false;
    }
    return first.starts_with("# ") ||
           std::all_of(cells.begin() + 1, cells.end(), [](std::string_view cell) { return cell.empty(); });
}

/// The most frequent of the widths and how often it occurs; the wider one on a tie.
std::pair<std::size_t, std::size_t> commonestWidth(const std::vector<std::size_t>& widths);

/// How much of a table is links.
struct LinkShare {
    std::uint64_t records = 0;
    /// The cells of the link column that are whole links, and those that only may be or hold one.
    std::uint64_t links = 0;
    std::uint64_t possibleLinks = 0;
};

/// Finds the link column, the header and the first row of data, and warns of what is in doubt.
LinkShare findLayout(const std::vector<Block>& blocks, Part& part, const Work& work);

bool hasColumn(const QString& choice, const TableLayout& table);

/// Overrules the link column, unless `choice` is empty. Throws a Failure if there is no such column.
void chooseColumn(const QString& choice, TableLayout& table);

} // namespace linkrinse
