#pragma once

#include "core/base/Hash.h"
#include "core/load/Zip.h"
#include "core/markup/XmlParser.h"

namespace linkrinse {

struct Relationship {
    std::string id;
    /// The last word of its type, such as "worksheet".
    std::string type;
    /// An address outside the package, or else a path in it.
    std::string target;
};

/// Office keeps a link's fragment apart from it. Empty without an address: that is a place in the file itself.
std::string withFragment(std::string_view address, std::string_view fragment);

/// The XML parts of an Office or OpenDocument file.
class Package {
public:
    Package(const Zip& zip, const Work& work) : m_zip(zip), m_work(work) {}

    bool has(const QString& path) const { return m_zip.find(path) != nullptr; }
    /// Both throw a Failure that names the part if it is missing or damaged.
    Bytes load(const QString& path) const;
    void parse(const QString& path, XmlHandler&& handler, const Bytes& loaded = {}) const;

    std::vector<Relationship> relationshipsOf(const QString& path) const;
    /// Their targets by their ids.
    TextMap<std::string, std::string> targetsOf(const QString& path) const;

    /// The part that an Office file starts from, if its root element has this name; or empty.
    QString mainPart(std::string_view root) const;
    /// Whether it is an OpenDocument file or template of this kind, such as "text".
    bool isOpenDocument(std::string_view kind) const;
    /// Parses an OpenDocument file's content, and throws a Failure if it has a password.
    void parseContent(XmlHandler&& handler) const;

private:
    const Zip& m_zip;
    const Work& m_work;
};

} // namespace linkrinse
