#include "core/url/LinkReader.h"

#include "core/base/Limits.h"
#include "core/text/Unicode.h"
#include "core/url/Doi.h"
#include "core/url/Escapes.h"
#include "core/url/LinkEnd.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

namespace linkrinse {
namespace {

/// "https://${HOST}/", "https://{{domain}}/" and "https://<your-site>/" are for a program or a reader to fill in.
bool isTemplate(std::string_view text)
{
    static constexpr ByteSet kMarks("{}$<");
    const std::size_t start = linkOpeningLength(text);
    const std::string_view authority = text.substr(start, kEndsAuthority.findIn(text, start) - start);
    const std::string_view host = authority.substr(authority.rfind('@') + 1);
    return start != 0 && (kMarks.anyIn(host) || host.starts_with("%s"));
}

} // namespace

bool hasRunOn(const Url& url)
{
    static constexpr ByteSet kPunctuation(",;!\"'`()*=&+{}$");
    const bool holdsScheme = (url.host.ends_with("http") || url.host.ends_with("https")) && url.path.starts_with("//");
    return holdsScheme || kPunctuation.anyIn(url.host);
}

TypedLink typedLinkOf(std::string_view text, Origin origin)
{
    TypedLink link{trimPadding(text)};
    if (origin == Origin::Line || origin == Origin::Cell) {
        link.notes.addIf(findLabel(link.text) != link.text.size(), Note::TextLeftOut);
        link.text = linkOfLine(link.text);
        link.text = doiOf(link.text).empty() ? link.text : doiOf(link.text);
        const LinkEnd end =
            origin == Origin::Line ? findLinkEnd(link.text) : LinkEnd{lengthBeforeWordsInHost(link.text)};
        link.notes.addIf(end.length != link.text.size(), Note::TextLeftOut);
        link.notes.addIf(end.spaces == LinkEnd::Spaces::Doubtful, Note::DoubtfulSpaces);
        link.text = trimPadding(link.text.substr(0, end.length));
    }
    link.notes.addIf(link.text.size() != text.size() && !link.notes.has(Note::TextLeftOut), Note::Trimmed);
    return link;
}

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
    // Each slip spoils the scheme or the host, so an ordinary link is never searched for one.
    if (problem != Problem::None || m_parser.hadUnusualHost() || url().path.starts_with("//")) {
        problem = mend(problem, candidate, assumeHttps);
    }
    m_notes.add(m_parser.notes());
    return problem;
}

Problem LinkReader::mend(Problem problem, const Candidate& candidate, bool assumeHttps)
{
    const std::string_view restored = refanged(m_text, m_refanged);
    const std::string_view mended = withSchemeMended(restored, m_mended);
    m_notes.addIf(restored.data() != m_text.data(), Note::Refanged);
    m_notes.addIf(mended.data() != restored.data(), Note::SchemeMended);
    if (std::exchange(m_text, mended).data() != mended.data()) {
        problem = parse(candidate, assumeHttps);
    }
    if (isTemplate(m_text)) {
        return Problem::Template;
    }
    return problem == Problem::None && hasRunOn(url()) ? Problem::BadHost : problem;
}

Problem LinkReader::takeText(const Candidate& candidate)
{
    switch (candidate.origin) {
    case Origin::SurplusCells:
        return Problem::SurplusCells;
    case Origin::ComputedLink:
        return Problem::ComputedLink;
    case Origin::UnsavedFormula:
        return Problem::UnsavedFormula;
    default:
        break;
    }
    static constexpr ByteSet kOpensWord = kAlphanumeric | kNonAscii;
    const bool needsNothing = candidate.origin == Origin::Prose
                                  ? !m_text.contains('\\')
                                  : !m_text.empty() && kOpensWord.has(m_text.front()) && doiOf(m_text).empty();
    if (needsNothing && isUnbrokenWord(m_text)) {
        return Problem::None;
    }
    m_text = withoutColourCodes(m_text, m_uncoloured);
    if (trimPadding(m_text).empty()) {
        return Problem::EmptyCell;
    }
    const TypedLink link = typedLinkOf(m_text, candidate.origin);
    m_notes = link.notes;
    m_notes.addIf(m_text.size() != candidate.text.size(), Note::Trimmed);
    m_text = candidate.origin == Origin::Prose ? unescaped(link.text, m_unescaped) : link.text;
    m_notes.addIf(m_text.size() != link.text.size(), Note::Unescaped);
    if (!isGraphicAscii(m_text)) {
        if (!isValidUtf8(m_text)) {
            return Problem::NotUtf8;
        }
        m_notes.addIf(findWhiteSpace(m_text) != m_text.size() && !m_notes.has(Note::DoubtfulSpaces), Note::Spaces);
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
    if (const std::string_view doi = doiOf(m_text);
        !doi.empty() && (candidate.origin != Origin::Href || doi != m_text)) {
        m_resolved.clear();
        appendDoiLink(m_resolved, doi);
        m_notes.add(Note::Doi);
        return assumeHttps ? m_parser.parse(m_resolved.view()) : Problem::NoScheme;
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
