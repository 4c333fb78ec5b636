// Files that people try and that cannot be read, each refused with the way round.

#include "core/formats/Format.h"
#include "core/text/Unicode.h"

#include <QStringEncoder>

namespace linkrinse {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kCompoundFile = "\xD0\xCF\x11\xE0";

bool startsWithAny(std::string_view head, std::initializer_list<std::string_view> signatures)
{
    return std::ranges::any_of(signatures, [head](std::string_view signature) { return head.starts_with(signature); });
}

/// Word, Excel and Outlook share one container. The names of its streams tell them apart, or else its own.
QString adviceOnCompoundFile(std::string_view bytes, const QString& name)
{
    const auto is = [&](const char16_t* stream, QLatin1StringView extension) {
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE).encode(QStringView(stream));
        return name.endsWith(extension, Qt::CaseInsensitive) || bytes.contains(viewOf(utf16));
    };
    if (is(u"EncryptedPackage", ".xlsx"_L1)) {
        return Wording::tr(
            "This Office file has a password, or is an old one under a new name; save a copy without a password, as .xlsx or .docx.");
    }
    if (is(u"__substg1.0", ".msg"_L1)) {
        return Wording::tr("This is an Outlook message; save it as .eml or .html, or copy its text and paste that.");
    }
    if (is(u"WordDocument", ".doc"_L1)) {
        return Wording::tr("This is an old Word file; save it as .docx, or copy its text and paste that.");
    }
    if (is(u"Workbook", ".xls"_L1)) {
        return Wording::tr("This is an old Excel file; save it as .xlsx or .csv.");
    }
    return Wording::tr("This is an old Office file; copy its text and paste that.");
}

/// Empty if the file is none of these.
QString adviceOn(std::string_view bytes, const QString& name, const Zip* zip)
{
    if (startsWithAny(bytes, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv})) {
        return Wording::tr("This is a picture, not a list of links.");
    }
    if (bytes.starts_with("%PDF-")) {
        return Wording::tr("This is a PDF; copy its text and paste that, or open the file that it was made from.");
    }
    if (startsWithAny(bytes, {"\177ELF", "MZ\x90", "\xCF\xFA\xED\xFE"})) {
        return Wording::tr("This is a program, not a list of links.");
    }
    if (startsWithAny(bytes, {"7z\xBC\xAF", "Rar!\x1A", "\3757zXZ", "BZh91AY", "\x28\xB5\x2F\xFD"}) ||
        bytes.substr(0, 263).ends_with("ustar\0"sv) || bytes.substr(0, 265).ends_with("ustar  \0"sv)) {
        return Wording::tr("Only zip and gzip can be unpacked here; unpack this archive first.");
    }
    if (zip != nullptr && (zip->find(u"[Content_Types].xml"_s) != nullptr || zip->find(u"content.xml"_s) != nullptr) &&
        (zip->find(u"_rels/.rels"_s) != nullptr || zip->find(u"mimetype"_s) != nullptr)) {
        return Wording::tr(
            "This kind of document cannot be opened; copy its text and paste that, or save it as .xlsx, .docx or .html.");
    }
    return bytes.starts_with(kCompoundFile) ? adviceOnCompoundFile(bytes, name) : QString();
}

std::vector<Part> read(Reading& reading)
{
    refuseAsNoList({"unreadable-format", adviceOn(reading.part.bytes.view, reading.part.name, reading.zip)});
}

} // namespace

extern const Format kUnreadable{
    .key = "unreadable",
    .untranslatedLabel = "",
    .isText = false,
    .recognises = [](const Clues& clues) { return !adviceOn(clues.head, {}, clues.zip).isEmpty(); },
    .read = read};

} // namespace linkrinse
