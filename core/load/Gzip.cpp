#include "core/load/Gzip.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace linkrinse {
namespace {

constexpr int kGzipOnly = 16;

[[noreturn]] void refuseDamaged(const QString& cause)
{
    refuse({"damaged-archive", Wording::tr("It cannot be unpacked: %1.").arg(cause)});
}

class GzipStream : public ByteStream {
public:
    GzipStream(ByteBuffer head, ByteStream& rest) : m_buffer(std::move(head)), m_unread(m_buffer.view()), m_rest(rest)
    {
        if (inflateInit2(&m_zlib, MAX_WBITS + kGzipOnly) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~GzipStream() override { inflateEnd(&m_zlib); }

    std::size_t read(char* buffer, std::size_t size) override
    {
        m_zlib.next_out = reinterpret_cast<Bytef*>(buffer);
        m_zlib.avail_out = static_cast<uInt>(size);
        while (m_zlib.avail_out == size && findInput()) {
            inflateSome();
        }
        return size - m_zlib.avail_out;
    }

private:
    /// Files may be joined end to end, and tapes pad them with zeros.
    bool findInput()
    {
        while (true) {
            m_unread.remove_prefix(m_inMember ? 0 : std::min(m_unread.size(), m_unread.find_first_not_of('\0')));
            if (!m_unread.empty()) {
                return true;
            }
            m_buffer.clear();
            if (!m_rest.readSome(m_buffer, kMebibyte / 4)) {
                break;
            }
            m_unread = m_buffer.view();
        }
        if (m_inMember) {
            refuseDamaged(Wording::tr("it is cut short"));
        }
        return false;
    }

    void inflateSome()
    {
        m_zlib.next_in = reinterpret_cast<const Bytef*>(m_unread.data());
        m_zlib.avail_in = static_cast<uInt>(m_unread.size());
        const int status = inflate(&m_zlib, Z_NO_FLUSH);
        m_unread = lastBytes(m_unread, m_zlib.avail_in);
        m_inMember = status != Z_STREAM_END;
        if (status == Z_STREAM_END) {
            inflateReset(&m_zlib);
        } else if (status == Z_MEM_ERROR) {
            throw std::bad_alloc();
        } else if (status != Z_OK) {
            const std::string_view cause = m_zlib.msg != nullptr ? m_zlib.msg : "unknown fault";
            refuseDamaged(cause.contains("data check") ? Wording::tr("its checksum is wrong, so it is damaged")
                                                       : Wording::tr("it is damaged (%1)").arg(toQString(cause)));
        }
    }

    ByteBuffer m_buffer;
    std::string_view m_unread;
    ByteStream& m_rest;
    z_stream m_zlib{};
    bool m_inMember = true;
};

} // namespace

std::unique_ptr<ByteStream> gunzip(ByteBuffer head, ByteStream& rest)
{
    return std::make_unique<GzipStream>(std::move(head), rest);
}

void gzip(std::string_view bytes, const Sink& sink, const Work& work)
{
    z_stream zlib{};
    if (deflateInit2(&zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + kGzipOnly, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const auto end = qScopeGuard([&zlib] { deflateEnd(&zlib); });
    std::string packed(kMebibyte / 4, '\0');
    for (int status = Z_OK; status != Z_STREAM_END;) {
        work.checkStop();
        const std::string_view piece = bytes.substr(0, kMebibyte);
        zlib.next_in = reinterpret_cast<const Bytef*>(piece.data());
        zlib.avail_in = static_cast<uInt>(piece.size());
        zlib.next_out = reinterpret_cast<Bytef*>(packed.data());
        zlib.avail_out = static_cast<uInt>(packed.size());
        status = deflate(&zlib, piece.size() == bytes.size() ? Z_FINISH : Z_NO_FLUSH);
        bytes.remove_prefix(piece.size() - zlib.avail_in);
        sink(std::string_view(packed).substr(0, packed.size() - zlib.avail_out));
    }
}

} // namespace linkrinse
