#pragma once

#include "core/input/RowScanner.h"

#include <span>

namespace linkrinse {

// An entry is what goes when a row is taken out of its document: a line, a record, a bookmark or a
// sitemap's <url>.

enum class Entries : std::uint8_t { None, Lines, Records, Bookmarks, Sitemap };

Entries entriesOf(const Part& part);

/// The lines or the record that these rows of a list, a text or a table share, with its line end.
std::string_view linesOf(std::span<const SourceRow> rows, const Block& block);

/// The entry that holds just these rows; empty if they are in none, or in running text.
std::string_view entryOf(std::span<const SourceRow> rows, const Block& block, Entries entries);

} // namespace linkrinse
