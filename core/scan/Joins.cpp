#include "core/scan/Joins.h"

#include "core/text/Scan.h"
#include "core/url/Doi.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

namespace linkrinse {
namespace {

constexpr ByteSet kInHost = kAlphanumeric | ByteSet(".-");
constexpr std::size_t kLongestHost = 253;

/// The host that the text starts with, if it has no scheme and can only be meant as one.
std::string_view bareHostOf(std::string_view text)
{
    const std::string_view host = text.substr(0, kInHost.skipIn(text.substr(0, kLongestHost)));
    return host.contains('.') && isWholeHost(host) ? host : std::string_view();
}

} // namespace

std::size_t separatorLength(std::string_view text)
{
    if (text.empty() || !kNonAscii.has(text.front())) {
        return text.starts_with(',') || text.starts_with(';') || text.starts_with('|') ? 1 : 0;
    }
    for (const std::string_view separator : {"，", "、", "；", "｜"}) {
        if (text.starts_with(separator)) {
            return separator.size();
        }
    }
    return 0;
}

bool Joins::isAt(std::size_t position)
{
    static constexpr ByteSet kBeforeLink(" \"'<");
    const std::size_t separator = separatorLength(m_text.substr(position));
    if (separator == 0) {
        return false;
    }
    const std::string_view behind = m_text.substr(position + separator);
    const std::string_view next = behind.substr(kBeforeLink.skipIn(behind.substr(0, 4)));
    // Most separators have nothing behind them that could start a link.
    if (linkOpeningLength(next) == 0 && !next.substr(0, kInHost.skipIn(next.substr(0, kLongestHost))).contains('.') &&
        doiOf(next).empty()) {
        return false;
    }
    advanceTo(position);
    const bool standsApart = behind.starts_with(' ') || separator > 1;
    return startsLink(next) && (standsApart || !holdsAsItsOwn(next) || isOfTheSameKind(next));
}

std::size_t Joins::findFirst()
{
    // The CJK separators start with these bytes.
    static constexpr ByteSet kMayJoin(",;|\xEF\xE3");
    constexpr std::size_t kLinkSized = 512;
    const auto mayJoin = [](const Lanes& bytes) {
        return bytes.is(',') | bytes.is(';') | bytes.is('|') | bytes.is('\xEF') | bytes.is('\xE3');
    };
    std::size_t position =
        m_text.size() < kLinkSized && !anyByte(m_text, mayJoin) ? m_text.size() : kMayJoin.findIn(m_text);
    while (position < m_text.size() && !isAt(position)) {
        position = kMayJoin.findIn(m_text, position + 1);
    }
    return position;
}

void Joins::advanceTo(std::size_t position)
{
    if (m_position == 0) {
        m_position = linkOpeningLength(m_text.substr(m_text.starts_with('"') || m_text.starts_with('<') ? 1 : 0));
        m_position += m_position != 0 ? 1 : 0;
    }
    for (; m_position < position; ++m_position) {
        const char byte = m_text[m_position];
        const bool inQuery = m_query != npos;
        if (byte == '/' || byte == '?' || byte == '#') {
            m_path = std::min(m_path, m_position);
        }
        if (!inQuery && (byte == '?' || byte == '#')) {
            m_query = m_position;
        } else if (!inQuery && m_path != npos && byte == '/') {
            m_pathHoldsAddress = m_pathHoldsAddress || linkOpeningLength(m_text.substr(m_position + 1)) != 0;
        } else if (inQuery && (byte == '&' || byte == '"')) {
            m_value = npos;
        } else if (inQuery && byte == '=') {
            m_value = std::min(m_value, m_position + 1);
        }
    }
}

bool Joins::startsLink(std::string_view next) const
{
    if (linkOpeningLength(next) != 0 || (!doiOf(next).empty() && !doiOf(m_text).empty())) {
        return true;
    }
    // Paths hold "a,b.md" too, so a bare host counts only behind a host or behind a link as bare as itself.
    const bool hasWww = startsAnyCase(next, "www.");
    if (!hasWww && m_path != npos && (m_query != npos || linkOpeningLength(m_text) != 0)) {
        return false;
    }
    const std::string_view host = bareHostOf(next);
    return !host.empty() && (hasWww || m_path == npos || next.substr(host.size()).starts_with('/'));
}

/// An archive's path holds an address, and a value may list several.
bool Joins::holdsAsItsOwn(std::string_view next) const
{
    if (m_pathHoldsAddress || m_value == npos) {
        return m_pathHoldsAddress;
    }
    const std::string_view value = m_text.substr(m_value);
    return linkOpeningLength(value) != 0 || startsAnyCase(value, "http%3a") || startsAnyCase(value, "https%3a") ||
           (linkOpeningLength(next) == 0 && !bareHostOf(value).empty());
}

/// In a list of archived or wrapped links, each starts as the first does.
bool Joins::isOfTheSameKind(std::string_view next) const
{
    static constexpr ByteSet kEndsSegment("/?");
    return next.starts_with(m_text.substr(0, std::min(m_query, kEndsSegment.findIn(m_text, m_path + 1)) + 1));
}

} // namespace linkrinse
