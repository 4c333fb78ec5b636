#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"

namespace linkrinse {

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
LinkShare findLayout(Part& part, const Work& work);

bool hasColumns(const QStringList& choices, const TableLayout& table);

/// Overrules the link column, unless there are no choices. Throws a Failure if one names no column.
void chooseColumns(const QStringList& choices, Part& part);

} // namespace linkrinse
