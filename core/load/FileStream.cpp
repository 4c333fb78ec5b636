#include "core/load/FileStream.h"

#include "core/base/Files.h"
#include "core/base/Pipeline.h"

#include <QFileInfo>
#include <qplatformdefs.h>

#include <cerrno>

namespace linkrinse {
namespace {

[[noreturn]] void failToRead(const QString& cause)
{
    throw Failure(Failure::Kind::Io, Wording::tr("Cannot read it: %1.").arg(cause));
}

template <class Read>
std::size_t uninterrupted(Read read)
{
    while (true) {
        if (const auto count = read(); count >= 0) {
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR) {
            failToRead(qt_error_string(errno));
        }
    }
}

} // namespace

FileStream::FileStream(const QString& path) : m_file(path)
{
    constexpr QIODevice::OpenMode kMode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path.isEmpty() ? m_file.open(0, kMode) : m_file.open(kMode))) {
        failToRead(QFileInfo(path).isDir() ? Wording::tr("it is a folder") : m_file.errorString());
    }
    // Standard input may be a file that is partly read, and others may go on from where we stop.
    m_size = path.isEmpty() || m_file.isSequential() ? 0 : static_cast<std::uint64_t>(m_file.size());
    widenPipe(m_file.handle());
}

std::size_t FileStream::read(char* buffer, std::size_t size)
{
    if (m_size != 0) {
        const std::size_t count =
            m_position < m_size ? readAt(m_position, buffer, std::min<std::uint64_t>(size, m_size - m_position)) : 0;
        m_position += count;
        return count;
    }
    // QFile::read() would wait for a full buffer, while a program at the other end waits for its answer.
    const std::size_t count =
        uninterrupted([&] { return QT_READ(m_file.handle(), buffer, static_cast<unsigned>(size)); });
    m_remembered.append({buffer, m_remembers ? count : 0});
    return count;
}

std::size_t FileStream::readAt(std::uint64_t position, char* buffer, std::size_t size)
{
    const std::size_t count = uninterrupted([&] {
#ifdef Q_OS_UNIX
        return pread(m_file.handle(), buffer, size, static_cast<off_t>(position));
#else
        const std::scoped_lock lock(m_seeking);
        return m_file.seek(static_cast<qint64>(position)) ? m_file.read(buffer, static_cast<qint64>(size)) : -1;
#endif
    });
    if (count == 0) {
        failToRead(Wording::tr("it was cut short while it was being read"));
    }
    return count;
}

Bytes FileStream::readAll(const Work& work)
{
    ByteBuffer bytes = std::move(m_remembered);
    m_remembers = false;
    if (m_size == 0) {
        readRest(bytes, work);
        return Bytes::owning(std::move(bytes));
    }
    work.limits.checkBytes(m_size);
    // Copying out of the system's cache is work for all cores. A whole large page each, so that two
    // threads do not fault in the same one.
    const std::size_t step = 16 * work.chunkBytes;
    char* data = bytes.extend(m_size);
    forEachInParallel((m_size + step - 1) / step, work, [&](std::size_t index) {
        const std::size_t end = std::min<std::uint64_t>(m_size, (index + 1) * step);
        for (std::size_t position = index * step; position < end;) {
            position += readAt(position, data + position, end - position);
        }
    });
    return Bytes::owning(std::move(bytes));
}

void FileStream::streamOnly()
{
    m_remembers = false;
    m_remembered = {};
}

} // namespace linkrinse
