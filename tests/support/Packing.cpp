#include "tests/support/Packing.h"

#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

namespace linkrinse::test {
namespace {

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

quint32 checksumOf(const QByteArray& bytes)
{
    return static_cast<quint32>(
        crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()), static_cast<uInt>(bytes.size())));
}

quint32 sizeOf(const QByteArray& bytes)
{
    return static_cast<quint32>(bytes.size());
}

QByteArray relationship(const QByteArray& id, const QByteArray& type, const QByteArray& target)
{
    return "<Relationship Id='" + id + "' Type='types/" + type + "' Target='" + target + "'/>";
}

} // namespace

QByteArray gzipped(const QByteArray& bytes)
{
    // Qt's own four bytes, and zlib's two and four, stand around the deflated data.
    const QByteArray deflated = bytes.isEmpty() ? QByteArray::fromHex("0300") : qCompress(bytes).mid(6).chopped(4);
    return QByteArray::fromHex("1f8b0800000000000003") + deflated + littleEndian(checksumOf(bytes), sizeOf(bytes));
}

QByteArray zipped(const Members& members)
{
    constexpr quint16 kVersion = 20;
    constexpr quint16 kUtf8Names = 0x800;
    QByteArray files;
    QByteArray directory;
    for (const auto& [name, bytes] : members) {
        const QByteArray facts =
            littleEndian(kVersion, kUtf8Names, quint16{0}, quint32{0x210000}, checksumOf(bytes), sizeOf(bytes),
                         sizeOf(bytes), static_cast<quint16>(name.size()), quint16{0});
        directory += "PK\1\2" + littleEndian(kVersion) + facts + QByteArray(10, 0) + littleEndian(sizeOf(files)) + name;
        files += "PK\3\4" + facts + name + bytes;
    }
    const auto count = static_cast<quint16>(members.size());
    return files + directory + "PK\5\6" +
           littleEndian(quint32{0}, count, count, sizeOf(directory), sizeOf(files), quint16{0});
}

QByteArray xlsxOf(const Members& sheets)
{
    Members members{
        {"_rels/.rels", "<R>" + relationship("1", "officeDocument", "book/main.xml") + "</R>"},
        {"book/texts.xml",
         "<sst><si><t>Page</t></si><si><r><t>https://example.com/</t></r><r><t>a_x005F_x0041_</t></r><rPh><t>no</t></rPh></si></sst>"},
        {"book/looks.xml",
         "<s><numFmts><numFmt numFmtId='164' formatCode='0 \"days\"'/></numFmts><cellXfs><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></s>"}};
    QByteArray listed;
    QByteArray related =
        relationship("t", "sharedStrings", "texts.xml") + relationship("l", "styles", "/book/looks.xml");
    for (const auto& [attributes, xml] : sheets) {
        const QByteArray id = QByteArray::number(members.size());
        listed += "<sheet " + attributes + " r:id='" + id + "'/>";
        related += relationship(id, "worksheet", "sheets/" + id + ".xml");
        members.append({"book/sheets/" + id + ".xml", "<worksheet>" + xml + "</worksheet>"});
        members.append({"book/sheets/_rels/" + id + ".xml.rels",
                        "<R>" + relationship("h", "hyperlink", "https://example.com/b?x&amp;y") + "</R>"});
    }
    members.append({"book/main.xml", "<workbook><sheets>" + listed + "</sheets></workbook>"});
    members.append({"book/_rels/main.xml.rels", "<R>" + related + "</R>"});
    return zipped(members);
}

QByteArray docxOf(const QByteArray& body, const QByteArray& footnotes)
{
    const QByteArray link = relationship("h", "hyperlink", "https://example.com/h");
    return zipped(
        {{"_rels/.rels", "<R>" + relationship("1", "officeDocument", "word/document2.xml") + "</R>"},
         {"word/document2.xml", "<w:document xmlns:w='https://example.com/namespace'>" + body + "</w:document>"},
         {"word/_rels/document2.xml.rels", "<R>" + link + relationship("n", "footnotes", "notes.xml") + "</R>"},
         {"word/notes.xml", "<w:footnotes>" + footnotes + "</w:footnotes>"},
         {"word/_rels/notes.xml.rels", "<R>" + link + "</R>"}});
}

QByteArray openDocumentOf(const QByteArray& kind, const QByteArray& content)
{
    return zipped({{"mimetype", "application/vnd.oasis.opendocument." + kind},
                   {"content.xml", "<o:content xmlns:o='https://example.com/namespace'>" + content + "</o:content>"}});
}

} // namespace linkrinse::test
