#include "core/markup/Package.h"

#include "core/text/Encoding.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"

#include <QDir>

namespace linkrinse {

std::string withFragment(std::string_view address, std::string_view fragment)
{
    std::string link(address);
    return address.empty() || fragment.empty() || address.contains('#') ? link : link.append("#").append(fragment);
}

Bytes Package::load(const QString& path) const
{
    const Zip::Member* member = m_zip.find(path);
    if (member == nullptr) {
        refuse({"damaged-document", Wording::tr("It is damaged: its part %1 is missing.").arg(printable(path))});
    }
    return m_zip.unpack(*member);
}

void Package::parse(const QString& path, XmlHandler&& handler, const Bytes& loaded) const
{
    const Bytes xml = loaded.owner ? loaded : load(path);
    try {
        parseXml({&xml.view, 1}, handler, m_work);
    } catch (const Failure& failure) {
        // No other way of reading would help with the file that holds it.
        Diagnostic diagnostic = failure.in(printable(path)).diagnostic();
        diagnostic.remedy = Remedy::None;
        throw Failure(failure.kind(), diagnostic);
    }
}

std::vector<Relationship> Package::relationshipsOf(const QString& path) const
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    const QString listing = folder + "_rels/"_L1 + path.mid(folder.size()) + ".rels"_L1;
    std::vector<Relationship> relationships;
    const auto add = [&](const XmlElement& element) {
        const std::string_view type = element.attribute("Type");
        std::string target(element.attribute("Target"));
        if (element.attribute("TargetMode") != "External" && !target.contains(':') && !target.starts_with('#')) {
            const QString inside = toQString(decoded(target));
            target = (inside.startsWith(u'/') ? inside.mid(1) : QDir::cleanPath(folder + inside)).toStdString();
        }
        relationships.push_back(
            {std::string(element.attribute("Id")), std::string(type.substr(type.rfind('/') + 1)), target});
    };
    if (has(listing)) {
        parse(listing, XmlVisitor([&add](const XmlElement& element) {
                  if (!element.attribute("Target").empty()) {
                      add(element);
                  }
              }));
    }
    return relationships;
}

TextMap<std::string, std::string> Package::targetsOf(const QString& path) const
{
    TextMap<std::string, std::string> targets;
    for (Relationship& relationship : relationshipsOf(path)) {
        targets[relationship.id] = std::move(relationship.target);
    }
    return targets;
}

QString Package::mainPart(std::string_view root) const
{
    const std::vector<Relationship> all = relationshipsOf({});
    const auto main = std::ranges::find(all, "officeDocument", &Relationship::type);
    const QString path = main != all.end() ? toQString(main->target) : u"xl/workbook.xml"_s;
    return firstTag(viewOf(toUtf8(toByteView(m_zip.headOf(path).view()).toByteArray()))) == root ? path : QString();
}

bool Package::isOpenDocument(std::string_view kind) const
{
    return m_zip.headOf(u"mimetype"_s).view().starts_with("application/vnd.oasis.opendocument." + std::string(kind));
}

void Package::parseContent(XmlHandler&& handler) const
{
    const QString manifest = u"META-INF/manifest.xml"_s;
    if (has(manifest) && load(manifest).view.contains(":encryption-data")) {
        refuseAsNoList({"encrypted", Wording::tr("It has a password; save a copy without one.")});
    }
    parse(u"content.xml"_s, std::move(handler));
}

} // namespace linkrinse
