#include "core/input/files/Archive.h"

#include "core/text/Unicode.h"

#include <archive.h>
#include <archive_entry.h>

namespace linkrinse {

QString nameInsideGzip(const QString& name)
{
    return name.endsWith(".gz"_L1, Qt::CaseInsensitive) ? name.chopped(3) : name;
}

ArchiveStream::ArchiveStream() : m_archive(archive_read_new(), archive_read_free) {}

std::unique_ptr<ArchiveStream> ArchiveStream::gzip(ByteStream& packed)
{
    std::unique_ptr<ArchiveStream> stream(new ArchiveStream);
    stream->m_packed = &packed;
    archive_read_support_filter_gzip(stream->m_archive.get());
    archive_read_support_format_raw(stream->m_archive.get());
    archive_read_support_format_empty(stream->m_archive.get());
    const auto readPacked = [](archive*, void* data, const void** buffer) -> la_ssize_t {
        auto& self = *static_cast<ArchiveStream*>(data);
        try {
            self.m_buffer.clear();
            self.m_packed->readSome(self.m_buffer, kMebibyte / 4);
        } catch (...) {
            self.m_readError = std::current_exception();
            return ARCHIVE_FATAL;
        }
        *buffer = self.m_buffer.data();
        return static_cast<la_ssize_t>(self.m_buffer.size());
    };
    stream->check(archive_read_open(stream->m_archive.get(), stream.get(), nullptr, readPacked, nullptr));
    if (archive_filter_code(stream->m_archive.get(), 0) != ARCHIVE_FILTER_GZIP) {
        stream->check(ARCHIVE_FATAL);
    }
    if (!stream->nextEntry()) {
        stream->m_archive.reset();
    }
    return stream;
}

std::unique_ptr<ArchiveStream> ArchiveStream::zip(std::string_view packed)
{
    std::unique_ptr<ArchiveStream> stream(new ArchiveStream);
    archive_read_support_format_zip_seekable(stream->m_archive.get());
    stream->check(archive_read_open_memory(stream->m_archive.get(), packed.data(), packed.size()));
    return stream;
}

std::optional<ArchiveStream::Entry> ArchiveStream::nextEntry()
{
    archive_entry* entry = nullptr;
    do {
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        // A warning here means only that the name does not fit the locale.
        check(status == ARCHIVE_WARN ? ARCHIVE_OK : status);
    } while (archive_entry_filetype(entry) != AE_IFREG);
    const char* name = archive_entry_pathname(entry);
    return Entry{name != nullptr ? QString::fromUtf8(name) : Wording::tr("unnamed file"),
                 static_cast<std::uint64_t>(archive_entry_size(entry))};
}

std::size_t ArchiveStream::read(char* buffer, std::size_t size)
{
    const la_ssize_t count = m_archive ? archive_read_data(m_archive.get(), buffer, size) : 0;
    check(count);
    return static_cast<std::size_t>(count);
}

void ArchiveStream::check(long status) const
{
    if (m_readError) {
        std::rethrow_exception(m_readError);
    }
    if (status < 0) {
        const char* cause = archive_error_string(m_archive.get());
        throw Failure(Failure::Kind::Refused,
                      Wording::tr("It cannot be unpacked: %1.")
                          .arg(cause != nullptr ? printable(trimBlanks(cause)) : Wording::tr("it is damaged")));
    }
}

ByteBuffer unpack(const std::function<ByteStream&()>& open, std::uint64_t bytesSoFar, const Work& work)
{
    constexpr std::size_t kKeptUnmeasured = 512 * kMebibyte;
    ByteStream& stream = open();
    ByteBuffer bytes;
    std::uint64_t size = 0;
    for (std::size_t before = 0; stream.readSome(bytes, kMebibyte); before = bytes.size()) {
        size += bytes.size() - before;
        work.checkStop();
        work.limits.checkBytes(bytesSoFar + size);
        bytes.truncate(size > kKeptUnmeasured ? 0 : bytes.size());
    }
    if (size > kKeptUnmeasured) {
        bytes.reserve(size + kMebibyte);
        open().readRest(bytes, work);
    }
    // Reading asks for room in large steps, and an archive may hold thousands of small files.
    return size < kMebibyte ? ByteBuffer(bytes.view()) : std::move(bytes);
}

Zip::Zip(std::string_view packed, std::uint64_t bytesSoFar, const Work& work)
    : m_packed(packed), m_bytesSoFar(bytesSoFar), m_work(work)
{
    const std::unique_ptr<ArchiveStream> stream = ArchiveStream::zip(packed);
    while (std::optional<ArchiveStream::Entry> entry = stream->nextEntry()) {
        work.checkStop();
        work.limits.checkBytes(entry->size);
        work.limits.checkBytes(bytesSoFar += entry->size);
        m_entries.push_back(std::move(*entry));
    }
}

std::optional<std::size_t> Zip::find(const QString& name) const
{
    const auto found = std::ranges::find_if(m_entries, [&name](const ArchiveStream::Entry& entry) {
        return entry.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found != m_entries.end() ? std::optional(static_cast<std::size_t>(found - m_entries.begin())) : std::nullopt;
}

ByteBuffer Zip::unpackEntry(std::size_t index)
{
    const auto open = [&]() -> ByteStream& {
        if (!m_stream || m_nextIndex > index) {
            m_stream = ArchiveStream::zip(m_packed);
            m_nextIndex = 0;
        }
        for (; m_nextIndex <= index; ++m_nextIndex) {
            m_stream->nextEntry();
        }
        return *m_stream;
    };
    ByteBuffer bytes = unpack(open, m_bytesSoFar, m_work);
    m_bytesSoFar += bytes.size();
    return bytes;
}

} // namespace linkrinse
