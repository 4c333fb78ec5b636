#include "core/scan/ProseScanner.h"

#include "core/scan/BareLinks.h"
#include "core/scan/WrappedLinks.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"
#include "core/url/Doi.h"
#include "core/url/Escapes.h"
#include "core/url/LinkEnd.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";
constexpr ByteSet kNeverInLink("<>\"`");
constexpr ByteSet kNeedsThought = ~kGraphic | kNeverInLink | ByteSet("()[]{}|\\',;?&$");

bool endsLink(char32_t value)
{
    // Scripts without spaces put the next sentence right behind these.
    constexpr std::u32string_view kPunctuation =
        U"。、，．！？；：（）［］｛｝「」『』【】《》〈〉〔〕｜＜＞｡､“”„«»‹›…—،؛؟।<>\"";
    return value < ' ' || isWhiteSpace(value) || kPunctuation.contains(value);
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
    if (const Escape escape = escapeAt(text); escape.length != 0) {
        return endsLink(escape.unit) ? 0 : escape.length;
    }
    return text.size() > 1 && !std::string_view("nrt\"\\ ").contains(text[1]) ? 1 : 0;
}

/// Whether the [ behind this much of a link starts AsciiDoc's label, a footnote mark or a forum's
/// [/url], rather than more of the link as in ?ids[]=1.
bool bracketEndsLink(std::string_view link, std::string_view rest, bool inQuery)
{
    constexpr std::size_t kLongestLabel = 200;
    if (rest.starts_with("[/") || rest.starts_with("[^")) {
        return true;
    }
    if (link.size() == linkOpeningLength(link) || std::string_view("=_").contains(link.back())) {
        return false;
    }
    const std::string_view label = rest.substr(0, rest.substr(0, kLongestLabel).find(']') + 1);
    if (label.empty() || label.contains(' ')) {
        return !label.empty();
    }
    static constexpr ByteSet kPunctuation(".,;:!?)*_");
    const std::size_t next = kPunctuation.skipIn(rest, label.size());
    const std::string_view tail = lastBytes(link, kLongestLabel);
    const bool inName = inQuery && !tail.substr(tail.find_last_of("?&") + 1).contains('=');
    return !inName && (next == rest.size() || kBlank.has(rest[next]));
}

/// Bare, or behind its resolver.
bool isDoi(std::string_view link)
{
    const std::string_view address = withoutScheme(link);
    const auto follows = [address](std::string_view resolver) {
        return address.starts_with(resolver) && startsWithDoi(address.substr(resolver.size()));
    };
    return follows("") || follows("doi.org/") || follows("dx.doi.org/");
}

/// An old DOI has a part such as <1::AID-A1>, which a tag behind a DOI never looks like.
std::size_t doiBracketLength(std::string_view text)
{
    constexpr std::size_t kLongest = 60;
    const std::string_view inside = text.substr(0, text.substr(0, kLongest).find('>') + 1);
    return inside.contains(':') && kDigits.anyIn(inside) && !kBlank.anyIn(inside) && !inside.contains('/')
               ? inside.size()
               : 0;
}

bool startsWithEscapedDelimiter(std::string_view text)
{
    return text.starts_with("&gt;") || text.starts_with("&lt;") || text.starts_with("&quot;") ||
           text.starts_with("&nbsp;");
}

std::size_t trailingPunctuationLength(std::string_view link, char before)
{
    static constexpr ByteSet kPunctuation(".,;:!?'([{");
    const char last = link.back();
    const std::string_view tail = lastBytes(link, 24);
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
        return std::string_view(".,;").contains(tail[note - 1]) &&
                       isDigits(tail.substr(note + 1, tail.size() - note - 2))
                   ? tail.size() - note
                   : 0;
    }
    const std::size_t escape = last == 'm' || last == 'K' ? tail.rfind('\x1B') : npos;
    return escape != npos && escape + colourCodeLength(tail.substr(escape)) == tail.size() ? tail.size() - escape : 0;
}

/// Whether a quote opens a JSON value or an attribute, not a quotation that may hold its full stop.
bool opensValue(std::string_view before)
{
    before = trimBlanks(lastBytes(before, 64));
    return before.empty() || before.ends_with('[') || before.ends_with('=') || before.ends_with("\":") ||
           before.ends_with("\",");
}

bool declaresNamespace(std::string_view before)
{
    if (!before.ends_with("=\"") && !before.ends_with("='")) {
        return false;
    }
    before = lastBytes(before, 32);
    return before.substr(before.find_last_of(" \t") + 1).starts_with("xmlns");
}

/// Bookmarks in JSON name each page's icon beside it.
bool namesIcon(std::string_view before)
{
    if (!before.ends_with("\":\"") && !before.ends_with("\": \"") && !before.ends_with("-uri:")) {
        return false;
    }
    before = lastBytes(before, 32);
    const std::string key = lowered(before.substr(before.find_last_of(",{") + 1));
    return key.contains("favicon") || key.contains("iconuri");
}

} // namespace

std::string_view ProseScanner::next()
{
    if (const std::string_view first = m_nextScheme ? std::string_view() : linkAtStart(); !first.empty()) {
        return first;
    }
    while (true) {
        if (*m_nextScheme < m_position) {
            m_nextScheme = findScheme();
        }
        const std::size_t start = std::min(*m_nextScheme, findBareLink(m_line, m_position, *m_nextScheme));
        if (start == npos) {
            return {};
        }
        const std::string_view link = linkAt(start);
        const std::size_t opening = linkOpeningLength(link);
        const bool isLink = start == m_nextScheme ? opening != 0 && link.size() > opening : isUnmistakablyLink(link);
        if (isLink && !isPassedOver(start)) {
            return link;
        }
        m_position = start == m_nextScheme || isLink ? std::max(m_position, start + 1)
                                                     : std::max(start + 1, std::min(m_position, *m_nextScheme));
    }
}

std::string_view ProseScanner::linkAt(std::size_t start)
{
    const std::size_t delimitedEnd = findDelimitedEnd(start);
    m_position = delimitedEnd != npos ? delimitedEnd : findEnd(start);
    std::string_view link = m_line.substr(start, m_position - start);
    if (const std::size_t length = lengthBeforeWordsInHost(link); length != link.size()) {
        m_position = start + length;
        return link.substr(0, length);
    }
    const char before = start == 0 ? ' ' : m_line[start - 1];
    for (std::size_t length = 0;
         delimitedEnd == npos && !link.empty() && (length = trailingPunctuationLength(link, before)) != 0;) {
        link.remove_suffix(length);
    }
    return link;
}

/// The link without a scheme that the line or its item starts with, if any.
std::string_view ProseScanner::linkAtStart()
{
    m_nextScheme = findScheme();
    const std::size_t start = bulletLength(m_line);
    const std::string_view word =
        m_line.substr(start, start == m_nextScheme ? 0 : kBlank.findIn(m_line, start) - start);
    if (!word.contains('.') || !kAlphanumeric.has(word.front())) {
        return {};
    }
    const std::string_view link = linkAt(start);
    const bool hasBullet = !kBlank.covers(m_line.substr(0, start));
    if (isLinkAtStart(link, hasBullet, kBlank.covers(m_line.substr(m_position)))) {
        return link;
    }
    m_position = 0;
    return {};
}

std::size_t ProseScanner::findScheme() const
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

/// Whether the link that was just found is no page of the list.
bool ProseScanner::isPassedOver(std::size_t start) const
{
    const std::string_view before = m_line.substr(0, start);
    const std::string_view behind = m_line.substr(m_position);
    // In [https://example.com/a...](https://example.com/a/b) the first is only a label.
    const bool isLabel = behind.starts_with("](") && linkOpeningLength(behind.substr(2)) != 0;
    return isLabel || declaresNamespace(before) || namesIcon(before);
}

/// The end of a link in ](...), <...>, {...} or a JSON string, where its last character is its own whatever
/// it is. npos if the link is not enclosed so, or shares its enclosure with other text.
std::size_t ProseScanner::findDelimitedEnd(std::size_t start)
{
    const std::string_view before = m_line.substr(0, start);
    const bool inString = before.ends_with('"') && opensValue(before.substr(0, start - 1));
    if (const std::size_t end = before.ends_with('<') ? findEndOfWrappedLink(m_line.substr(start)) : npos;
        end != npos) {
        return start + end;
    }
    const bool isEnclosed = inString || before.ends_with("](") || before.ends_with('<') || before.ends_with('{');
    // A search that has failed is not repeated over the same bytes.
    if (start < m_undelimitedUpTo || !isEnclosed) {
        return npos;
    }
    const char opener = before.back();
    const char closer = std::string_view(")>}\"")[std::string_view("(<{\"").find(opener)];
    const bool nests = opener == '(' || opener == '{';
    Joins joins(m_line.substr(start));
    const bool allowsSpaces = before.ends_with("](<");
    std::size_t position = start;
    for (std::size_t depth = 0, length = 0; (position = kNeedsThought.findIn(m_line, position)) < m_line.size();
         position += length) {
        const std::string_view rest = m_line.substr(position);
        const char byte = rest.front();
        if (depth == 0 && (byte == closer || (closer == ')' && rest.starts_with(" \"")))) {
            return position;
        }
        depth += nests && byte == opener ? 1 : 0;
        depth -= nests && byte == closer ? 1 : 0;
        if (byte == '\\') {
            length = backslashLength(rest);
        } else if (kGraphic.has(byte)) {
            // Slack writes <link|label>, and wikitext {{link|name}}.
            const bool ends = kNeverInLink.has(byte) || (byte == '|' && std::string_view(">}").contains(closer)) ||
                              joins.isAt(position - start);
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
    Joins joins(m_line.substr(start));
    bool inQuery = false;
    std::size_t position = start + linkOpeningLength(m_line.substr(start));
    while ((position = kNeedsThought.findIn(m_line, position)) < m_line.size()) {
        const std::string_view rest = m_line.substr(position);
        const char byte = rest.front();
        std::size_t length = 1;
        if (byte == '?') {
            inQuery = true;
        } else if (byte == '&') {
            length = startsWithEscapedDelimiter(rest) ? 0 : 1;
        } else if (byte == '$') {
            // In a library's MARC record, the link is subfield u and the next $ opens another.
            length = m_line.substr(0, start).ends_with("$u") ? 0 : 1;
        } else if (byte == '<' && isDoi(m_line.substr(start))) {
            length = doiBracketLength(rest);
        } else if (!kGraphic.has(byte)) {
            length = unusualLength(rest);
        } else if (byte == '\\') {
            length = backslashLength(rest);
        } else if (kOpeners.contains(byte)) {
            length = byte == '[' && bracketEndsLink(m_line.substr(start, position - start), rest, inQuery) ? 0 : 1;
            ++open[kOpeners.find(byte)];
        } else if (kClosers.contains(byte)) {
            length = open[kClosers.find(byte)]-- == 0 ? 0 : 1;
        } else if (kNeverInLink.has(byte) || endsAtSeparator(start, position, joins)) {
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
bool ProseScanner::endsAtSeparator(std::size_t start, std::size_t position, Joins& joins)
{
    const char before = start == 0 ? ' ' : m_line[start - 1];
    const std::string_view behind = m_line.substr(position + 1);
    if (m_line[position] == '\'') {
        return before == '\'' && (behind.empty() || !kAlphanumeric.has(behind.front()));
    }
    if (m_line[position] == '|') {
        if (!m_isWikitext) {
            // JSON has }} and [[ too, but never without quotes.
            const bool hasBrackets = !m_line.contains('"') && (m_line.contains("}}") || m_line.contains("[["));
            m_isWikitext = m_line.contains("{{") || hasBrackets || trimBlanks(m_line).starts_with('|');
        }
        if (*m_isWikitext || before == '|' || before == '<') {
            return true;
        }
    }
    return joins.isAt(position - start);
}

} // namespace linkrinse
