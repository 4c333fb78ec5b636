#pragma once

#include "core/input/Input.h"

#include <optional>

namespace linkrinse {

/// What the start of a text says about whether it is a table.
struct TableGuess {
    /// From weakest to strongest.
    enum class Evidence {
        None,
        /// The lines are links with the same number of separators, and what follows reads as more link.
        Slight,
        /// The same, but what follows could be either.
        Ambiguous,
        /// The lines cannot be single links.
        Columns,
        Header,
    };

    Evidence evidence = Evidence::None;
    char separator = TableLayout::kNoSeparator;
    /// The first line that holds it.
    std::uint64_t firstLine = 0;
    /// Lines of nothing but links: a list written with commas.
    bool isListOfLinks = false;
};

/// `expected` says that the name or the user calls it a table, which lowers the bar.
TableGuess guessTable(std::string_view head, bool expected);

/// Removes Excel's "sep=;" line and returns its separator.
std::optional<char> takeSeparatorLine(std::string_view& text);

} // namespace linkrinse
