#pragma once

#include "core/text/Ascii.h"

#include <vector>

namespace linkrinse {

struct Cell {
    enum class Kind : std::uint8_t {
        Plain,
        Quoted,
        Hyperlink,      ///< Its text is the target.
        ComputedLink,   ///< A hyperlink whose target only a spreadsheet can work out. Its text is the formula.
        UnsavedFormula, ///< One that has never been calculated. Its text is the formula.
    };

    std::string_view text;
    Kind kind = Kind::Plain;
    /// In a text file, the cell as it stands there, inside its quotes. In a workbook, its label.
    std::string_view written;

    bool isFormula() const { return kind >= Kind::ComputedLink; }
    std::string_view shown() const { return kind >= Kind::Hyperlink ? written : text; }
    bool isBlank() const { return kBlank.covers(text); }
};

using Cells = std::vector<Cell>;

/// Whether the record is a "# comment" line, as analytics exports start with.
inline bool isComment(const Cells& cells)
{
    const std::string_view first = cells.front().text;
    if (!first.starts_with('#') || isOneOf(first, {"#N/A", "#REF!", "#VALUE!", "#NAME?"})) {
        return false;
    }
    return first.starts_with("# ") ||
           std::all_of(cells.begin() + 1, cells.end(), [](const Cell& cell) { return cell.text.empty(); });
}

} // namespace linkrinse
