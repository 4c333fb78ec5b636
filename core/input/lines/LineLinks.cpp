#include "core/input/lines/LineLinks.h"

#include "core/base/Limits.h"
#include "core/input/lines/ProseScanner.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

namespace linkrinse {
namespace {

/// An address in mailto:?body= or ftp://...?from= is a value of that link, while "Source:" is a label.
bool hasOtherScheme(std::string_view word)
{
    const std::string scheme = lowered(schemeOf(word));
    return !scheme.empty() &&
           (word.substr(scheme.size()).starts_with("://") ||
            isOneOf(scheme, {"mailto", "javascript", "data", "blob", "magnet", "sms", "about", "view-source"}));
}

} // namespace

void LineLinks::addProseRows(std::string_view line, SourceRow place, std::vector<SourceRow>& rows)
{
    place.origin = Origin::Prose;
    for (ProseScanner scanner(line); !(place.text = scanner.next()).empty();) {
        rows.push_back(place);
    }
}

void LineLinks::addUnusualRows(std::string_view line, SourceRow place, std::vector<SourceRow>& rows)
{
    const std::string_view content = trimPadding(withoutColourCodes(line, m_uncoloured));
    if (content.empty()) {
        return;
    }
    const std::string_view link = linkOfLine(content);
    const std::string_view word = link.substr(0, findWhiteSpace(link));
    const bool startsAsLink = likenessOfWord(word) >= Likeness::Path || hasOtherScheme(word);
    bool whole = startsAsLink && findWhiteSpace(content) == content.size();
    if (!whole) {
        // In "https://exa mple.com/" the second word is no link of its own.
        const std::string_view address = word.substr(linkOpeningLength(word));
        findLinks(line, startsAsLink && (contains(address, '/') || likenessOfWord(address) >= Likeness::BareHost));
        whole = m_found.empty() || (startsAsLink && foundOnly(link, word));
    }
    if (whole) {
        place.text = line;
        place.origin = Origin::Line;
        rows.push_back(place);
        return;
    }
    place.origin = Origin::Prose;
    for (const std::string_view found : m_found) {
        place.text = found;
        rows.push_back(place);
    }
}

/// Whether all that was found is the link that the line starts with.
bool LineLinks::foundOnly(std::string_view link, std::string_view firstWord)
{
    const std::string_view first = m_found.front();
    if (!contains(firstWord, withoutColourCodes(first, m_refanged))) {
        return false;
    }
    // Saved tabs repeat the link as their label where a page has no title.
    return m_found.size() == 1 || (link == firstWord && std::ranges::count(m_found, first) == std::ssize(m_found));
}

void LineLinks::findLinks(std::string_view line, bool startsAsLink)
{
    m_found.clear();
    const auto addProse = [this](std::string_view text) {
        ProseScanner scanner(text);
        for (std::string_view found = scanner.next(); !found.empty(); found = scanner.next()) {
            m_found.push_back(found);
        }
    };
    if (!startsAsLink) {
        addProse(line);
        return;
    }
    // Word by word, so that a second link is seen even where it has no scheme.
    line = trimPadding(line);
    const std::size_t label = findLabel(line);
    for (std::size_t start = 0; start < label;) {
        const std::size_t end = findWhiteSpace(line, start);
        const std::string_view word = line.substr(start, end - start);
        if (const std::string_view bare = ProseScanner(word).linkAt(0);
            linkOpeningLength(word) == 0 && isUnmistakablyLink(bare)) {
            m_found.push_back(bare);
        } else {
            addProse(word);
        }
        start = end + (end < line.size() ? firstCodePoint(line.substr(end)).length : 0);
    }
    addProse(line.substr(label));
}

/// "notes.md" is a host by the suffix list, but behind a space it is more likely a file name.
bool LineLinks::isUnmistakablyLink(std::string_view word)
{
    return (contains(word, '/') || startsAnyCase(word, "www.")) && likenessOfWord(word) >= Likeness::BareHost;
}

Likeness LineLinks::likenessOfWord(std::string_view word)
{
    if (webSchemeLength(word) != 0 || linkOpeningLength(word) != 0) {
        return Likeness::Link;
    }
    if (word.starts_with('/') && !word.starts_with("//")) {
        return Likeness::Path;
    }
    static constexpr ByteSet kHostMarks(".:");
    static constexpr ByteSet kEndsHost("/?#");
    const std::string_view host = word.substr(0, kEndsHost.findIn(word, word.starts_with("//") ? 2 : 0));
    if (host.size() > kMaxLinkBytes ||
        !(kHostMarks.anyIn(host) || endsAnyCase(host, "localhost") || kNonAscii.anyIn(host)) || !isValidUtf8(host)) {
        return Likeness::None;
    }
    if (parseSchemeless(refanged(host, m_refanged), m_parser) != Problem::None) {
        return Likeness::None;
    }
    return host.size() == word.size() ? Likeness::BareHost : Likeness::Link;
}

Likeness LineLinks::likenessOf(std::string_view cell)
{
    if (webSchemeLength(cell) != 0) {
        return Likeness::Link;
    }
    static constexpr ByteSet kInEveryLink("./:");
    if (!kInEveryLink.anyIn(cell)) {
        return Likeness::None;
    }
    const std::string_view link = linkOfLine(cell);
    const std::string_view word = link.substr(0, findWhiteSpace(link));
    // "Example.com is down" is a title.
    if (const Likeness likeness = likenessOfWord(word);
        likeness != Likeness::None && (likeness != Likeness::BareHost || word == link)) {
        return likeness;
    }
    return ProseScanner(cell).next().empty() ? Likeness::None : Likeness::HasLinkInside;
}

} // namespace linkrinse
