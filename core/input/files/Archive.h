#pragma once

#include "core/input/files/ByteStream.h"

#include <functional>

struct archive;

namespace linkrinse {

inline bool isGzip(std::string_view head)
{
    return head.starts_with("\x1F\x8B");
}

inline bool isZip(std::string_view head)
{
    return head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06");
}

/// "sitemap.xml" for "sitemap.xml.gz".
QString nameInsideGzip(const QString& name);

/// The unpacked bytes of gzip data, or of one zip entry after another.
class ArchiveStream : public ByteStream {
public:
    struct Entry {
        QString name;
        /// As the archive declares it, which may be a lie.
        std::uint64_t size;
    };

    static std::unique_ptr<ArchiveStream> gzip(ByteStream& packed);
    static std::unique_ptr<ArchiveStream> zip(std::string_view packed);

    /// Moves to the next file.
    std::optional<Entry> nextEntry();
    std::size_t read(char* buffer, std::size_t size) override;

private:
    ArchiveStream();
    void check(long status) const;

    ByteStream* m_packed = nullptr;
    ByteBuffer m_buffer;
    std::exception_ptr m_readError;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

/// Unpacks into memory what `open` gives, which it may call twice: a large stream is measured before
/// it is kept, so that one past the limit is refused without filling memory first.
ByteBuffer unpack(const std::function<ByteStream&()>& open, std::uint64_t bytesSoFar, const Work& work);

/// A zip file in memory.
class Zip {
public:
    Zip(std::string_view packed, std::uint64_t bytesSoFar, const Work& work);

    const std::vector<ArchiveStream::Entry>& entries() const { return m_entries; }
    std::optional<std::size_t> find(const QString& name) const;
    ByteBuffer unpackEntry(std::size_t index);

private:
    std::string_view m_packed;
    std::uint64_t m_bytesSoFar;
    const Work& m_work;
    std::vector<ArchiveStream::Entry> m_entries;
    std::unique_ptr<ArchiveStream> m_stream;
    std::size_t m_nextIndex = 0;
};

} // namespace linkrinse
