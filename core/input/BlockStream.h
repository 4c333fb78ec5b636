#pragma once

#include "core/input/files/Archive.h"
#include "core/text/Encoding.h"

namespace linkrinse {

/// Gives a source's blocks as they arrive. Lines and Text are never held whole, so memory stays
/// flat and a line is answered before the next is written. Other formats are read first.
class BlockStream {
public:
    BlockStream(const Source& source, const ReadOptions& options, const Work& work);
    BlockStream(std::shared_ptr<const Input> input, const Work& work) : m_work(work), m_input(std::move(input)) {}

    /// For output that is held to the limits on a list. A plain file that is well within them is
    /// streamed; anything else is read first, so that a refusal comes quickly and before any output.
    static std::unique_ptr<BlockStream> ofList(const std::vector<Source>& sources, const ReadOptions& options,
                                               const Work& work);

    /// The block may point into `storage`. Returns nothing at the end.
    std::optional<Block> next(ByteBuffer& storage);

    /// What was read; for a streamed source, its one part and no blocks.
    const Input& input() const { return *m_input; }

private:
    void open(const Source& source, const ReadOptions& options);
    bool readHead(bool wholeHead);
    void readMore(ByteBuffer& text);
    std::size_t takeableLength(ByteBuffer& text, std::size_t searched);

    const Work& m_work;
    QString m_name;
    std::shared_ptr<const Input> m_input;
    std::size_t m_nextBlock = 0;

    std::optional<FileStream> m_file;
    ByteBuffer m_packedHead;
    std::optional<MemoryStream> m_packed;
    std::unique_ptr<ArchiveStream> m_unpacked;
    ByteStream* m_stream = nullptr;
    std::optional<Decoder> m_decoder;

    ByteBuffer m_raw;
    ByteBuffer m_unfinished;
    std::uint64_t m_line = 1;
    std::uint64_t m_bytesRead = 0;
    bool m_keepsLongLines = false;
    bool m_ended = false;
    bool m_afterReturn = false;
};

} // namespace linkrinse
