#pragma once

#include "core/load/ByteStream.h"

#include <QHash>

#include <optional>
#include <vector>

struct zip;

namespace linkrinse {

inline bool isZip(std::string_view head)
{
    return head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06");
}

/// A zip file in memory, which must outlive it. All of it throws a Failure where the file is damaged.
class Zip {
public:
    struct Member {
        QString name;
        std::uint64_t index;
    };

    Zip(std::string_view packed, const Work& work);

    /// Its files, without folders.
    const std::vector<Member>& members() const { return m_members; }
    /// Null if there is none of that name, in any letter case.
    const Member* find(const QString& name) const;

    /// A member that is encrypted, or packed in a rare way, is refused as no list.
    Bytes unpack(const Member& member) const;
    /// The first few thousand bytes of the member of that name; empty if there is none.
    ByteBuffer headOf(const QString& name) const;

private:
    std::unique_ptr<ByteStream> open(const Member& member) const;

    const Work& m_work;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    std::vector<Member> m_members;
    QHash<QString, std::size_t> m_byName;
    /// Sizes in the directory may be lies, and a member may be asked for many times.
    mutable std::uint64_t m_unpackedBytes = 0;
};

} // namespace linkrinse
