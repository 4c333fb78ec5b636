#include "core/url/LinkText.h"

#include "core/text/Ascii.h"
#include "core/text/Percent.h"
#include "core/text/Scan.h"
#include "core/text/Unicode.h"
#include "core/url/Url.h"

namespace linkrinse {
namespace {

constexpr char kEscape = '\x1B';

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
    if (!text.contains(kEscape)) {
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
    if (!anyByte(line, [](const Lanes& bytes) { return bytes.isBetween('\t', '\r') | bytes.is('|'); })) {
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

std::size_t linkOpeningLength(std::string_view text)
{
    if (text.starts_with("https://")) {
        return 8;
    }
    if (text.empty() || toLower(text.front()) != 'h') {
        return 0;
    }
    const std::size_t name = schemeNameLength(text);
    const std::size_t separator =
        name == 0 ? 0
                  : prefixLength(text.substr(name), {"://", ":\\/\\/", ":\\\\/\\\\/", ":\\\\\\/\\\\\\/", "[://]",
                                                     "[:]//", ":\\u002f\\u002f"});
    return separator == 0 ? 0 : name + separator;
}

std::string essenceOf(std::string_view link)
{
    return decoded(withoutTrailingSlashes(withoutScheme(link)));
}

std::string_view withSchemeMended(std::string_view text, ByteBuffer& scratch)
{
    std::string_view rest = text;
    std::size_t name = 0;
    std::size_t openings = 0;
    for (std::size_t length = 0; (length = prefixLength(rest, {"https", "http"})) != 0; ++openings) {
        const std::size_t separator = prefixLength(rest.substr(length), {"://", "//", ";//", ":://"});
        if (separator == 0) {
            break;
        }
        name = length;
        rest.remove_prefix(length + separator);
    }
    if (openings == 0 || (openings == 1 && linkOpeningLength(text) != 0)) {
        return text;
    }
    scratch.assign(name == 5 ? "https://" : "http://");
    scratch.append(rest);
    return scratch.view();
}

bool isDisarmed(std::string_view host)
{
    return findDisarmedDot(host) != host.size();
}

std::string_view refanged(std::string_view text, ByteBuffer& scratch)
{
    const std::size_t opening = linkOpeningLength(text);
    const std::size_t name = opening == 0 ? 0 : schemeNameLength(text);
    std::string_view rest = text.substr(opening);
    const std::string_view authority = rest.substr(0, kEndsAuthority.findIn(rest));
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

void appendDefanged(ByteBuffer& out, std::string_view link)
{
    const std::string_view host = hostOfCleaned(link);
    out.append("hxxp");
    for (std::size_t position = 4; position < link.size(); ++position) {
        const bool isInHost = position - offsetIn(link, host) < host.size();
        // What looks disarmed already must not read back as a dot.
        if (link[position] == '.' && (isInHost || disarmedDotLength(link.substr(position - 1)) != 0)) {
            out.append("[.]");
        } else if (startsAnyCase(link.substr(position), "[dot]")) {
            out.append("%5B");
        } else {
            out.append(link[position]);
        }
    }
}

} // namespace linkrinse
