#include "core/text/Encoding.h"

#include "core/base/Failure.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <QStringConverter>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <vector>

namespace linkrinse {
namespace {

/// ICU's own stand-in for bad bytes is, in some encodings, a control character that passes for text.
void writeReplacement(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
                      std::int32_t /*length*/, UConverterCallbackReason reason, UErrorCode* error)
{
    constexpr UChar kUnit = 0xFFFD;
    if (reason <= UCNV_IRREGULAR) {
        *error = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(arguments, &kUnit, 1, 0, error);
    }
}

/// Null if no encoding has the name.
std::shared_ptr<UConverter> openConverter(const QString& name)
{
    // Without a mark, Windows means little-endian by UTF-16.
    const bool isUtf16 = QStringConverter::encodingForName(name.toUtf8().constData()) == QStringConverter::Utf16;
    UErrorCode error = U_ZERO_ERROR;
    UConverter* converter = ucnv_open(isUtf16 ? "UTF-16LE" : name.toUtf8().constData(), &error);
    if (U_FAILURE(error) != 0) {
        return nullptr;
    }
    ucnv_setToUCallBack(converter, writeReplacement, nullptr, nullptr, nullptr, &error);
    return {converter, ucnv_close};
}

} // namespace

Decoder::Decoder(std::string_view head, const QString& name) : m_name(name.isEmpty() ? u"UTF-8"_s : name)
{
    if (!name.isEmpty() && !openConverter(name)) {
        throw Failure(
            Failure::Kind::Usage,
            Wording::tr("\"%1\" is not a known encoding. Try UTF-8, UTF-16LE or windows-1252.").arg(printable(name)));
    }
    if (const auto marked = QStringConverter::encodingForData(toByteView(head))) {
        m_name = QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    }
    const auto known = QStringConverter::encodingForName(m_name.toUtf8().constData());
    if (known != QStringConverter::Utf8) {
        m_converter = openConverter(m_name);
    }
}

void Decoder::decode(std::string_view bytes, ByteBuffer& out, bool isLast)
{
    if (!m_converter) {
        out.append(bytes);
        return;
    }
    // No byte gives more than two units, and the piece before may have left a few bytes over.
    std::vector<UChar> units(2 * bytes.size() + 64);
    UChar* end = units.data();
    const char* next = bytes.empty() ? "" : bytes.data();
    UErrorCode error = U_ZERO_ERROR;
    ucnv_toUnicode(m_converter.get(), &end, end + units.size(), &next, next + bytes.size(), nullptr,
                   static_cast<UBool>(isLast), &error);
    appendMarkingReplacements(out, viewOf(QStringView(units.data(), end).toUtf8()));
}

QString encodingForLabel(std::string_view label)
{
    constexpr auto kSupersets = std::to_array<std::pair<const char*, const char*>>({{"ISO-8859-1", "windows-1252"},
                                                                                    {"US-ASCII", "windows-1252"},
                                                                                    {"ISO-8859-9", "windows-1254"},
                                                                                    {"TIS-620", "windows-874"},
                                                                                    {"GB2312", "GB18030"},
                                                                                    {"GBK", "GB18030"},
                                                                                    {"EUC-KR", "windows-949"}});
    const std::string name(trimBlanks(label).substr(0, UCNV_MAX_CONVERTER_NAME_LENGTH));
    UErrorCode error = U_ZERO_ERROR;
    const char* standard = ucnv_getStandardName(name.c_str(), "MIME", &error);
    for (const auto& [named, meant] : kSupersets) {
        if (standard != nullptr && ucnv_compareNames(standard, named) == 0) {
            return QString::fromLatin1(meant);
        }
    }
    const bool isUtf8 = QStringConverter::encodingForName(name.c_str()) == QStringConverter::Utf8;
    return name.empty() || isUtf8 || !openConverter(toQString(name)) ? QString() : toQString(name);
}

QString encodingDeclaredAs(std::string_view label)
{
    const bool isUnicode = startsAnyCase(trimBlanks(label), "utf") || startsAnyCase(trimBlanks(label), "unicode");
    return isUnicode ? QString() : encodingForLabel(label);
}

ByteBuffer encodedAs(std::string_view utf8, const QString& name, const Work& work)
{
    const std::shared_ptr<UConverter> converter = openConverter(name);
    QStringDecoder toUnits(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    ByteBuffer out;
    for (std::size_t done = 0; done < utf8.size(); done += work.chunkBytes) {
        work.checkStop();
        const QString units = toUnits(toByteView(utf8.substr(done, work.chunkBytes)));
        const auto room =
            static_cast<std::size_t>(UCNV_GET_MAX_BYTES_FOR_STRING(units.size(), ucnv_getMaxCharSize(converter.get())));
        char* end = out.extend(room);
        const char16_t* next = QStringView(units).utf16();
        UErrorCode error = U_ZERO_ERROR;
        ucnv_fromUnicode(converter.get(), &end, end + room, &next, next + units.size(), nullptr,
                         static_cast<UBool>(done + work.chunkBytes >= utf8.size()), &error);
        out.truncate(static_cast<std::size_t>(end - out.data()));
    }
    return out;
}

bool startsWithByteOrderMark(std::string_view bytes)
{
    return QStringConverter::encodingForData(toByteView(bytes)).has_value();
}

std::string_view withoutByteOrderMark(std::string_view utf8)
{
    return utf8.substr(utf8.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

void appendMarkingReplacements(ByteBuffer& out, std::string_view utf8)
{
    for (std::size_t found = utf8.find(kReplacement); found != npos; found = utf8.find(kReplacement)) {
        out.append(utf8.substr(0, found));
        out.append(kUndecodable);
        utf8.remove_prefix(found + kReplacement.size());
    }
    out.append(utf8);
}

QByteArray toUtf8(const QByteArray& bytes)
{
    ByteBuffer text;
    Decoder(viewOf(bytes), {}).decode(viewOf(bytes), text, true);
    return toByteView(withoutByteOrderMark(text.view())).toByteArray();
}

} // namespace linkrinse
