#include "core/load/Unpacked.h"

#include "core/load/Gzip.h"
#include "core/text/Ascii.h"

#include <optional>

namespace linkrinse {

void checkPackings(const File& file)
{
    // A zip of gzipped sitemaps is two deep; nothing ordinary is deeper than three.
    constexpr int kMostPackings = 3;
    if (file.packings >= kMostPackings) {
        refuse({"packed-too-deep", Wording::tr("It is packed too many times over; unpack it first.")});
    }
}

Unpacked::Unpacked(ByteStream& packed, File file) : m_stream(&packed), m_file(std::move(file))
{
    while (isGzip(withSignature().bytes.view)) {
        checkPackings(m_file);
        ++m_file.packings;
        m_file.name.chop(m_file.name.endsWith(".gz"_L1, Qt::CaseInsensitive) ? 3 : 0);
        m_stream = m_layers.emplace_back(gunzip(std::exchange(m_head, {}), *m_stream)).get();
        m_ended = false;
    }
}

bool Unpacked::extendHead()
{
    constexpr std::size_t kStep = std::size_t{64} << 10U;
    m_ended = m_ended || !m_stream->readSome(m_head, kStep);
    return !m_ended;
}

File Unpacked::withHead(std::size_t size)
{
    while (m_head.size() < size && extendHead()) {
    }
    return {m_file.name, {m_head.view(), nullptr}, m_file.packings, m_file.isMember};
}

File Unpacked::withSignature()
{
    constexpr std::size_t kLongestSignature = 8;
    while (m_head.size() < kLongestSignature && m_head.view().find_first_of(kLineEnds) == npos && extendHead()) {
    }
    return withHead(0);
}

std::size_t Unpacked::read(char* buffer, std::size_t size)
{
    if (m_headRead == m_head.size()) {
        return m_ended ? 0 : m_stream->read(buffer, size);
    }
    const std::size_t count = m_head.view().copy(buffer, size, m_headRead);
    m_headRead += count;
    return count;
}

File unpack(const File& file, const Work& work)
{
    if (!isGzip(file.bytes.view)) {
        return file;
    }
    std::optional<MemoryStream> packed;
    std::optional<Unpacked> stream;
    const Bytes bytes =
        readMeasured([&]() -> ByteStream& { return stream.emplace(packed.emplace(file.bytes.view), file); }, work);
    File unpacked = stream->withHead(0);
    unpacked.bytes = bytes;
    return unpacked;
}

} // namespace linkrinse
