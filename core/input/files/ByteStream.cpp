#include "core/input/files/ByteStream.h"

#include "core/base/Files.h"
#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/text/Unicode.h"

#include <QFileInfo>
#include <qplatformdefs.h>

#include <cerrno>

namespace linkrinse {
namespace {

[[noreturn]] void failToRead(const QString& cause)
{
    throw Failure(Failure::Kind::Io, Wording::tr("Cannot read it: %1.").arg(cause));
}

/// Copying a file out of the system's cache is work for a core like any other.
ByteBuffer readInParallel(const Source& source, std::size_t size, const Work& work)
{
    // A whole large page each, so that two threads do not fault in the same one.
    const std::size_t step = 16 * work.chunkBytes;
    ByteBuffer bytes;
    char* data = bytes.extend(size);
    const auto readPiece = [&](FileStream& file, std::size_t index) {
        const std::size_t end = std::min(size, (index + 1) * step);
        file.seek(index * step);
        for (std::size_t position = index * step; position < end;) {
            const std::size_t count = file.read(data + position, end - position);
            if (count == 0) {
                failToRead(Wording::tr("it was cut short while it was being read"));
            }
            position += count;
        }
    };
    forEachInOrder<FileStream>((size + step - 1) / step, work, readPiece, [](FileStream&, std::size_t) {}, source);
    return bytes;
}

} // namespace

bool ByteStream::readSome(ByteBuffer& out, std::size_t size)
{
    const std::size_t before = out.size();
    const std::size_t count = read(out.extend(size), size);
    out.truncate(before + count);
    return count != 0;
}

bool ByteStream::fill(ByteBuffer& out, std::size_t size)
{
    while (out.size() < size) {
        if (!readSome(out, std::min(size - out.size(), kMebibyte))) {
            return false;
        }
    }
    return true;
}

void ByteStream::readRest(ByteBuffer& out, const Work& work)
{
    while (readSome(out, kMebibyte)) {
        work.checkStop();
        work.limits.checkBytes(out.size());
    }
}

std::size_t MemoryStream::read(char* buffer, std::size_t size)
{
    if (m_bytes.empty() && m_rest != nullptr) {
        return m_rest->read(buffer, size);
    }
    const std::size_t count = m_bytes.copy(buffer, size);
    m_bytes.remove_prefix(count);
    return count;
}

FileStream::FileStream(const Source& source) : m_file(source.path)
{
    constexpr QIODevice::OpenMode kMode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(source.kind == Source::Kind::StandardInput ? m_file.open(0, kMode) : m_file.open(kMode))) {
        failToRead(QFileInfo(source.path).isDir() ? Wording::tr("it is a folder") : m_file.errorString());
    }
    widenPipe(m_file.handle());
}

std::size_t FileStream::read(char* buffer, std::size_t size)
{
    // QFile::read() would wait for a full buffer, while a program at the other end waits for its answer.
    while (true) {
        const auto count = QT_READ(m_file.handle(), buffer, static_cast<unsigned>(std::min(size, 64 * kMebibyte)));
        if (count >= 0) {
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR) {
            failToRead(qt_error_string(errno));
        }
    }
}

void FileStream::seek(std::uint64_t position)
{
    if (QT_LSEEK(m_file.handle(), static_cast<QT_OFF_T>(position), SEEK_SET) < 0) {
        failToRead(qt_error_string(errno));
    }
}

Bytes loadSource(const Source& source, std::uint64_t bytesSoFar, const Work& work)
{
    if (source.kind == Source::Kind::Pasted || source.kind == Source::Kind::Arguments) {
        auto shared = std::make_shared<const QByteArray>(source.bytes);
        return {viewOf(*shared), shared};
    }
    FileStream file(source);
    work.limits.checkBytes(bytesSoFar + file.size());
    if (source.kind == Source::Kind::File && file.size() > work.chunkBytes) {
        return Bytes::owning(readInParallel(source, file.size(), work));
    }
    ByteBuffer bytes;
    file.readRest(bytes, work);
    return Bytes::owning(std::move(bytes));
}

} // namespace linkrinse
