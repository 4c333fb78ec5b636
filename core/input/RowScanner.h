#pragma once

#include "core/input/Input.h"
#include "core/input/lines/LineLinks.h"

namespace linkrinse {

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
    void scanRecord(const TableLayout& table, const char* record, std::uint64_t line);
    bool mayBeCutShort(const TableLayout& table);

    LineLinks m_lineLinks;
    std::vector<SourceRow> m_rows;
    std::vector<std::string_view> m_cells;
};

} // namespace linkrinse
