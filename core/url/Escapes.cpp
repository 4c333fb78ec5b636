#include "core/url/Escapes.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

Escape texCommandAt(std::string_view text)
{
    constexpr auto kCommands = std::to_array<std::pair<std::string_view, char16_t>>(
        {{"\\textasciitilde", u'~'}, {"\\textunderscore", u'_'}, {"\\string~", u'~'}, {"\\~", u'~'}});
    for (const auto& [command, unit] : kCommands) {
        if (text.starts_with(command)) {
            return {command.size() + (text.substr(command.size()).starts_with("{}") ? 2 : 0), unit};
        }
    }
    return {};
}

Escape backslashEscapeAt(std::string_view text)
{
    static constexpr ByteSet kEscapable("/_*()[]&#=-.+!|%$");
    if (text.size() < 2 || text[0] != '\\') {
        return {};
    }
    if (text[1] == 'u' && text.size() >= kUnicodeEscapeLength && kHexDigits.covers(text.substr(2, 4))) {
        std::uint16_t unit = 0;
        std::from_chars(text.data() + 2, text.data() + kUnicodeEscapeLength, unit, 16);
        return {kUnicodeEscapeLength, unit};
    }
    return kEscapable.has(text[1]) ? Escape{2, static_cast<char16_t>(text[1])} : texCommandAt(text);
}

} // namespace

Escape escapeAt(std::string_view text)
{
    if (text.starts_with('{')) {
        // BibTeX shields an escape with braces.
        const Escape inner = backslashEscapeAt(text.substr(1));
        const bool shielded = inner.length != 0 && text.substr(1 + inner.length).starts_with('}');
        return shielded ? Escape{inner.length + 2, inner.unit} : Escape();
    }
    // JSON inside a JSON string has up to three backslashes where JSON has one.
    const std::size_t extra = text.substr(0, 4).find_first_not_of('\\') - 1;
    const Escape escape = extra < 3 ? backslashEscapeAt(text.substr(extra)) : Escape();
    return escape.length != 0 ? Escape{extra + escape.length, escape.unit} : Escape();
}

std::size_t lineBreakLength(std::string_view text)
{
    static constexpr ByteSet kSpaces(" \t");
    static constexpr ByteSet kMargin(" \t>");
    const std::size_t start = kSpaces.skipIn(text);
    const std::string_view rest = text.substr(start);
    if (!rest.starts_with('\r') && !rest.starts_with('\n')) {
        return 0;
    }
    return kMargin.skipIn(text, start + (rest.starts_with("\r\n") ? 2 : 1));
}

std::string_view unescaped(std::string_view link, ByteBuffer& scratch)
{
    static constexpr ByteSet kMarks("\\\r\n");
    if (!kMarks.anyIn(link)) {
        return link;
    }
    scratch.clear();
    while (!link.empty()) {
        // JSON writes a character outside the basic plane as two escapes, so a run is decoded as one.
        QString units;
        for (Escape escape = escapeAt(link); escape.length != 0; escape = escapeAt(link)) {
            units.append(QChar(escape.unit));
            link.remove_prefix(escape.length);
        }
        if (!units.isEmpty()) {
            scratch.append(units.isValidUtf16() ? viewOf(units.toUtf8()) : std::string_view(&kUndecodable, 1));
        } else if (const std::size_t lineBreak = lineBreakLength(link)) {
            link.remove_prefix(lineBreak);
        } else {
            const std::size_t length = std::max<std::size_t>(1, kBlank.skipIn(link));
            scratch.append(link.substr(0, length));
            link.remove_prefix(length);
        }
    }
    return scratch.view();
}

} // namespace linkrinse
