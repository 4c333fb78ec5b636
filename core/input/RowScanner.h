#pragma once

#include "core/input/RecordReader.h"
#include "core/scan/LineLinks.h"

namespace linkrinse {

/// A row before it is cleaned.
struct SourceRow {
    std::string_view text;
    Origin origin = Origin::Line;
    Escaping escaping = Escaping::None;
    /// Whether the text lives only until the scanner's next call, and not as long as the block.
    bool isTransient = false;
    std::uint64_t line = 0;
    /// Where the part's text has it. Empty in a workbook or a mail, or where tags cut it in pieces.
    std::string_view span;
    /// The record it came from, or null.
    const char* record = nullptr;
};

/// The part of the row's span that is its link, without padding, quotes, label or note.
std::string_view spanOfLink(const SourceRow& row);

inline Candidate candidateOf(std::string_view text, Origin origin, const Part& part, const char* record)
{
    const std::uint32_t own = part.ownBases.empty() ? 0 : linkOfRecord(record).base;
    const BaseAddress* base = own != 0 ? part.ownBases[own - 1].get() : part.base.get();
    return {text, origin, base != nullptr ? &base->url() : nullptr};
}

inline Candidate candidateOf(const SourceRow& row, const Part& part)
{
    return candidateOf(row.text, row.origin, part, row.record);
}

/// Turns a block of any shape into rows. It belongs to one thread.
class RowScanner {
public:
    /// Valid until the next call.
    const std::vector<SourceRow>& scan(const Part& part, const Block& block);
    const std::vector<SourceRow>& scan(const Block& block) { return scan(*block.part, block); }

private:
    void scanLines(Shape shape, const Block& block);
    void apply(const BlockEdits& edits);
    void scanLinks(const Block& block);
    void scanRecord(const Part& part, const Cells& cells, const SourceRow& place);
    void scanCell(const Part& part, const Cell& cell, SourceRow place);

    LineLinks m_lineLinks;
    RecordReader m_records;
    std::vector<SourceRow> m_rows;
};

} // namespace linkrinse
