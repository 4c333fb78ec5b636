#pragma once

#include "core/input/Cell.h"
#include "core/text/Lines.h"

#include <forward_list>

namespace linkrinse {

/// Holds the texts of cells that differ from their source, because a quote is doubled there.
using CellCopies = std::forward_list<std::string>;

/// Walks through the records of CSV and its kin, by RFC 4180, leaving the cells where they stand.
/// A stray quote spoils at most its own line.
class DelimitedCursor {
public:
    DelimitedCursor(std::string_view text, char separator, std::size_t from = 0)
        : m_text(text), m_separator(separator), m_lines(text, from)
    {
    }

    bool atEnd() const { return m_lines.atEnd(); }
    std::size_t position() const { return m_lines.position(); }

    void next(Cells& cells, CellCopies& copies);

private:
    void splitPlain(std::string_view line, Cells& cells) const;
    std::size_t splitStrictly(std::string_view rest, std::string_view line, Cells& cells, CellCopies& copies) const;
    void splitDamaged(std::string_view line, Cells& cells, CellCopies& copies) const;
    std::size_t skipSpaces(std::string_view text, std::size_t from) const;
    bool endsCell(std::string_view text, std::size_t position) const;

    std::string_view m_text;
    char m_separator;
    LineCursor m_lines;
};

} // namespace linkrinse
