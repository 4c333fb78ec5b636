#include "core/load/Zip.h"

#include "core/text/Unicode.h"

#include <zip.h>

namespace linkrinse {
namespace {

[[noreturn]] void fail(int code)
{
    if (code == ZIP_ER_MEMORY) {
        throw std::bad_alloc();
    }
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP) {
        refuseAsNoList({"encrypted", Wording::tr("It has a password; unpack it first.")});
    }
    if (code == ZIP_ER_COMPNOTSUPP) {
        refuseAsNoList({"rare-packing", Wording::tr("It is packed in a rare way; unpack it first.")});
    }
    refuse({"damaged-archive", code == ZIP_ER_CRC
                                   ? Wording::tr("It cannot be unpacked: its checksum is wrong, so it is damaged.")
                                   : Wording::tr("It cannot be unpacked: it is damaged or cut short.")});
}

zip_t* openInMemory(std::string_view packed)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(packed.data(), packed.size(), 0, &error);
    zip_t* opened = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    const int code = zip_error_code_zip(&error);
    zip_error_fini(&error);
    if (opened == nullptr) {
        zip_source_free(source);
        fail(code);
    }
    return opened;
}

class MemberStream : public ByteStream {
public:
    MemberStream(zip_t* archive, std::uint64_t index) : m_file(zip_fopen_index(archive, index, 0), zip_fclose)
    {
        if (!m_file) {
            fail(zip_error_code_zip(zip_get_error(archive)));
        }
    }

    std::size_t read(char* buffer, std::size_t size) override
    {
        const zip_int64_t count = zip_fread(m_file.get(), buffer, size);
        if (count < 0) {
            fail(zip_error_code_zip(zip_file_get_error(m_file.get())));
        }
        return static_cast<std::size_t>(count);
    }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
};

} // namespace

Zip::Zip(std::string_view packed, const Work& work) : m_work(work), m_zip(openInMemory(packed), zip_discard)
{
    std::uint64_t declared = 0;
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(m_zip.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        if (zip_stat_index(m_zip.get(), index, 0, &facts) != 0) {
            fail(zip_error_code_zip(zip_get_error(m_zip.get())));
        }
        work.limits.checkBytes(facts.size);
        work.limits.checkBytes(declared += facts.size);
        // Some Windows programs write their own slashes.
        if (const QString name = QString::fromUtf8(facts.name).replace(u'\\', u'/'); !name.endsWith(u'/')) {
            m_byName.insert(name.toCaseFolded(), m_members.size());
            m_members.push_back({name, index});
        }
    }
}

const Zip::Member* Zip::find(const QString& name) const
{
    const auto found = m_byName.constFind(name.toCaseFolded());
    return found != m_byName.constEnd() ? &m_members[*found] : nullptr;
}

std::unique_ptr<ByteStream> Zip::open(const Member& member) const
{
    return std::make_unique<MemberStream>(m_zip.get(), member.index);
}

Bytes Zip::unpack(const Member& member) const
{
    std::unique_ptr<ByteStream> stream;
    Bytes bytes = readMeasured([&]() -> ByteStream& { return *(stream = open(member)); }, m_work);
    m_work.limits.checkBytes(m_unpackedBytes += bytes.view.size());
    return bytes;
}

ByteBuffer Zip::headOf(const QString& name) const
{
    ByteBuffer head;
    if (const Member* member = find(name)) {
        open(*member)->readSome(head, 4096);
    }
    return head;
}

} // namespace linkrinse
