#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"

#include <QFile>

namespace linkrinse {

class ByteStream {
public:
    ByteStream() = default;
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    /// Waits for at least one byte and returns what is there; 0 at the end. Throws a Failure.
    virtual std::size_t read(char* buffer, std::size_t size) = 0;

    /// Appends one read of at most `size` bytes, and returns whether there were any.
    bool readSome(ByteBuffer& out, std::size_t size);
    /// Appends until `out` holds `size` bytes, and returns false if the stream ended first.
    bool fill(ByteBuffer& out, std::size_t size);
    /// Appends all that is left, within the limit on a list's size.
    void readRest(ByteBuffer& out, const Work& work);
};

class MemoryStream : public ByteStream {
public:
    /// When its own bytes run out it goes on with `rest`, if there is one.
    explicit MemoryStream(std::string_view bytes, ByteStream* rest = nullptr) : m_bytes(bytes), m_rest(rest) {}
    std::size_t read(char* buffer, std::size_t size) override;

private:
    std::string_view m_bytes;
    ByteStream* m_rest;
};

/// A file, a pipe or standard input.
class FileStream : public ByteStream {
public:
    explicit FileStream(const Source& source);
    std::size_t read(char* buffer, std::size_t size) override;

    /// 0 where it is not known.
    std::uint64_t size() const { return m_file.isSequential() ? 0 : static_cast<std::uint64_t>(m_file.size()); }
    void seek(std::uint64_t position);

private:
    QFile m_file;
};

/// A copy of a source's bytes. Mapping the file instead would crash when someone cuts it short.
Bytes loadSource(const Source& source, std::uint64_t bytesSoFar, const Work& work);

} // namespace linkrinse
