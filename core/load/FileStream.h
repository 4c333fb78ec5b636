#pragma once

#include "core/load/ByteStream.h"

#include <QFile>

#include <mutex>

namespace linkrinse {

/// A file, a pipe or standard input, through one descriptor. A file ends where it did when it was
/// opened, even if our own output is being added to it.
class FileStream : public ByteStream {
public:
    /// An empty path is standard input.
    explicit FileStream(const QString& path);

    std::size_t read(char* buffer, std::size_t size) override;
    /// 0 for a pipe, which cannot be measured or rewound.
    std::uint64_t size() const { return m_size; }
    void rewind() { m_position = 0; }

    /// A copy of all the bytes, those read so far included. A mapping would crash when someone cuts the file short.
    Bytes readAll(const Work& work);
    /// Gives up readAll(), so that a pipe's bytes need not be remembered.
    void streamOnly();

private:
    std::size_t readAt(std::uint64_t position, char* buffer, std::size_t size);

    QFile m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_position = 0;
    bool m_remembers = true;
    ByteBuffer m_remembered;
    std::mutex m_seeking;
};

} // namespace linkrinse
