#pragma once

#include "core/input/Input.h"

namespace linkrinse {

// Tables and documents are kept as records, packed end to end:
//   line (4 bytes, counted from the block's first), size (4 bytes), cells
// A cell is its length, in one byte or in 0xFF and four more, and its text.

constexpr std::size_t kRecordHeaderBytes = 8;
constexpr unsigned char kLongCell = 0xFF;

/// In a workbook's cell, stands between a hyperlink and the label shown for it. XML cannot hold it.
constexpr char kLabelMark = '\x1F';

inline std::uint32_t numberAt(const char* bytes)
{
    std::uint32_t value = 0;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

class CellCursor {
public:
    explicit CellCursor(const char* record) : m_next(record + kRecordHeaderBytes), m_end(m_next + numberAt(record + 4))
    {
    }

    bool atEnd() const { return m_next == m_end; }
    const char* endOfRecord() const { return m_end; }

    /// Past the last cell, gives empty ones.
    std::string_view next()
    {
        if (atEnd()) {
            return {m_end, m_end};
        }
        std::size_t size = static_cast<unsigned char>(*m_next++);
        if (size == kLongCell) {
            size = numberAt(std::exchange(m_next, m_next + 4));
        }
        return {std::exchange(m_next, m_next + size), size};
    }

private:
    const char* m_next;
    const char* m_end;
};

inline void readCells(const char* record, std::vector<std::string_view>& cells)
{
    cells.clear();
    for (CellCursor cursor(record); !cursor.atEnd();) {
        cells.push_back(cursor.next());
    }
}

/// Calls `visit(record, line)` for each record of the block.
template <class Visit>
void forEachRecord(const Block& block, Visit visit)
{
    const char* end = block.bytes.data() + block.bytes.size();
    for (const char* record = block.bytes.data(); record != end; record = CellCursor(record).endOfRecord()) {
        visit(record, block.firstLine + numberAt(record));
    }
}

class RecordWriter {
public:
    void addCell(std::string_view text)
    {
        if (m_out.size() == m_start) {
            m_out.extend(kRecordHeaderBytes);
        }
        m_out.append(static_cast<char>(std::min<std::size_t>(text.size(), kLongCell)));
        if (text.size() >= kLongCell) {
            store(m_out.extend(4), text.size());
        }
        m_out.append(text);
        m_hasText = m_hasText || !kBlank.covers(text);
    }

    /// A record without text is dropped.
    void endRecord(std::uint64_t line)
    {
        if (m_hasText) {
            store(m_out.data() + m_start, line);
            store(m_out.data() + m_start + 4, m_out.size() - m_start - kRecordHeaderBytes);
            m_start = m_out.size();
        }
        abandonRecord();
    }

    void abandonRecord()
    {
        m_out.truncate(m_start);
        m_hasText = false;
    }

    std::string_view records() const { return m_out.view().substr(0, m_start); }
    void clear()
    {
        m_start = 0;
        abandonRecord();
    }

private:
    static void store(char* place, std::uint64_t value)
    {
        const auto narrow = static_cast<std::uint32_t>(value);
        std::memcpy(place, &narrow, sizeof narrow);
    }

    ByteBuffer m_out;
    std::size_t m_start = 0;
    bool m_hasText = false;
};

} // namespace linkrinse
