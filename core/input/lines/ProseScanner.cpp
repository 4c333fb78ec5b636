#include "core/input/lines/ProseScanner.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";
constexpr ByteSet kNeverInLink("<>\"`");
constexpr ByteSet kNeedsThought = ~kGraphic | kNeverInLink | ByteSet("()[]{}|\\',;?");

/// Scripts without spaces put the next sentence right behind these.
bool isWidePunctuation(char32_t value)
{
    return std::u32string_view(U"。、，．！？；：（）［］｛｝「」『』【】《》〈〉〔〕｜＜＞｡､“”„«»‹›…—").find(value) !=
           npos;
}

/// How many bytes of something that is not printable ASCII belong to the link.
std::size_t unusualLength(std::string_view text)
{
    if (const std::size_t code = colourCodeLength(text)) {
        return code;
    }
    const CodePoint point = firstCodePoint(text);
    return point.value < ' ' || isWhiteSpace(point.value) || isWidePunctuation(point.value) ? 0 : point.length;
}

/// How many bytes of a backslash and what follows belong to the link.
std::size_t backslashLength(std::string_view text)
{
    // JSON encoders write these for the quotes and brackets around a link.
    for (const std::string_view ending : {"\\u003c", "\\u003e", "\\u0022", "\\u0020", "\\u00a0", "\\u201d"}) {
        if (startsAnyCase(text, ending)) {
            return 0;
        }
    }
    if (const std::size_t escape = backslashEscapeLength(text)) {
        return escape;
    }
    return text.size() > 1 && !contains("nrt\"\\ ", text[1]) ? 1 : 0;
}

std::size_t trailingPunctuationLength(std::string_view link, char before)
{
    static constexpr ByteSet kPunctuation(".,;:!?'([{");
    // These end ids and keys as well, so they go only where they close _emphasis_.
    static constexpr ByteSet kEmphasis("*_~");
    const char last = link.back();
    if (kPunctuation.has(last) || (kEmphasis.has(last) && last == before) || link.ends_with("**")) {
        return link.ends_with("**") ? 2 : 1;
    }
    if (link.ends_with("’")) {
        return std::string_view("’").size();
    }
    if (last != 'm' && last != 'K') {
        return 0;
    }
    const std::string_view tail = link.substr(link.size() - std::min<std::size_t>(link.size(), 24));
    const std::size_t escape = tail.rfind('\x1B');
    return escape != npos && escape + colourCodeLength(tail.substr(escape)) == tail.size() ? tail.size() - escape : 0;
}

} // namespace

std::string_view ProseScanner::next()
{
    for (std::size_t start = findStart(); start != npos; start = findStart()) {
        const std::string_view link = linkAt(start);
        // In [https://example.com/a...](https://example.com/a/b) the first is only a label.
        const std::string_view behind = m_line.substr(m_position);
        const bool isLabel = behind.starts_with("](") && linkOpeningLength(behind.substr(2)) != 0;
        if (const std::size_t opening = linkOpeningLength(link); opening != 0 && link.size() > opening && !isLabel) {
            return link;
        }
    }
    return {};
}

std::string_view ProseScanner::linkAt(std::size_t start)
{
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

std::size_t ProseScanner::findEnd(std::size_t start)
{
    std::array<std::size_t, kOpeners.size()> open{};
    bool inQuery = false;
    std::size_t position = start + linkOpeningLength(m_line.substr(start));
    while ((position = kNeedsThought.findIn(m_line, position)) < m_line.size()) {
        const char byte = m_line[position];
        std::size_t length = 1;
        if (byte == '?') {
            inQuery = true;
        } else if (!kGraphic.has(byte)) {
            length = unusualLength(m_line.substr(position));
        } else if (byte == '\\') {
            length = backslashLength(m_line.substr(position));
        } else if (contains(kOpeners, byte)) {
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
            m_isWikitext = contains(m_line, "{{") || contains(m_line, "}}") || contains(m_line, "[[") ||
                           trimBlanks(m_line).starts_with('|');
        }
        // Slack writes <link|label>.
        if (*m_isWikitext || before == '|' || before == '<') {
            return true;
        }
    }
    return !inQuery && linkOpeningLength(behind) != 0;
}

} // namespace linkrinse
