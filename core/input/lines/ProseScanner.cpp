#include "core/input/lines/ProseScanner.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";
constexpr ByteSet kNeverInLink("<>\"`");
constexpr ByteSet kNeedsThought = ~kGraphic | kNeverInLink | ByteSet("()[]{}|\\',;?&");
constexpr std::size_t kUnicodeEscapeLength = 6;

bool endsLink(char32_t value)
{
    // Scripts without spaces put the next sentence right behind these.
    constexpr std::u32string_view kPunctuation =
        U"。、，．！？；：（）［］｛｝「」『』【】《》〈〉〔〕｜＜＞｡､“”„«»‹›…—،؛؟।<>\"";
    return value < ' ' || isWhiteSpace(value) || kPunctuation.find(value) != npos;
}

/// How many bytes of something that is not printable ASCII belong to the link.
std::size_t unusualLength(std::string_view text)
{
    if (const std::size_t code = colourCodeLength(text)) {
        return code;
    }
    const CodePoint point = firstCodePoint(text);
    return endsLink(point.value) ? 0 : point.length;
}

/// How many bytes of a backslash and what follows belong to the link.
std::size_t backslashLength(std::string_view text)
{
    if (const std::size_t extra = extraBackslashes(text)) {
        const std::size_t inner = backslashLength(text.substr(extra));
        return inner == 0 ? 0 : extra + inner;
    }
    const std::size_t escape = backslashEscapeLength(text);
    if (escape == kUnicodeEscapeLength) {
        std::uint32_t unit = 0;
        std::from_chars(text.data() + 2, text.data() + escape, unit, 16);
        return endsLink(unit) ? 0 : escape;
    }
    if (escape != 0) {
        return escape;
    }
    return text.size() > 1 && !contains("nrt\"\\ ", text[1]) ? 1 : 0;
}

std::size_t trailingPunctuationLength(std::string_view link, char before)
{
    static constexpr ByteSet kPunctuation(".,;:!?'([{");
    const char last = link.back();
    const std::string_view tail = link.substr(link.size() - std::min<std::size_t>(link.size(), 24));
    // _ and ~ end ids too, and * ends patterns, so they go only where they close emphasis.
    const bool closesEmphasis = last == '*' ? before == '*' || !(link.ends_with("/*") || link.ends_with("=*"))
                                            : (last == '_' || last == '~') && last == before;
    if (kPunctuation.has(last) || closesEmphasis) {
        return 1;
    }
    for (const std::string_view quote : {"’", "\\u0027"}) {
        if (last == quote.back() && link.ends_with(quote)) {
            return quote.size();
        }
    }
    if (const std::size_t note = last == ']' ? tail.rfind('[') : npos; note != npos && note != 0) {
        // A footnote mark behind the end of a sentence.
        return contains(".,;", tail[note - 1]) && isDigits(tail.substr(note + 1, tail.size() - note - 2))
                   ? tail.size() - note
                   : 0;
    }
    const std::size_t escape = last == 'm' || last == 'K' ? tail.rfind('\x1B') : npos;
    return escape != npos && escape + colourCodeLength(tail.substr(escape)) == tail.size() ? tail.size() - escape : 0;
}

/// Whether a quote opens a JSON value or an attribute, not a quotation that may hold its full stop.
bool opensValue(std::string_view before)
{
    before = trimBlanks(before.substr(before.size() - std::min<std::size_t>(before.size(), 64)));
    return before.empty() || before.ends_with('[') || before.ends_with('=') || before.ends_with("\":") ||
           before.ends_with("\",");
}

bool declaresNamespace(std::string_view before)
{
    if (!before.ends_with("=\"") && !before.ends_with("='")) {
        return false;
    }
    before = before.substr(before.size() - std::min<std::size_t>(before.size(), 32));
    return before.substr(before.find_last_of(" \t") + 1).starts_with("xmlns");
}

} // namespace

std::string_view ProseScanner::next()
{
    for (std::size_t start = findStart(); start != npos; start = findStart()) {
        const std::string_view link = linkAt(start);
        // In [https://example.com/a...](https://example.com/a/b) the first is only a label.
        const std::string_view behind = m_line.substr(m_position);
        const bool isLabel = behind.starts_with("](") && linkOpeningLength(behind.substr(2)) != 0;
        const std::size_t opening = linkOpeningLength(link);
        if (opening != 0 && link.size() > opening && !isLabel && !declaresNamespace(m_line.substr(0, start))) {
            return link;
        }
    }
    return {};
}

std::string_view ProseScanner::linkAt(std::size_t start)
{
    if (const std::size_t end = findDelimitedEnd(start); end != npos) {
        m_position = end;
        return m_line.substr(start, end - start);
    }
    m_position = findEnd(start);
    std::string_view link = m_line.substr(start, m_position - start);
    const char before = start == 0 ? ' ' : m_line[start - 1];
    for (std::size_t length = 0; !link.empty() && (length = trailingPunctuationLength(link, before)) != 0;) {
        link.remove_suffix(length);
    }
    return link;
}

std::size_t ProseScanner::findStart()
{
    for (std::size_t colon = m_line.find(':', m_position); colon != npos; colon = m_line.find(':', colon + 1)) {
        // "http:", "https:" and "https[:" put the colon four to six bytes in.
        for (const std::size_t distance : {5U, 4U, 6U}) {
            if (colon >= m_position + distance && toLower(m_line[colon - distance]) == 'h' &&
                linkOpeningLength(m_line.substr(colon - distance)) != 0) {
                return colon - distance;
            }
        }
    }
    return npos;
}

/// The end of a link in ](...), <...> or a JSON string, where its last character is its own whatever
/// it is. npos if the link is not enclosed so, or shares its enclosure with other text.
std::size_t ProseScanner::findDelimitedEnd(std::size_t start)
{
    const std::string_view before = m_line.substr(0, start);
    const bool inString = before.ends_with('"') && opensValue(before.substr(0, start - 1));
    // A search that has failed is not repeated over the same bytes.
    if (start < m_undelimitedUpTo || !(inString || before.ends_with("](") || before.ends_with('<'))) {
        return npos;
    }
    const char closer = std::string_view(")>\"")[std::string_view("(<\"").find(before.back())];
    const bool allowsSpaces = before.ends_with("](<");
    std::size_t position = start;
    for (std::size_t depth = 0, length = 0; (position = kNeedsThought.findIn(m_line, position)) < m_line.size();
         position += length) {
        const std::string_view rest = m_line.substr(position);
        const char byte = rest.front();
        if (depth == 0 && (byte == closer || (closer == ')' && rest.starts_with(" \"")))) {
            return position;
        }
        depth += closer == ')' && byte == '(' ? 1 : 0;
        depth -= closer == ')' && byte == ')' ? 1 : 0;
        if (byte == '\\') {
            length = backslashLength(rest);
        } else if (kGraphic.has(byte)) {
            // Slack writes <link|label>.
            const bool ends = kNeverInLink.has(byte) || (byte == '|' && closer == '>') ||
                              (contains(",;|", byte) && linkOpeningLength(rest.substr(1)) != 0);
            length = ends ? 0 : 1;
        } else {
            const CodePoint point = firstCodePoint(rest);
            length = inString || isPadding(point.value) ? unusualLength(rest) + (allowsSpaces && byte == ' ' ? 1 : 0)
                                                        : point.length;
        }
        if (length == 0) {
            break;
        }
    }
    m_undelimitedUpTo = position;
    return npos;
}

std::size_t ProseScanner::findEnd(std::size_t start)
{
    std::array<std::size_t, kOpeners.size()> open{};
    bool inQuery = false;
    std::size_t position = start + linkOpeningLength(m_line.substr(start));
    while ((position = kNeedsThought.findIn(m_line, position)) < m_line.size()) {
        const std::string_view rest = m_line.substr(position);
        const char byte = rest.front();
        std::size_t length = 1;
        if (byte == '?') {
            inQuery = true;
        } else if (byte == '&') {
            length = rest.starts_with("&gt;") || rest.starts_with("&lt;") || rest.starts_with("&quot;") ||
                             rest.starts_with("&nbsp;")
                         ? 0
                         : 1;
        } else if (!kGraphic.has(byte)) {
            length = unusualLength(rest);
        } else if (byte == '\\') {
            length = backslashLength(rest);
        } else if (contains(kOpeners, byte)) {
            // Forums close a link with [/url].
            length = rest.starts_with("[/") ? 0 : 1;
            ++open[kOpeners.find(byte)];
        } else if (contains(kClosers, byte)) {
            length = open[kClosers.find(byte)]-- == 0 ? 0 : 1;
        } else if (kNeverInLink.has(byte) || endsAtSeparator(start, position, inQuery)) {
            length = 0;
        }
        if (length == 0) {
            break;
        }
        position += length;
    }
    return position;
}

/// For | ' , and ; which are part of some links and end others.
bool ProseScanner::endsAtSeparator(std::size_t start, std::size_t position, bool inQuery)
{
    const char before = start == 0 ? ' ' : m_line[start - 1];
    const std::string_view behind = m_line.substr(position + 1);
    if (m_line[position] == '\'') {
        return before == '\'' && (behind.empty() || !kAlphanumeric.has(behind.front()));
    }
    if (m_line[position] == '|') {
        if (!m_isWikitext) {
            // JSON has }} and [[ too, but never without quotes.
            const bool hasBrackets = !contains(m_line, '"') && (contains(m_line, "}}") || contains(m_line, "[["));
            m_isWikitext = contains(m_line, "{{") || hasBrackets || trimBlanks(m_line).starts_with('|');
        }
        if (*m_isWikitext || before == '|' || before == '<') {
            return true;
        }
    }
    return !inQuery && linkOpeningLength(behind) != 0;
}

} // namespace linkrinse
