#include "core/scan/LineLinks.h"

#include "core/scan/BareLinks.h"
#include "core/scan/Likeness.h"
#include "core/scan/ProseScanner.h"
#include "core/text/Percent.h"
#include "core/text/Scan.h"
#include "core/text/Unicode.h"
#include "core/url/Doi.h"
#include "core/url/Host.h"
#include "core/url/LinkEnd.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

namespace linkrinse {
namespace {

/// An address in mailto:?body= or ftp://...?from= is a value of that link, while "Source:" is a label.
bool hasOtherScheme(std::string_view word)
{
    const std::string scheme = lowered(schemeOf(word));
    return !scheme.empty() && webSchemeLength(word) == 0 && linkOpeningLength(word) == 0 &&
           (word.substr(scheme.size()).starts_with("://") ||
            isOneOf(scheme, {"mailto", "javascript", "data", "blob", "magnet", "sms", "about", "view-source"}));
}

std::string_view leadingLinkOf(std::string_view text)
{
    std::string_view link = linkOfLine(text);
    link = doiOf(link).empty() ? link : doiOf(link);
    link = link.substr(0, findWhiteSpace(link));
    return link.substr(0, lengthBeforeWordsInHost(link));
}

bool startsAsLink(std::string_view text)
{
    const std::string_view word = leadingLinkOf(text);
    return likenessOfWord(word) >= Likeness::Path || hasOtherScheme(word);
}

std::string_view withoutTrailingSeparators(std::string_view text)
{
    while (!text.empty() && std::string_view(",;| ").contains(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Whether a scheme, a www. or the text behind a bullet may follow something that is not ASCII.
bool mayStartLinkBehindLetter(std::string_view word)
{
    return bulletLength(word) != 0 || anyPair(word, [](const Lanes& bytes, const Lanes& next) {
               return bytes.isBelow('\0') & (next.isEither('h', 'H') | next.isEither('w', 'W'));
           });
}

/// Most lines that are no plain link only lack a scheme, or hold a comma or letters beyond ASCII, and need no
/// closer look. Nothing for a line that does need one.
std::optional<Origin> originOfLoneWord(std::string_view text, Origin whole)
{
    static constexpr ByteSet kInHost = kPlainHost | kNonAscii;
    const std::size_t host = kInHost.skipIn(text);
    const bool startsWithHost = host != 0 && (host == text.size() || text[host] == '/') && !text.contains(':');
    if (!startsWithHost && webSchemeLength(text) == 0) {
        return std::nullopt;
    }
    const bool isAscii = isGraphicAscii(text);
    const bool isOneWord =
        isAscii || (isUnbrokenWord(text) && !mayStartLinkBehindLetter(text) && findBareLink(text, 1, npos) == npos);
    if (!isOneWord || withoutTrailingSeparators(text) != text || Joins(text).findFirst() != text.size()) {
        return std::nullopt;
    }
    return isAscii && !startsWithHost ? Origin::Plain : whole;
}

/// Whether a link that was found inside the word, behind something that is not ASCII, starts a sentence of its own.
bool standsApartIn(std::string_view word, std::string_view found, bool isOneOfMany)
{
    static constexpr ByteSet kOpensCjk = ByteSet::range(0xE3, 0xEF);
    const std::string_view before = word.substr(0, offsetIn(word, found));
    if (!kNonAscii.has(before.back())) {
        return false;
    }
    const std::string_view address = withoutScheme(found);
    // "https://%20" is what cleaning makes of a scheme that has a space behind it.
    const bool lacksHost = address.starts_with('%') && !isWholeHost(address.substr(0, kEndsAuthority.findIn(address)));
    // In "?text=Look…https://" the address is the value's own. Scripts without spaces may have ended the link there.
    const bool isQuoted =
        !isOneOfMany && endsInFreeText(before) && !kOpensCjk.anyIn(before.substr(before.find_last_of("?&") + 1));
    return !lacksHost && !isQuoted;
}

/// A browser gives a page without a title its address, with the escapes undone.
bool namesSamePage(std::string_view link, std::string_view title)
{
    const std::string page = essenceOf(link);
    for (const std::string_view ellipsis : {"…", "..."}) {
        if (title.ends_with(ellipsis)) {
            return page.starts_with(essenceOf(title.substr(0, title.size() - ellipsis.size())));
        }
    }
    return page == essenceOf(title);
}

} // namespace

const std::vector<FoundLink>& LineLinks::find(std::string_view text, Origin whole)
{
    m_found.clear();
    if (const std::optional<Origin> origin = originOfLoneWord(text, whole)) {
        m_found.push_back({text, *origin});
        return m_found;
    }
    const std::string_view content = trimPadding(withoutColourCodes(text, m_uncoloured));
    if (content.empty()) {
        return m_found;
    }
    // Colour codes stay in the rows' text, which must be part of the line.
    const bool isColoured = content != trimPadding(text);
    const std::string_view line = isColoured ? text : trimPadding(text);
    const std::string_view head = line.substr(0, findLabel(line));
    const bool isLink = startsAsLink(content.substr(0, Joins(content).findFirst()));
    if (!isLink || (isColoured && findWhiteSpace(content) != content.size())) {
        addProse(line);
        extendOverSpaces(line, 0);
    } else if (!isColoured) {
        addJoined(head, whole);
        addLabelLinks(linkOfLine(head), line.substr(head.size()));
    }
    const bool isOnlyItsLink = m_found.size() == 1 && isLink && (m_found.front().text == head || isColoured);
    if (m_found.empty() || isOnlyItsLink) {
        m_found.assign(1, {text, whole});
    }
    return m_found;
}

void LineLinks::addJoined(std::string_view text, Origin whole)
{
    const bool mayBeJoined = !hasOtherScheme(leadingLinkOf(text));
    std::size_t join = mayBeJoined ? Joins(text).findFirst() : text.size();
    if (join == text.size()) {
        // A line keeps its last character, unless that would end up in the host.
        const bool endsInHost = !kEndsAuthority.anyIn(withoutScheme(text));
        addPiece(endsInHost ? withoutTrailingSeparators(text) : text, whole);
        return;
    }
    bool readsAsSentence = false;
    for (; join < text.size(); join = Joins(text).findFirst()) {
        addPiece(trimPadding(text.substr(0, join)), whole);
        text.remove_prefix(join + separatorLength(text.substr(join)));
        readsAsSentence = text.starts_with(' ');
        text = trimPadding(text);
    }
    text = withoutTrailingSeparators(text);
    addPiece(text.substr(0, text.size() - (readsAsSentence && text.ends_with('.') ? 1 : 0)), whole);
}

/// The piece starts as a link, and is one row unless another follows in it.
void LineLinks::addPiece(std::string_view piece, Origin whole)
{
    const std::size_t first = m_found.size();
    const std::string_view word = leadingLinkOf(piece);
    const bool isOneLink =
        isGraphicAscii(piece) || (word == piece && (hasOtherScheme(word) || !mayStartLinkBehindLetter(word)));
    if (!isOneLink) {
        const std::string_view address = withoutScheme(word);
        // In "https://exa mple.com/" the second word is no link of its own.
        address.contains('/') || isWholeHost(address) ? addWordByWord(piece) : addProse(piece);
    }
    const std::size_t endOfWord = offsetIn(piece, word) + word.size();
    // No message holds so many links, and asking about each would take quadratic time.
    constexpr std::size_t kMostQuoted = 16;
    const bool areMany = m_found.size() - first > kMostQuoted;
    const auto isAnother = [&](const FoundLink& found) {
        const std::size_t start = offsetIn(piece, found.text);
        return start >= endOfWord || (start > offsetIn(piece, word) && standsApartIn(word, found.text, areMany));
    };
    if (std::none_of(m_found.begin() + static_cast<std::ptrdiff_t>(first), m_found.end(), isAnother)) {
        m_found.resize(first);
        m_found.push_back({piece, whole});
    } else if (offsetIn(piece, m_found[first].text) >= endOfWord) {
        m_found.insert(m_found.begin() + static_cast<std::ptrdiff_t>(first), {word, whole});
    } else {
        extendOverSpaces(piece, first);
    }
}

/// So that a second link is seen even where it has no scheme.
void LineLinks::addWordByWord(std::string_view text)
{
    while (!text.empty()) {
        const std::string_view word = text.substr(0, findWhiteSpace(text));
        addProse(word);
        text = trimPadding(text.substr(word.size()));
    }
}

void LineLinks::addProse(std::string_view text)
{
    ProseScanner scanner(text);
    for (std::string_view found = scanner.next(); !found.empty(); found = scanner.next()) {
        m_found.push_back({found, Origin::Prose});
    }
}

/// In a list, "- https://a.com/Q1 plan.pdf" is one link as plainly as it is without its bullet.
void LineLinks::extendOverSpaces(std::string_view text, std::size_t first)
{
    for (std::size_t index = first; index < m_found.size(); ++index) {
        std::string_view& link = m_found[index].text;
        const std::size_t start = offsetIn(text, link);
        const std::size_t limit = index + 1 < m_found.size() ? offsetIn(text, m_found[index + 1].text) : text.size();
        const std::string_view rest = text.substr(start, limit - start);
        if (!rest.substr(link.size()).starts_with(' ') || kBlank.anyIn(link)) {
            continue;
        }
        if (const LinkEnd end = findLinkEnd(rest.substr(0, findLabel(rest))); end.spaces == LinkEnd::Spaces::Proven) {
            link = rest.substr(0, end.length);
        }
    }
}

/// Behind a tab or a line break anything may follow. Behind " | " stands a title, unless it is just another link.
void LineLinks::addLabelLinks(std::string_view link, std::string_view label)
{
    const auto first = static_cast<std::ptrdiff_t>(m_found.size());
    while (!label.empty()) {
        const bool isTitle = label.starts_with(" |");
        label.remove_prefix(isTitle ? 2 : 1);
        const std::string_view field = label.substr(0, findLabel(label));
        const std::string_view text = trimPadding(field);
        if (!isTitle) {
            addProse(text);
        } else if (linkOpeningLength(text) != 0 && findWhiteSpace(text) == text.size()) {
            m_found.push_back({text, Origin::Cell});
        }
        label.remove_prefix(field.size());
    }
    const auto repeatsLink = [link](const FoundLink& found) { return namesSamePage(link, found.text); };
    m_found.erase(std::remove_if(m_found.begin() + first, m_found.end(), repeatsLink), m_found.end());
}

} // namespace linkrinse
