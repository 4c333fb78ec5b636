#pragma once

#include "core/base/ByteBuffer.h"
#include "core/input/Cell.h"
#include "core/text/Escaping.h"
#include "core/url/LinkReader.h"

namespace linkrinse {

// What cannot be read from the source's own text is kept as records, packed end to end:
//   line (4 bytes, counted from the block's first), size (4 bytes), cells
// A cell is a text, or a mark for its kind and two texts. A text is its length, in one byte or in
// 0xFF and four more, and its bytes.

/// A link that a reader found in a document. It takes a record's first two cells.
struct DocumentLink {
    static constexpr std::size_t kCells = 2;

    std::string_view text;
    Origin origin = Origin::Href;
    /// Where the part's text has it; empty if not in one piece.
    std::string_view span;
    Escaping escaping = Escaping::None;
    /// A number in Part::ownBases, or 0.
    std::uint32_t base = 0;
    /// Where the text has what is shown for it, if that may repeat the address.
    std::string_view label;
};

class RecordWriter {
public:
    void addCell(const Cell& cell);
    void addLink(const DocumentLink& link);
    /// A record without text is dropped. Returns whether it was kept.
    bool endRecord(std::uint64_t line);

    std::string_view records() const { return m_out.view().substr(0, m_start); }
    void clear();

private:
    void addText(std::string_view text);

    ByteBuffer m_out;
    std::size_t m_start = 0;
    bool m_hasText = false;
};

std::uint32_t lineOfRecord(const char* record);
const char* endOfRecord(const char* record);
void unpackRecord(const char* record, Cells& cells);
DocumentLink linkOfRecord(const char* record);

} // namespace linkrinse
