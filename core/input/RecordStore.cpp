#include "core/input/RecordStore.h"

namespace linkrinse {

void RecordStore::addBlock(std::string_view kept, std::uint64_t lineCount)
{
    m_blocks.push_back({nullptr, kept, m_nextLine, lineCount});
    m_nextLine += lineCount;
    forEachRecord(m_blocks.back(), [this](const char*, std::uint64_t) { ++m_records; });
    // Title rows and the header are no rows; the exact count is checked in cleaning.
    constexpr std::uint64_t kLeeway = 100;
    m_work.limits.checkRows(m_records - std::min(m_records, kLeeway));
}

void RecordStore::endRecord(std::uint64_t line)
{
    m_pendingLines = std::max(m_pendingLines + 1, line + 1 - std::min(line, m_nextLine));
    m_writer.endRecord(m_pendingLines - 1);
    if (m_writer.records().size() >= m_work.chunkBytes) {
        flush();
    }
}

void RecordStore::addLink(std::string_view link)
{
    if (!trimBlanks(link).empty()) {
        m_writer.addCell(trimBlanks(link));
        endRecord(m_nextLine + m_pendingLines);
    }
}

std::vector<Block>& RecordStore::blocks()
{
    flush();
    return m_blocks;
}

void RecordStore::flush()
{
    if (m_pendingLines != 0) {
        addBlock(keep(m_writer.records()), std::exchange(m_pendingLines, 0));
        m_writer.clear();
    }
}

} // namespace linkrinse
