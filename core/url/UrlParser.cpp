#include "core/url/UrlParser.h"

#include "core/text/Percent.h"
#include "core/text/Scan.h"
#include "core/text/Unicode.h"
#include "core/url/Host.h"
#include "core/url/IpAddress.h"

namespace linkrinse {
namespace {

constexpr ByteSet kSlashes("/\\");
constexpr ByteSet kControlOrSpace = ByteSet::range(0, ' ');
constexpr ByteSet kTabOrBreak("\t\n\r");

// The standard's percent-encode sets.
constexpr ByteSet kEscapeInFragment = ~kGraphic | ByteSet("\"<>`");
constexpr ByteSet kEscapeInPath = kEscapeInFragment | ByteSet("#?^{}");
constexpr ByteSet kEscapeInCredentials = kEscapeInPath | ByteSet("/:;=@[\\]|");

/// Whether anything behind the host may need rewriting, or starts a fragment. It errs towards yes.
bool hasUnusualBytes(std::string_view text)
{
    // The pairs do not test the first byte, so it must be one that needs no test.
    return !(text.starts_with('/') || (!text.empty() && kAlphanumeric.has(text.front()))) ||
           anyPair(text, [](const Lanes& bytes, const Lanes& next) {
               const Lanes::Mask mayStartDots = bytes.is('/') & (next.is('.') | next.is('%'));
               return mayStartDots | next.isBelow('$') | next.is(';') | next.isEither('<', '>') |
                      next.isEither('\\', '^') | next.is('`') | next.isBetween('{', '}') | next.is('\x7F');
           });
}

/// 1 for ".", 2 for "..", escaped or not; otherwise 0.
int dotCount(std::string_view segment)
{
    int dots = 0;
    for (; !segment.empty() && dots < 2; ++dots) {
        if (segment.front() != '.' && !startsAnyCase(segment, "%2e")) {
            return 0;
        }
        segment.remove_prefix(segment.front() == '.' ? 1 : 3);
    }
    return segment.empty() ? dots : 0;
}

/// Cuts off and returns what follows the delimiter, and notes a delimiter with nothing behind it.
inline std::string_view takeTail(std::string_view& text, char delimiter, Notes& notes)
{
    const std::size_t position = text.find(delimiter);
    if (position == npos) {
        return {};
    }
    const std::string_view tail = text.substr(position + 1);
    text = text.substr(0, position);
    notes.addIf(tail.empty(), Note::EmptyDropped);
    return tail;
}

Url splitAuthority(std::string_view authority)
{
    Url parts;
    if (const std::size_t at = authority.rfind('@'); at != npos) {
        parts.credentials = authority.substr(0, at);
        authority.remove_prefix(at + 1);
    }
    const std::size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
    parts.host = authority.substr(0, colon);
    parts.port = colon == npos ? std::string_view() : authority.substr(colon + 1);
    return parts;
}

} // namespace

Url partsAsTyped(std::string_view text, bool hasHost)
{
    text.remove_prefix(hasHost ? kSlashes.skipIn(text, webSchemeLength(text)) : 0);
    const std::size_t end = hasHost ? kEndsAuthority.findIn(text) : 0;
    Url parts = splitAuthority(text.substr(0, end));
    parts.path = text.substr(end);
    Notes unread;
    parts.fragment = takeTail(parts.path, '#', unread);
    parts.query = takeTail(parts.path, '?', unread);
    return parts;
}

Problem UrlParser::parse(std::string_view text)
{
    text.remove_prefix(kControlOrSpace.skipIn(text));
    const std::size_t schemeLength = webSchemeLength(text);
    if (schemeLength == 0) {
        return Problem::OtherScheme;
    }
    const bool secure = schemeLength == 6;
    const std::string_view rest = text.substr(schemeLength);
    const Problem problem = parseAfterScheme(rest, secure);
    m_notes.addIf(secure ? !text.starts_with("https") : !text.starts_with("http"), Note::LowerCased);
    m_notes.addIf(!rest.starts_with("//") || kSlashes.skipIn(rest, 2) != 2, Note::SlashesRepaired);
    return problem;
}

Problem UrlParser::parseAfterScheme(std::string_view rest, bool secure)
{
    m_url = {};
    m_url.secure = secure;
    m_notes = {};
    const bool unusual = hasUnusualBytes(rest);
    const bool graphic = !unusual || isGraphicAscii(rest);
    if (!graphic) {
        rest = withoutTabsAndBreaks(rest);
    }
    rest.remove_prefix(kSlashes.skipIn(rest));
    if (const Problem problem = takeAuthority(rest); problem != Problem::None) {
        return problem;
    }
    m_url.fragment = unusual ? takeTail(rest, '#', m_notes) : std::string_view();
    m_url.query = takeTail(rest, '?', m_notes);
    m_url.path = rest.empty() ? "/" : rest;
    m_notes.addIf(rest.empty(), Note::SlashesRepaired);
    if (unusual && hasUnusualBytes(m_url.path)) {
        rewritePath(m_url.path);
    }
    if (unusual && (m_url.query.contains(';') || !(graphic || isGraphicAscii(m_url.query)))) {
        rewriteQuery(m_url.query);
    }
    if (kEscapeInFragment.anyIn(m_url.fragment)) {
        rewriteFragment(m_url.fragment);
    }
    return Problem::None;
}

std::string_view UrlParser::withoutTabsAndBreaks(std::string_view text)
{
    const std::size_t size = text.size();
    while (!text.empty() && kControlOrSpace.has(text.back())) {
        text.remove_suffix(1);
    }
    if (anyByte(text, [](const Lanes& bytes) { return bytes.isBetween('\t', '\r'); }) && kTabOrBreak.anyIn(text)) {
        m_text.clear();
        for (const char byte : text) {
            if (!kTabOrBreak.has(byte)) {
                m_text.append(byte);
            }
        }
        text = m_text.view();
    }
    m_notes.addIf(text.size() != size, Note::Trimmed);
    return text;
}

inline Problem UrlParser::takeAuthority(std::string_view& rest)
{
    const std::size_t plain = kPlainHost.skipIn(rest);
    const std::size_t end = kEndsAuthority.findIn(rest, plain);
    const std::string_view authority = rest.substr(0, end);
    rest.remove_prefix(end);
    m_unusualHost = plain != end || end == 0 || endsInNumber(authority);
    if (m_unusualHost) {
        return readUnusualAuthority(authority);
    }
    m_url.host = authority;
    return Problem::None;
}

Problem UrlParser::readUnusualAuthority(std::string_view authority)
{
    const Url typed = splitAuthority(authority);
    if (typed.credentials.data() != nullptr) {
        readCredentials(typed.credentials);
    }
    if (const Problem problem = parseHost(typed.host, m_host); problem != Problem::None) {
        return problem;
    }
    m_url.host = m_host.view();
    if (typed.host != m_url.host) {
        m_notes.add(equalsAnyCase(typed.host, m_url.host) ? Note::LowerCased : Note::HostRewritten);
    }
    return typed.port.data() == nullptr ? Problem::None : readPort(typed.port);
}

void UrlParser::readCredentials(std::string_view text)
{
    std::string_view password = text;
    m_credentials.clear();
    appendEncoded(m_credentials, takeUntil(password, ':'), kEscapeInCredentials);
    if (!password.empty()) {
        m_credentials.append(':');
        appendEncoded(m_credentials, password, kEscapeInCredentials);
    }
    m_url.credentials = m_credentials.view();
    if (m_url.credentials != text || text.empty()) {
        m_notes.add(m_url.credentials.size() > text.size() ? Note::Escaped : Note::EmptyDropped);
    }
}

Problem UrlParser::readPort(std::string_view digits)
{
    std::string_view port = digits;
    while (port.size() > 1 && port.front() == '0') {
        port.remove_prefix(1);
    }
    constexpr std::string_view kHighest = "65535";
    if (!kDigits.covers(port) || port.size() > kHighest.size() || (port.size() == kHighest.size() && port > kHighest)) {
        return Problem::BadPort;
    }
    m_url.port = port == (m_url.secure ? "443" : "80") ? std::string_view() : port;
    m_notes.addIf(m_url.port != digits || digits.empty(), Note::PortRewritten);
    return Problem::None;
}

void UrlParser::rewritePath(std::string_view path)
{
    m_path.clear();
    for (std::size_t slash = 0; slash < path.size();) {
        const std::size_t next = kSlashes.findIn(path, slash + 1);
        const std::string_view segment = path.substr(slash + 1, next - slash - 1);
        m_notes.addIf(path[slash] == '\\', Note::SlashesRepaired);
        const int dots = dotCount(segment);
        if (dots == 0) {
            m_path.append('/');
            const std::size_t before = m_path.size();
            appendEncoded(m_path, segment, kEscapeInPath);
            m_notes.addIf(m_path.size() - before != segment.size(), Note::Escaped);
        } else {
            m_notes.add(Note::DotsResolved);
            if (dots == 2 && !m_path.empty()) {
                m_path.truncate(m_path.view().rfind('/'));
            }
            m_path.append(next == path.size() ? "/" : "");
        }
        slash = next;
    }
    m_url.path = m_path.view();
}

void UrlParser::rewriteQuery(std::string_view query)
{
    m_query.clear();
    while (!query.empty()) {
        const std::string_view point = query.substr(0, firstCodePoint(query).length);
        query.remove_prefix(point.size());
        if (!kGraphic.has(point.front()) && isPadding(firstCodePoint(point).value)) {
            appendEncoded(m_query, point, ~kGraphic);
            m_notes.add(Note::Escaped);
        } else {
            m_query.append(point);
        }
        if (point == "&") {
            const std::size_t size = query.size();
            query = withoutAmpersandEscapes(query);
            m_notes.addIf(query.size() != size, Note::AmpersandRepaired);
        }
    }
    m_url.query = m_query.view();
}

void UrlParser::rewriteFragment(std::string_view fragment)
{
    m_fragment.clear();
    appendEncoded(m_fragment, fragment, kEscapeInFragment);
    m_url.fragment = m_fragment.view();
    m_notes.add(Note::Escaped);
}

} // namespace linkrinse
