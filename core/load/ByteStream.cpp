#include "core/load/ByteStream.h"

namespace linkrinse {

bool ByteStream::readSome(ByteBuffer& out, std::size_t size)
{
    const std::size_t before = out.size();
    const std::size_t count = read(out.extend(size), size);
    out.truncate(before + count);
    return count != 0;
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
    const std::size_t count = m_bytes.copy(buffer, size);
    m_bytes.remove_prefix(count);
    return count;
}

Bytes readMeasured(const std::function<ByteStream&()>& open, const Work& work)
{
    constexpr std::size_t kKeptUnmeasured = 512 * kMebibyte;
    // An archive may hold thousands of small files, so the steps start small.
    const auto stepAfter = [](std::uint64_t size) { return std::clamp<std::size_t>(size, 4096, kMebibyte); };
    ByteStream& stream = open();
    ByteBuffer bytes;
    std::uint64_t size = 0;
    for (std::size_t before = 0; stream.readSome(bytes, stepAfter(size)); before = bytes.size()) {
        size += bytes.size() - before;
        work.checkStop();
        work.limits.checkBytes(size);
        bytes.truncate(size > kKeptUnmeasured ? 0 : bytes.size());
    }
    if (size > kKeptUnmeasured) {
        bytes.reserve(size + kMebibyte);
        open().readRest(bytes, work);
    }
    return Bytes::owning(std::move(bytes));
}

} // namespace linkrinse
