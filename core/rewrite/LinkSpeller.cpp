#include "core/rewrite/LinkSpeller.h"

#include "core/base/Wording.h"
#include "core/scan/ProseScanner.h"
#include "core/text/Percent.h"
#include "core/url/Escapes.h"
#include "core/url/LinkText.h"

#include <ranges>

namespace linkrinse {
namespace {

/// As far as the prose scanner looks around a link.
constexpr std::size_t kReach = 256;

/// What to percent-encode, from the least to the most.
struct Attempt {
    ByteSet bytes;
    bool lastByte = false;
};
constexpr ByteSet kBrackets("'()[]{}|");
constexpr std::array<Attempt, 5> kAttempts{
    {{ByteSet()}, {ByteSet(), true}, {kBrackets}, {kBrackets, true}, {kBrackets | ByteSet(",;"), true}}};

/// Where the text that a link was found in ends.
const ByteSet& boundsOf(Escaping escaping)
{
    static constexpr ByteSet kOfLine(kLineEnds);
    static constexpr ByteSet kOfCell("\r\n\"\t");
    static constexpr ByteSet kOfMarkup("\r\n<>");
    if (escaping == Escaping::BareCell || escaping == Escaping::QuotedCell) {
        return kOfCell;
    }
    return escaping >= Escaping::Html ? kOfMarkup : kOfLine;
}

/// By byte; empty for one that stands for itself.
using Spellings = std::array<std::string_view, 256>;

/// An escape counts if it is used throughout, or guards against Markdown's own marks.
Spellings spellingsIn(std::string_view old)
{
    Spellings spellings{};
    std::string bare;
    for (std::size_t position = 0; position < old.size();) {
        const Escape escape = escapeAt(old.substr(position));
        if (escape.length != 0 && escape.unit <= u'~') {
            spellings[escape.unit] = old.substr(position, escape.length);
        }
        bare +=
            escape.length == 0 && !std::string_view("_*()[]").contains(old[position]) ? old.substr(position, 1) : "";
        position += std::max<std::size_t>(escape.length, 1);
    }
    for (const char byte : bare) {
        spellings[static_cast<unsigned char>(byte)] = {};
    }
    return spellings;
}

/// Whether each run of characters outside ASCII stood there before, so that the file's encoding has them.
bool hasOnlyOldLetters(std::string_view link, std::string_view old)
{
    constexpr std::size_t kLongestSearched = 4096;
    for (std::size_t start = kNonAscii.findIn(link), end = 0; start < link.size();
         start = kNonAscii.findIn(link, end)) {
        end = kNonAscii.skipIn(link, start);
        if (!old.substr(0, kLongestSearched).contains(link.substr(start, end - start))) {
            return false;
        }
    }
    return true;
}

/// Writes each character the way that the old link in this place wrote it.
std::string_view withEscapesOf(std::string_view old, std::string_view link, bool mayHaveEntities, ByteBuffer& out)
{
    // Only in a query does the cleaner take &amp; for &.
    const bool hasEntities = mayHaveEntities && old.find("&amp;", old.find('?')) != npos;
    if (!hasEntities && !old.contains('\\')) {
        return link;
    }
    const Spellings spellings = spellingsIn(old);
    out.clear();
    bool isInQuery = false;
    bool isInFragment = false;
    for (const char& byte : link) {
        const std::string_view spelling = spellings[static_cast<unsigned char>(byte)];
        out.append(spelling.empty() ? std::string_view(&byte, 1) : spelling);
        isInFragment = isInFragment || byte == '#';
        isInQuery = (isInQuery || byte == '?') && !isInFragment;
        out.append(byte == '&' && isInQuery && hasEntities ? "amp;" : "");
    }
    return out.view();
}

std::string_view entityFor(char byte, Escaping escaping)
{
    switch (byte) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        return escaping == Escaping::Html ? "&#39;" : "&apos;";
    }
}

char separatorOf(const Part& part)
{
    if (part.shape == Shape::Table && part.table.separator != TableLayout::kNoSeparator) {
        return part.table.separator;
    }
    const bool isOneColumn = part.shape == Shape::Table ||
                             (part.shape == Shape::Lines && part.name.endsWith(".csv"_L1, Qt::CaseInsensitive));
    return isOneColumn ? ',' : TableLayout::kNoSeparator;
}

} // namespace

LinkSpeller::LinkSpeller(const Part& part, const Policy& policy)
    : m_part(part), m_separator(separatorOf(part)), m_forms(policy)
{
}

std::optional<LinkSpeller::Spelling> LinkSpeller::spell(const Spot& spot, const Outcome& outcome, bool isListed)
{
    const std::string_view form = spot.span.empty() ? spot.span : m_forms.formOf(spot, outcome, isListed);
    if (form.empty()) {
        return std::nullopt;
    }
    if (form.data() == outcome.cleaned.data() && isHarmless(spot, form)) {
        return Spelling{escaped(spot, form), outcome.cleaned, true};
    }
    const bool takesLetters =
        m_part.encoding.startsWith("UTF"_L1, Qt::CaseInsensitive) || hasOnlyOldLetters(form, spot.span);
    const ByteSet unsafe = unsafeAt(spot) | (takesLetters ? ByteSet() : kNonAscii);
    for (const Attempt& attempt : kAttempts) {
        const std::string_view link = encoded(form, unsafe | attempt.bytes, attempt.lastByte);
        // A signature covers every byte, and an encoded tag is never filled in.
        if (link != form && (outcome.isProtected || outcome.typed.contains("{{"))) {
            break;
        }
        if (staysWhole(spot, link)) {
            const std::string_view cleaned = link == form ? outcome.cleaned : m_forms.cleanedOf(link, spot);
            return cleaned.empty() ? std::nullopt : std::optional(Spelling{escaped(spot, link), cleaned});
        }
    }
    return std::nullopt;
}

std::string_view LinkSpeller::before(const Spot& spot) const
{
    return m_part.text.view.substr(0, offsetIn(m_part.text.view, spot.span));
}

std::string_view LinkSpeller::behind(const Spot& spot) const
{
    return m_part.text.view.substr(offsetIn(m_part.text.view, spot.span) + spot.span.size());
}

bool LinkSpeller::isHarmless(const Spot& spot, std::string_view link) const
{
    static constexpr ByteSet kGoodEnds = kAlphanumeric | ByteSet("/");
    static constexpr ByteSet kSentenceMarks(".,;:!?)");
    static constexpr ByteSet kSureEnds = kBlank | ByteSet("<>\"");
    static constexpr ByteSet kSureStarts = kSureEnds | ByteSet("(");
    const bool hasOddByte = anyByte(link, [](const Lanes& bytes) {
        return bytes.isBelow('#') | bytes.isBetween('\'', '*') | bytes.is(',') | bytes.isBetween(';', '<') |
               bytes.is('>') | bytes.isBetween('[', '^') | bytes.is('`') | bytes.isBetween('{', '}');
    });
    if (hasOddByte || !kGoodEnds.has(link.back()) || spot.candidate.origin == Origin::Plain) {
        return !hasOddByte && spot.candidate.origin == Origin::Plain;
    }
    const std::string_view next = behind(spot).substr(0, 4);
    const std::size_t end = kSentenceMarks.skipIn(next);
    const bool endsSurely = end < next.size() ? kSureEnds.has(next[end]) : next.size() < 4;
    // Where a link before it ends may depend on how this one starts.
    const bool startsSurely = kSureStarts.covers(lastBytes(before(spot), 1));
    return startsSurely && endsSurely && m_part.shape == Shape::Prose && isPlainLink(spot.span);
}

/// Quotes can go only around a link that is its whole cell.
bool LinkSpeller::canBeQuoted(const Spot& spot) const
{
    const auto isEdge = [this](std::string_view next) {
        return next.empty() || next.front() == m_separator || next.front() == '\r' || next.front() == '\n';
    };
    return spot.candidate.origin != Origin::Prose && isEdge(lastBytes(before(spot), 1)) && isEdge(behind(spot));
}

ByteSet LinkSpeller::unsafeAt(const Spot& spot) const
{
    static constexpr ByteSet kInProse("\"<>`\\");
    std::string more;
    if (m_separator != TableLayout::kNoSeparator && spot.escaping != Escaping::QuotedCell && !canBeQuoted(spot) &&
        !spot.span.contains(m_separator) && !before(spot).ends_with('"')) {
        more = {m_separator, '"'};
    }
    if (spot.candidate.origin != Origin::Prose) {
        return ByteSet(spot.escaping == Escaping::Cdata ? ">" : more);
    }
    // Our reader may know where the link ends when the program that the document is for does not.
    const std::string_view lineBefore = lastBytes(before(spot), kReach);
    const std::string_view lineBehind = behind(spot).substr(0, kReach);
    more += lineBefore.ends_with('\'') ? "'" : "";
    more += lineBefore.ends_with('[') || lineBefore.ends_with('=') ? "[]" : "";
    more += lineBehind.substr(0, lineBehind.find('\n')).contains('|') ||
                    lineBefore.substr(lineBefore.rfind('\n') + 1).contains('|')
                ? "|"
                : "";
    // What stood there before did no harm.
    std::erase_if(more, [&spot](char byte) { return spot.span.contains(byte); });
    return kInProse | ByteSet(more);
}

/// Brackets in the host are its own.
std::string_view LinkSpeller::encoded(std::string_view form, const ByteSet& unsafe, bool encodesLast)
{
    static constexpr ByteSet kSentenceEnds(".,;:!?'*_~");
    const std::size_t tail = kEndsAuthority.findIn(form, linkOpeningLength(form));
    const bool isLastSpared = !encodesLast || tail == form.size() || !kSentenceEnds.has(form.back());
    m_encoded.assign(form.substr(0, tail));
    appendEncoded(m_encoded, form.substr(tail, form.size() - tail - (isLastSpared ? 0 : 1)), unsafe);
    if (!isLastSpared) {
        appendEscaped(m_encoded, form.back());
    }
    return m_encoded.view();
}

/// Whether the reader would find just this link there.
bool LinkSpeller::staysWhole(const Spot& spot, std::string_view link)
{
    if (spot.candidate.origin != Origin::Prose) {
        const std::vector<FoundLink>& found = m_lineLinks.find(link, Origin::Cell);
        return m_part.shape == Shape::Links || (found.size() == 1 && found.front().text == link);
    }
    const ByteSet& bounds = boundsOf(spot.escaping);
    const auto isBound = [&](char byte) {
        return bounds.has(byte) || (spot.escaping == Escaping::BareCell && byte == m_part.table.separator);
    };
    const std::string_view first = lastBytes(before(spot), kReach);
    // Whether a separator ends a link depends on the whole line as it will be, which is read back later.
    const bool endsAtSeparator =
        separatorLength(behind(spot)) != 0 && m_part.shape != Shape::Links && !behind(spot).substr(1).starts_with(' ');
    const std::string_view last = behind(spot).substr(0, endsAtSeparator ? 0 : kReach);
    const std::string_view written = withEscapesOf(spot.span, link, false, m_inProse);
    const std::size_t start =
        m_context.assign({std::ranges::find_if(std::views::reverse(first), isBound).base(), first.end()}).size();
    m_context.append(written);
    m_context.append({last.begin(), std::ranges::find_if(last, isBound)});
    return ProseScanner(m_context.view()).linkAt(start) == written;
}

std::string_view LinkSpeller::escaped(const Spot& spot, std::string_view link)
{
    const bool isInProse = spot.candidate.origin == Origin::Prose;
    link = isInProse ? withEscapesOf(spot.span, link, spot.escaping < Escaping::Html, m_inProse) : link;
    const bool isMarkup = spot.escaping == Escaping::Html || spot.escaping == Escaping::Xml;
    const bool needsQuotes = m_separator != TableLayout::kNoSeparator && spot.escaping != Escaping::QuotedCell &&
                             (link.contains(m_separator) || link.contains('"')) && !spot.span.contains(m_separator) &&
                             canBeQuoted(spot);
    if (!isMarkup && !needsQuotes && spot.escaping != Escaping::QuotedCell) {
        return link;
    }
    static constexpr ByteSet kQuote("\"");
    static constexpr ByteSet kInMarkup("&<>\"");
    static constexpr ByteSet kInAnyQuotes = kInMarkup | ByteSet("'");
    const ByteSet& inMarkup = isInProse || before(spot).ends_with('"') ? kInMarkup : kInAnyQuotes;
    const ByteSet& special = isMarkup ? inMarkup : kQuote;
    m_escaped.assign(needsQuotes ? "\"" : "");
    for (std::size_t end = 0; (end = special.findIn(link)) != link.size(); link.remove_prefix(end + 1)) {
        m_escaped.append(link.substr(0, end));
        m_escaped.append(isMarkup ? entityFor(link[end], spot.escaping) : "\"\"");
    }
    m_escaped.append(link);
    m_escaped.append(needsQuotes ? "\"" : "");
    return m_escaped.view();
}

} // namespace linkrinse
