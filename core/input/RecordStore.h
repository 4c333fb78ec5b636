#pragma once

#include "core/base/Arena.h"
#include "core/base/Work.h"
#include "core/input/Records.h"

namespace linkrinse {

/// Collects the blocks of a table or a document, in order, and holds them to the limits.
class RecordStore {
public:
    explicit RecordStore(const Work& work) : m_work(work) {}

    /// Copies records to where they will stay. Thread-safe.
    std::string_view keep(std::string_view records) { return m_arena->keep(records); }
    /// Adds kept records that cover the next `lineCount` lines.
    void addBlock(std::string_view kept, std::uint64_t lineCount);

    /// For a reader that makes records one by one: ends the one in `writer()`, which stands on
    /// `line`, counted from 1 and later than the one before.
    RecordWriter& writer() { return m_writer; }
    void endRecord(std::uint64_t line);
    /// A record of one cell, on the next line. A blank link is passed over.
    void addLink(std::string_view link);

    std::vector<Block>& blocks();
    Bytes storage() const { return {{}, m_arena}; }

private:
    void flush();

    const Work& m_work;
    std::shared_ptr<Arena> m_arena = std::make_shared<Arena>();
    std::vector<Block> m_blocks;
    RecordWriter m_writer;
    std::uint64_t m_nextLine = 1;
    std::uint64_t m_pendingLines = 0;
    std::uint64_t m_records = 0;
};

} // namespace linkrinse
