#include "core/text/Percent.h"

#include "core/text/Unicode.h"

namespace linkrinse {

void appendEscaped(ByteBuffer& out, char byte)
{
    constexpr std::string_view kHex = "0123456789ABCDEF";
    const auto value = static_cast<unsigned char>(byte);
    char* escape = out.extend(3);
    escape[0] = '%';
    escape[1] = kHex[value >> 4U];
    escape[2] = kHex[value & 0xFU];
}

void appendEncoded(ByteBuffer& out, std::string_view text, const ByteSet& escape)
{
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t next = escape.findIn(text, from);
        out.append(text.substr(from, next - from));
        if (next < text.size()) {
            appendEscaped(out, text[next]);
        }
        from = next + 1;
    }
}

void appendDecoded(ByteBuffer& out, std::string_view text, bool plusAsSpace)
{
    char* next = out.extend(text.size());
    for (std::size_t position = 0; position < text.size(); ++position) {
        if (const std::optional<char> byte = escapedByteAt(text, position)) {
            *next++ = *byte;
            position += 2;
        } else {
            *next++ = plusAsSpace && text[position] == '+' ? ' ' : text[position];
        }
    }
    out.truncate(static_cast<std::size_t>(next - out.data()));
}

std::string decoded(std::string_view text)
{
    if (!text.contains('%')) {
        return std::string(text);
    }
    ByteBuffer out;
    appendDecoded(out, text);
    return std::string(out.view());
}

std::string withLettersUnescaped(std::string_view text)
{
    std::string letters;
    for (std::size_t position = 0; position < text.size(); ++position) {
        const std::optional<char> byte = escapedByteAt(text, position);
        const bool isLetter = byte && kNonAscii.has(*byte);
        letters += isLetter ? *byte : text[position];
        position += isLetter ? 2U : 0U;
    }
    return isValidUtf8(letters) ? letters : std::string(text);
}

std::string_view decodedForReading(std::string_view text, bool plusAsSpace, ByteBuffer& scratch)
{
    if (!text.contains('%') && !(plusAsSpace && text.contains('+'))) {
        return text;
    }
    scratch.clear();
    appendDecoded(scratch, text, plusAsSpace);
    return isValidUtf8(scratch.view()) ? scratch.view() : text;
}

} // namespace linkrinse
