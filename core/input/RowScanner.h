#pragma once

#include "core/input/Input.h"
#include "core/scan/LineLinks.h"

namespace linkrinse {

/// A row before it is cleaned.
struct SourceRow {
    std::string_view text;
    Origin origin = Origin::Line;
    std::uint64_t line = 0;
    /// The table record it came from, or null.
    const char* record = nullptr;
};

inline Candidate candidateOf(std::string_view text, Origin origin, const Part& part)
{
    return {text, origin, part.base ? &part.base->url() : nullptr};
}

/// Turns a block of any format into rows. It belongs to one thread.
class RowScanner {
public:
    /// Valid until the next call.
    const std::vector<SourceRow>& scan(const Block& block);

private:
    void scanLines(const Block& block);
    void addRows(std::string_view text, SourceRow place);
    void scanRecord(const TableLayout& table, const char* record, std::uint64_t line);
    bool mayBeCutShort(const TableLayout& table);

    LineLinks m_lineLinks;
    std::vector<SourceRow> m_rows;
    std::vector<std::string_view> m_cells;
};

} // namespace linkrinse
