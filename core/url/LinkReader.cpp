#include "core/url/LinkReader.h"

#include "core/base/Limits.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

namespace linkrinse {

Problem LinkReader::read(const Candidate& candidate, bool assumeHttps)
{
    m_notes = {};
    m_text = candidate.text;
    if (candidate.origin != Origin::Plain) {
        if (const Problem problem = takeText(candidate); problem != Problem::None) {
            return problem;
        }
    }
    if (m_text.size() > kMaxLinkBytes) {
        return Problem::TooLong;
    }
    Problem problem = parse(candidate, assumeHttps);
    // Disarming always spoils the scheme or the host, so an ordinary link is never searched for it.
    if (problem != Problem::None || m_parser.hadUnusualHost()) {
        if (const std::string_view restored = refanged(m_text, m_refanged); restored != m_text) {
            m_text = restored;
            m_notes.add(Note::Refanged);
            problem = parse(candidate, assumeHttps);
        }
    }
    m_notes.add(m_parser.notes());
    return problem == Problem::None && m_parser.hadUnusualHost() && isDisarmed(url().host) ? Problem::BadHost : problem;
}

Problem LinkReader::takeText(const Candidate& candidate)
{
    if (candidate.origin == Origin::SurplusCells) {
        return Problem::SurplusCells;
    }
    if (isGraphicAscii(m_text) && candidate.origin == Origin::Prose && !contains(m_text, '\\')) {
        return Problem::None;
    }
    m_text = withoutColourCodes(m_text, m_uncoloured);
    if (trimPadding(m_text).empty()) {
        return Problem::EmptyCell;
    }
    m_text = candidate.origin == Origin::Line ? linkOfLine(m_text) : trimPadding(m_text);
    m_notes.addIf(m_text.size() != candidate.text.size(), Note::Trimmed);
    if (candidate.origin == Origin::Prose) {
        const std::size_t escapedSize = m_text.size();
        m_text = withoutBackslashEscapes(m_text, m_unescaped);
        m_notes.addIf(m_text.size() != escapedSize, Note::Unescaped);
    }
    if (!isGraphicAscii(m_text)) {
        if (!isValidUtf8(m_text)) {
            return Problem::NotUtf8;
        }
        m_notes.addIf(findWhiteSpace(m_text) != m_text.size(), Note::Spaces);
    }
    return Problem::None;
}

Problem LinkReader::parse(const Candidate& candidate, bool assumeHttps)
{
    return webSchemeLength(m_text) != 0 ? m_parser.parse(m_text) : parseWithoutScheme(candidate, assumeHttps);
}

Problem LinkReader::parseWithoutScheme(const Candidate& candidate, bool assumeHttps)
{
    const bool hasHost = m_text.starts_with("//");
    if (hasHost && candidate.base != nullptr && candidate.origin == Origin::Href) {
        m_notes.add(Note::Resolved);
        return m_parser.parseAfterScheme(m_text, candidate.base->secure);
    }
    // To a browser href="notes.md" is a file beside the page, whatever else it looks like.
    const bool relative = candidate.origin == Origin::Href && !hasHost && schemeOf(m_text).empty();
    const Problem problem = relative ? Problem::PathOnly : parseSchemeless(m_text, m_parser);
    if (problem == Problem::PathOnly && candidate.base != nullptr) {
        return resolve(*candidate.base);
    }
    if (problem != Problem::None) {
        return problem;
    }
    m_notes.add(Note::AssumedHttps);
    return assumeHttps ? Problem::None : Problem::NoScheme;
}

Problem LinkReader::resolve(const Url& base)
{
    Url kept = base;
    kept.fragment = {};
    if (!m_text.starts_with('#')) {
        kept.query = {};
    }
    if (m_text.starts_with('/') || m_text.starts_with('\\')) {
        kept.path = {};
    } else if (!m_text.starts_with('?') && !m_text.starts_with('#')) {
        kept.path = base.path.substr(0, base.path.rfind('/') + 1);
    }
    m_resolved.clear();
    kept.appendTo(m_resolved);
    m_resolved.append(m_text);
    m_notes.add(Note::Resolved);
    return m_parser.parse(m_resolved.view());
}

} // namespace linkrinse
