#include "core/url/LinkText.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <charconv>

namespace linkrinse {
namespace {

constexpr char kEscape = '\x1B';
constexpr std::size_t kUnicodeEscapeLength = 6;

struct Quotes {
    std::string_view open;
    std::string_view close;
};

constexpr std::array<Quotes, 6> kQuotes{{{"\"", "\""}, {"'", "'"}, {"<", ">"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}}};

std::size_t prefixLength(std::string_view text, std::initializer_list<std::string_view> choices)
{
    for (const std::string_view choice : choices) {
        if (startsAnyCase(text, choice)) {
            return choice.size();
        }
    }
    return 0;
}

std::size_t schemeNameLength(std::string_view text)
{
    return prefixLength(text, {"https", "http", "hxxps", "hxxp"});
}

std::size_t disarmedDotLength(std::string_view text)
{
    return prefixLength(text, {"[.]", "(.)", "[dot]"});
}

std::size_t findDisarmedDot(std::string_view text)
{
    static constexpr ByteSet kOpeners("[(");
    std::size_t position = kOpeners.findIn(text);
    while (position < text.size() && disarmedDotLength(text.substr(position)) == 0) {
        position = kOpeners.findIn(text, position + 1);
    }
    return position;
}

/// JSON writes a character outside the basic plane as two escapes, so a run is decoded as one.
void takeUnicodeEscapes(std::string_view& text, ByteBuffer& out)
{
    QString units;
    while (backslashEscapeLength(text) == kUnicodeEscapeLength) {
        std::uint16_t unit = 0;
        std::from_chars(text.data() + 2, text.data() + kUnicodeEscapeLength, unit, 16);
        units.append(QChar(unit));
        text.remove_prefix(kUnicodeEscapeLength);
    }
    if (units.isValidUtf16()) {
        out.append(viewOf(units.toUtf8()));
    } else {
        out.append(kUndecodable);
    }
}

} // namespace

std::size_t colourCodeLength(std::string_view text)
{
    static constexpr ByteSet kParameters = kDigits | ByteSet(";:");
    if (text.size() < 3 || text[0] != kEscape || text[1] != '[') {
        return 0;
    }
    const std::size_t last = kParameters.skipIn(text, 2);
    return last < text.size() && (text[last] == 'm' || text[last] == 'K') ? last + 1 : 0;
}

std::string_view withoutColourCodes(std::string_view text, ByteBuffer& scratch)
{
    if (!contains(text, kEscape)) {
        return text;
    }
    scratch.clear();
    while (!text.empty()) {
        const std::size_t code = colourCodeLength(text);
        if (code == 0) {
            scratch.append(text.front());
        }
        text.remove_prefix(std::max<std::size_t>(code, 1));
    }
    return scratch.view();
}

std::size_t findLabel(std::string_view line)
{
    static constexpr ByteSet kCandidates("\t\n\r ");
    if (isGraphicAscii(line)) {
        return line.size();
    }
    std::size_t position = kCandidates.findIn(line);
    while (position < line.size() && line[position] == ' ') {
        // Trimming leaves " |" of a label that is empty.
        if (const std::string_view rest = line.substr(position); rest.starts_with(" | ") || rest == " |") {
            break;
        }
        position = kCandidates.findIn(line, position + 1);
    }
    return position;
}

std::string_view linkOfLine(std::string_view line)
{
    line = trimPadding(line);
    const std::string_view link = trimPadding(line.substr(0, findLabel(line)));
    for (const auto& [open, close] : kQuotes) {
        if (!link.starts_with(open)) {
            continue;
        }
        const std::string_view inside = link.substr(open.size());
        if (inside.ends_with(close)) {
            return trimPadding(inside.substr(0, inside.size() - close.size()));
        }
        if (link.size() < line.size() && line.ends_with(close)) {
            return trimPadding(inside);
        }
    }
    return link;
}

std::size_t backslashEscapeLength(std::string_view text)
{
    static constexpr ByteSet kEscapable("/_*()[]&#~=-.+!|");
    if (text.size() < 2 || text[0] != '\\') {
        return 0;
    }
    if (text[1] == 'u' && text.size() >= kUnicodeEscapeLength && kHexDigits.covers(text.substr(2, 4))) {
        return kUnicodeEscapeLength;
    }
    return kEscapable.has(text[1]) ? 2 : 0;
}

std::size_t extraBackslashes(std::string_view text)
{
    const std::size_t extra = text.substr(0, 4).find_first_not_of('\\') - 1;
    return extra < 3 && backslashEscapeLength(text.substr(extra)) != 0 ? extra : 0;
}

std::string_view withoutBackslashEscapes(std::string_view text, ByteBuffer& scratch)
{
    if (!contains(text, '\\')) {
        return text;
    }
    scratch.clear();
    while (!text.empty()) {
        text.remove_prefix(extraBackslashes(text));
        const std::size_t escape = backslashEscapeLength(text);
        if (escape == kUnicodeEscapeLength) {
            takeUnicodeEscapes(text, scratch);
        } else {
            const std::size_t length = std::max<std::size_t>(escape, 1);
            scratch.append(text[length - 1]);
            text.remove_prefix(length);
        }
    }
    return scratch.view();
}

std::size_t linkOpeningLength(std::string_view text)
{
    if (text.starts_with("https://")) {
        return 8;
    }
    const std::size_t name = schemeNameLength(text);
    const std::size_t separator =
        name == 0 ? 0
                  : prefixLength(text.substr(name), {"://", ":\\/\\/", ":\\\\/\\\\/", ":\\\\\\/\\\\\\/", "[://]",
                                                     "[:]//", ":\\u002f\\u002f"});
    return separator == 0 ? 0 : name + separator;
}

bool isDisarmed(std::string_view host)
{
    return findDisarmedDot(host) != host.size();
}

std::string_view refanged(std::string_view text, ByteBuffer& scratch)
{
    static constexpr ByteSet kEndsHost("/?#");
    const std::size_t opening = linkOpeningLength(text);
    const std::size_t name = opening == 0 ? 0 : schemeNameLength(text);
    std::string_view rest = text.substr(opening);
    const std::string_view authority = rest.substr(0, kEndsHost.findIn(rest));
    const std::string_view host = authority.substr(authority.rfind('@') + 1);
    const bool disarmedScheme = opening != 0 && (toLower(text[1]) == 'x' || text[name] == '[');
    if (!disarmedScheme && !isDisarmed(host)) {
        return text;
    }
    scratch.clear();
    if (opening != 0) {
        scratch.append(name == 5 ? "https://" : "http://");
    }
    while (!rest.empty()) {
        const std::size_t dot = findDisarmedDot(rest);
        scratch.append(rest.substr(0, dot));
        scratch.append(dot < rest.size() ? "." : "");
        rest.remove_prefix(dot + disarmedDotLength(rest.substr(dot)));
    }
    return scratch.view();
}

} // namespace linkrinse
