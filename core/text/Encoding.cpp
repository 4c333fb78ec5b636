#include "core/text/Encoding.h"

#include "core/base/Failure.h"
#include "core/base/Wording.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

namespace linkrinse {

Decoder::Decoder(std::string_view head, const QString& name) : m_name(u"UTF-8"_s)
{
    if (!name.isEmpty() && !QStringDecoder(name.toUtf8().constData()).isValid()) {
        throw Failure(
            Failure::Kind::Usage,
            Wording::tr("\"%1\" is not a known encoding. Try UTF-8, UTF-16LE or windows-1252.").arg(printable(name)));
    }
    if (const auto marked = QStringConverter::encodingForData(toByteView(head))) {
        m_name = QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    } else if (!name.isEmpty()) {
        m_name = name;
    }
    if (QStringConverter::encodingForName(m_name.toUtf8().constData()) != QStringConverter::Utf8) {
        m_decoder.emplace(m_name.toUtf8().constData());
    }
}

void Decoder::decode(std::string_view bytes, ByteBuffer& out)
{
    if (!m_decoder) {
        out.append(bytes);
        return;
    }
    QString text = m_decoder->decode(toByteView(bytes));
    // Qt's UTF-16 decoder passes lone surrogates on, and toUtf8() would make question marks of them.
    if (!m_heldBack.isNull()) {
        text.prepend(std::exchange(m_heldBack, QChar()));
    }
    if (!text.isEmpty() && text.back().isHighSurrogate()) {
        m_heldBack = text.back();
        text.chop(1);
    }
    if (!text.isValidUtf16()) {
        const QList<uint> points = text.toUcs4();
        text = QString::fromUcs4(reinterpret_cast<const char32_t*>(points.constData()), points.size());
    }
    appendMarkingReplacements(out, viewOf(text.toUtf8()));
}

void Decoder::finish(ByteBuffer& out)
{
    if (!std::exchange(m_heldBack, QChar()).isNull()) {
        out.append(kUndecodable);
    }
}

std::string_view withoutByteOrderMark(std::string_view utf8)
{
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    return utf8.substr(utf8.starts_with(kMark) ? kMark.size() : 0);
}

void appendMarkingReplacements(ByteBuffer& out, std::string_view utf8)
{
    constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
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
    Decoder(viewOf(bytes), {}).decode(viewOf(bytes), text);
    return toByteView(withoutByteOrderMark(text.view())).toByteArray();
}

} // namespace linkrinse
