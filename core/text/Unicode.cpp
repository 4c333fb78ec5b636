#include "core/text/Unicode.h"

#include "core/text/Ascii.h"
#include "core/text/Scan.h"

#include <unicode/utf8.h>

namespace linkrinse {
namespace {

bool isControl(char32_t value)
{
    return value < 0x20 || (value >= 0x7F && value <= 0x9F);
}

bool isInvisibleMark(char32_t value)
{
    return value == 0x200B || value == 0x200E || value == 0x200F || (value >= 0x202A && value <= 0x202E) ||
           value == 0x2060 || value == 0xFEFF;
}

bool isUnprintable(char32_t value)
{
    const bool isolatesDirection = value >= 0x2066 && value <= 0x2069;
    const bool breaksLine = value == 0x2028 || value == 0x2029;
    return isControl(value) || isInvisibleMark(value) || isolatesDirection || breaksLine;
}

std::size_t startOfCodePoint(std::string_view text, std::size_t position)
{
    const std::size_t earliest = position - std::min<std::size_t>(position, U8_MAX_LENGTH - 1);
    while (position > earliest && U8_IS_TRAIL(text[position])) {
        --position;
    }
    return position;
}

void appendEscape(ByteBuffer& out, std::string_view prefix, char32_t value, int digits)
{
    out.append(prefix);
    for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) {
        out.append("0123456789ABCDEF"[(value >> shift) & 0xFU]);
    }
}

void appendEscaping(ByteBuffer& out, std::string_view text, bool escapeUnprintable)
{
    static constexpr ByteSet kPlain = ByteSet::range(' ', '~');
    while (true) {
        const std::size_t plain = kPlain.skipIn(text);
        out.append(text.substr(0, plain));
        text.remove_prefix(plain);
        if (text.empty()) {
            return;
        }
        const CodePoint point = firstCodePoint(text);
        if (point.valid && !(escapeUnprintable && isUnprintable(point.value))) {
            out.append(text.substr(0, point.length));
        } else if (point.length > 1) {
            appendEscape(out, "\\u", point.value, 4);
        } else if (text.front() == '\t') {
            out.append("\\t");
        } else {
            appendEscape(out, "\\x", static_cast<unsigned char>(text.front()), 2);
        }
        text.remove_prefix(point.length);
    }
}

} // namespace

CodePoint firstCodePoint(std::string_view text)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto size = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    std::int32_t length = 0;
    UChar32 value = 0;
    U8_NEXT(bytes, length, size, value); // NOLINT(bugprone-inc-dec-in-conditions)
    if (value < 0) {
        return {0xFFFD, 1, false};
    }
    return {static_cast<char32_t>(value), static_cast<std::size_t>(length), true};
}

bool isValidUtf8(std::string_view text)
{
    return toByteView(text).isValidUtf8();
}

bool isWhiteSpace(char32_t value)
{
    return QChar::isSpace(value);
}

bool isPadding(char32_t value)
{
    return isWhiteSpace(value) || isControl(value) || isInvisibleMark(value);
}

std::string_view trimPadding(std::string_view text)
{
    while (!text.empty() && !kGraphic.has(text.front())) {
        const CodePoint first = firstCodePoint(text);
        if (!isPadding(first.value)) {
            break;
        }
        text.remove_prefix(first.length);
    }
    while (!text.empty() && !kGraphic.has(text.back())) {
        const std::size_t start = startOfCodePoint(text, text.size() - 1);
        const CodePoint last = firstCodePoint(text.substr(start));
        if (!isPadding(last.value) || start + last.length != text.size()) {
            break;
        }
        text.remove_suffix(last.length);
    }
    return text;
}

std::size_t findWhiteSpace(std::string_view text, std::size_t from)
{
    // Most letters of other scripts need not be decoded.
    static constexpr ByteSet kMayOpenSpace = ByteSet::range('\t', ' ') | ByteSet("\xC2\xE1\xE2\xE3");
    constexpr std::size_t kLinkSized = 512;
    const auto mayOpenSpace = [](const Lanes& bytes) {
        return bytes.isBetween('\t', ' ') | bytes.is('\xC2') | bytes.isBetween('\xE1', '\xE3');
    };
    if (text.size() < kLinkSized && !anyByte(text, mayOpenSpace)) {
        return text.size();
    }
    while ((from = kMayOpenSpace.findIn(text, from)) < text.size()) {
        const CodePoint point = firstCodePoint(text.substr(from));
        if (isWhiteSpace(point.value)) {
            break;
        }
        from += point.length;
    }
    return from;
}

std::string_view firstCharacters(std::string_view text, std::size_t count)
{
    std::size_t length = text.size() <= count ? text.size() : 0;
    for (; count > 0 && length < text.size(); --count) {
        length += firstCodePoint(text.substr(length)).length;
    }
    return text.substr(0, length);
}

std::string foldCase(std::string_view text)
{
    if (kNonAscii.anyIn(text) && isValidUtf8(text)) {
        return toQString(text).toCaseFolded().toStdString();
    }
    return lowered(text);
}

void appendValid(ByteBuffer& out, std::string_view text)
{
    appendEscaping(out, text, false);
}

void appendPrintable(ByteBuffer& out, std::string_view text, std::size_t mostBytes)
{
    const bool cut = text.size() > mostBytes;
    appendEscaping(out, cut ? text.substr(0, startOfCodePoint(text, mostBytes)) : text, true);
    out.append(cut ? "…" : "");
}

QString printable(std::string_view text, std::size_t mostBytes)
{
    ByteBuffer out;
    appendPrintable(out, text, mostBytes);
    return toQString(out.view());
}

QString printable(const QString& text)
{
    return printable(viewOf(text.toUtf8()));
}

} // namespace linkrinse
