#include "core/base/Files.h"

#include "core/base/Failure.h"
#include "core/base/Limits.h"
#include "core/base/Wording.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>
#include <optional>

#ifdef __linux__
#include <fcntl.h>
#endif

namespace linkrinse {
namespace {

constexpr QIODevice::OpenMode kDirectly = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// Opening one of these by its name would start again at the beginning of a file that the shell appends to.
std::optional<int> descriptorNamed(const QString& path)
{
    if (path == "/dev/stdout"_L1 || path == "/dev/stderr"_L1) {
        return path == "/dev/stdout"_L1 ? 1 : 2;
    }
    bool isNumber = false;
    const int descriptor = path.section(u'/', -1).toInt(&isNumber);
    const QString folder = path.section(u'/', 0, -2);
    return isNumber && (folder == "/dev/fd"_L1 || folder == "/proc/self/fd"_L1) ? std::optional(descriptor)
                                                                                : std::nullopt;
}

} // namespace

QByteArray readSmallFile(const QString& path)
{
    constexpr qint64 kMostBytes = 32 * kMebibyte;
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        bytes = file.read(file.size() > 0 ? std::min(file.size(), kMostBytes + 1) : kMostBytes + 1);
    }
    if (file.error() != QFile::NoError) {
        throw Failure(Failure::Kind::Io, Wording::tr("Cannot read %1: %2.").arg(name, file.errorString()));
    }
    if (bytes.size() > kMostBytes) {
        throw Failure(Failure::Kind::Refused,
                      Wording::tr("%1 is larger than the limit of 32 MiB for profiles and rule files.").arg(name));
    }
    return bytes;
}

OutputFile::OutputFile(const QString& path) : m_path(path)
{
    bool opened = false;
    if (const std::optional<int> descriptor = path.isEmpty() ? 1 : descriptorNamed(path)) {
        auto file = std::make_unique<QFile>();
        opened = file->open(*descriptor, kDirectly);
        m_device = std::move(file);
        widenPipe(*descriptor);
    } else {
        const QFileInfo existing(path);
        m_device = existing.exists() && !existing.isFile() ? std::unique_ptr<QFileDevice>(std::make_unique<QFile>(path))
                                                           : std::make_unique<QSaveFile>(path);
        opened = m_device->open(kDirectly);
    }
    if (!opened) {
        fail();
    }
}

bool OutputFile::wouldReplace(const QString& path) const
{
    std::error_code unknown;
    return qobject_cast<QSaveFile*>(m_device.get()) != nullptr &&
           std::filesystem::equivalent(QFileInfo(m_device->fileName()).filesystemFilePath(),
                                       QFileInfo(path).filesystemFilePath(), unknown);
}

void OutputFile::write(std::string_view bytes)
{
    // A short write reports no cause; the write of the rest does.
    while (!bytes.empty()) {
        errno = 0;
        const qint64 written = m_device->write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0) {
            fail();
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::seek(std::uint64_t position)
{
    if (m_device->isSequential()) {
        throw Failure(Failure::Kind::Io,
                      Wording::tr("Cannot write %1: it must be a regular file.").arg(QDir::toNativeSeparators(m_path)));
    }
    if (!m_device->seek(static_cast<qint64>(position))) {
        fail();
    }
}

void OutputFile::commit()
{
    // QSaveFile::commit() can succeed after a failed flush, so the flush is checked by itself.
    auto* saved = qobject_cast<QSaveFile*>(m_device.get());
    if (!m_device->flush() || (saved != nullptr && !saved->commit())) {
        fail();
    }
}

void OutputFile::fail() const
{
    const Failure::Kind kind = errno == EPIPE ? Failure::Kind::PipeClosed : Failure::Kind::Io;
    const QString name = m_path.isEmpty() ? Wording::tr("standard output") : QDir::toNativeSeparators(m_path);
    throw Failure(kind, Wording::tr("Cannot write %1: %2.").arg(name, m_device->errorString()));
}

void writeWholeFile(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QString withoutFileType(const QString& path)
{
    const QString unpacked = path.chopped(path.endsWith(".gz"_L1) ? 3 : 0);
    const QString type = QFileInfo(unpacked).suffix();
    return unpacked.chopped(type.isEmpty() ? 0 : type.size() + 1);
}

void widenPipe([[maybe_unused]] int descriptor)
{
#ifdef __linux__
    fcntl(descriptor, F_SETPIPE_SZ, static_cast<int>(kMebibyte));
#endif
}

} // namespace linkrinse
