#pragma once

#include "core/input/Input.h"
#include "core/input/ReadOptions.h"
#include "core/load/FileStream.h"
#include "core/load/Source.h"
#include "core/load/Unpacked.h"
#include "core/text/Encoding.h"

#include <optional>

namespace linkrinse {

/// Gives a source's blocks as they arrive. Lines and prose are never held whole, so memory stays
/// flat and a line is answered before the next is written. Other formats are read first.
class BlockStream {
public:
    enum class Purpose : std::uint8_t {
        LineForLine,
        /// For output that is held to the limits on a list. Only a plain file that is well within them
        /// is streamed, so that a refusal comes quickly and before any output.
        WholeList,
    };

    BlockStream(const std::vector<Source>& sources, const ReadOptions& options, Purpose purpose, const Work& work);
    BlockStream(std::shared_ptr<const Input> input, const Work& work) : m_work(work), m_input(std::move(input)) {}

    /// The block may point into `storage`. Returns nothing at the end.
    std::optional<Block> next(ByteBuffer& storage);

    /// What was read; for a streamed source, its one part and no blocks.
    const Input& input() const { return *m_input; }
    /// All of them only once the last block has been taken.
    std::vector<Diagnostic> warnings() const;

private:
    void open(const Source& source, const ReadOptions& options);
    void verifyChecksum();
    void readMore(ByteBuffer& text);
    std::size_t takeableLength(ByteBuffer& text, std::size_t searched);

    const Work& m_work;
    Purpose m_purpose = Purpose::LineForLine;
    std::shared_ptr<const Input> m_input;
    std::size_t m_nextBlock = 0;

    std::optional<FileStream> m_file;
    std::optional<Unpacked> m_stream;
    std::optional<Decoder> m_decoder;
    /// The first lines of a source that is taken for lines unseen, for a look at the end.
    std::optional<ByteBuffer> m_unseenHead;

    ByteBuffer m_raw;
    ByteBuffer m_unfinished;
    std::uint64_t m_line = 1;
    std::uint64_t m_bytesRead = 0;
    bool m_atStart = true;
    bool m_ended = false;
    bool m_afterReturn = false;
};

} // namespace linkrinse
