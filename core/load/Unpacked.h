#pragma once

#include "core/load/ByteStream.h"

#include <vector>

namespace linkrinse {

/// A file's name and content. For one that is being streamed, the content is only its head.
struct File {
    QString name;
    Bytes bytes;
    /// How many archives were opened to get at it.
    int packings = 0;
    /// Whether it lies in a zip or a mail.
    bool isMember = false;
};

/// Throws a Failure if the file is an archive that lies too deep in others.
void checkPackings(const File& file);

/// A stream with all its layers of gzip taken off. Everything that is read comes through here.
class Unpacked : public ByteStream {
public:
    /// `file` gives the name and the packings so far.
    Unpacked(ByteStream& packed, File file);

    /// The unpacked file, with a head of at least this size unless it ends first. Call it before read().
    File withHead(std::size_t size);
    /// The same with enough for any signature, but waiting for no more than a line: its writer may be waiting too.
    File withSignature();

    std::size_t read(char* buffer, std::size_t size) override;

private:
    bool extendHead();

    ByteStream* m_stream;
    std::vector<std::unique_ptr<ByteStream>> m_layers;
    File m_file;
    ByteBuffer m_head;
    std::size_t m_headRead = 0;
    bool m_ended = false;
};

/// The same for a file in memory, which is not copied if it is not packed.
File unpack(const File& file, const Work& work);

} // namespace linkrinse
