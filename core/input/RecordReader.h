#pragma once

#include "core/input/Delimited.h"
#include "core/input/Input.h"
#include "core/input/Records.h"

namespace linkrinse {

/// Gives the cells of records, whether they are packed or stand in the source's text. It belongs to
/// one thread. The cells' texts live until forget().
class RecordReader {
public:
    const Cells& read(const Part& part, const char* record)
    {
        if (part.packedRecords) {
            unpackRecord(record, m_cells);
        } else {
            const std::string_view text = part.text.view;
            DelimitedCursor(text, part.table.separator, static_cast<std::size_t>(record - text.data()))
                .next(m_cells, m_copies);
        }
        return m_cells;
    }

    /// Calls `visit(record, line, cells)` for each record of the block that is not blank.
    template <class Visit>
    void forEach(const Part& part, const Block& block, Visit visit)
    {
        const char* start = block.bytes.data();
        if (part.packedRecords) {
            for (const char* record = start; record != start + block.bytes.size(); record = endOfRecord(record)) {
                visit(record, block.firstLine + lineOfRecord(record), read(part, record));
            }
            return;
        }
        std::uint64_t line = block.firstLine;
        for (DelimitedCursor cursor(block.bytes, part.table.separator); !cursor.atEnd(); ++line) {
            const char* record = start + cursor.position();
            cursor.next(m_cells, m_copies);
            if (!std::ranges::all_of(m_cells, &Cell::isBlank)) {
                visit(record, line, std::as_const(m_cells));
            }
        }
    }

    void forget() { m_copies.clear(); }

private:
    Cells m_cells;
    CellCopies m_copies;
};

} // namespace linkrinse
