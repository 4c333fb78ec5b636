#include "core/tables/TableSniffer.h"

#include "core/input/Delimited.h"
#include "core/scan/Likeness.h"
#include "core/tables/TableLayout.h"
#include "core/text/Lines.h"
#include "core/url/UrlParser.h"

namespace linkrinse {
namespace {

using Evidence = TableGuess::Evidence;
using Texts = std::vector<std::string_view>;

/// Whether a cell reads as more of the link before it: 13.4,title.html or Paris,_Texas
bool readsAsLinkTail(std::string_view cell)
{
    static constexpr ByteSet kLinkMarks("=&?#");
    const bool isMediaType = isOneOf(cell.substr(0, cell.find('/')), {"text", "image", "application"});
    const bool hasExtension =
        cell.size() > 3 && cell.contains('.') && kLetters.covers(cell.substr(cell.rfind('.') + 1));
    const bool hasSlug = kLowerCase.anyIn(cell) && (cell.contains('_') || (cell.contains('/') && !isMediaType));
    return !cell.starts_with(' ') &&
           (kLinkMarks.anyIn(cell) || cell.contains("%2") || cell.starts_with('+') || hasExtension || hasSlug);
}

bool standsAlone(std::string_view cell)
{
    const bool isEmail = cell.contains('@') && cell.contains('.') && !cell.contains('/');
    return (kBlank.anyIn(cell) && !readsAsLinkTail(cell)) || webSchemeLength(cell) != 0 || cell.starts_with('/') ||
           isEmail;
}

/// What the records of the sample look like when it is split at one separator.
class Sample {
public:
    Sample(std::string_view head, char separator) : m_separator(separator)
    {
        std::vector<Texts> records;
        CellCopies copies;
        Cells cells;
        std::uint64_t line = 1;
        for (DelimitedCursor cursor(head, separator); !cursor.atEnd(); ++line) {
            cursor.next(cells, copies);
            if (!std::ranges::all_of(cells, &Cell::isBlank) &&
                !(isComment(cells) && likenessOf(cells.back().text) == Likeness::None)) {
                std::ranges::transform(cells, std::back_inserter(records.emplace_back()), &Cell::text);
                m_firstWideLine = m_firstWideLine == 0 && cells.size() > 1 ? line : m_firstWideLine;
            }
        }
        std::size_t quotedLines = 0;
        for (LineCursor lines(head); !lines.atEnd();) {
            quotedLines += lines.next().starts_with('"') ? 1U : 0U;
        }
        m_quoted = quotedLines * 2 > records.size();
        std::for_each(records.begin() + titleRows(records), records.end(),
                      [this](const Texts& record) { add(record); });
    }

    Evidence evidence(bool expected) const
    {
        const std::size_t links = m_widths.size();
        if (links == 0) {
            return expected && m_leadingWidths.size() > 1 && commonestWidth(m_leadingWidths).first > 1
                       ? Evidence::Ambiguous
                       : Evidence::None;
        }
        const auto [width, count] = commonestWidth(m_widths);
        const bool regular = width > 1 && count * 10 >= links * 9;
        const bool isProse = (m_separator != '\t' && m_spaced * 2 > links) || links < m_linkless;
        if (m_wide == 0 || (!expected && isProse)) {
            return Evidence::None;
        }
        // Some programs leave out the empty cells at the end of a record, but links with commas are as ragged.
        const bool isRaggedTable =
            expected && !m_leadingWidths.empty() && std::ranges::max(m_leadingWidths) > 1 && m_continuing < m_wide;
        const bool mostFitHeader =
            (regular || (expected && width > 1 && count * 2 > links)) && std::ranges::contains(m_leadingWidths, width);
        if (mostFitHeader || isRaggedTable) {
            return Evidence::Header;
        }
        if (width < 2 || isListOfLinks(expected) || (!expected && (!regular || links < 2 || m_paths * 2 > links))) {
            return Evidence::None;
        }
        if (m_separate * 2 > links) {
            return Evidence::Columns;
        }
        if (!regular || links < 2) {
            return Evidence::None;
        }
        return m_continuing < m_wide ? Evidence::Ambiguous : Evidence::Slight;
    }

    /// Lines of nothing but links. Only in what is called a table are they columns, if they are all as wide.
    bool isListOfLinks(bool expected) const
    {
        const bool isRegular = m_widths.size() > 1 && commonestWidth(m_widths).second == m_widths.size();
        return m_separator != '\t' && m_allLinks * 2 > m_wide && m_leadingWidths.empty() && !(expected && isRegular);
    }

    std::uint64_t firstWideLine() const { return m_firstWideLine; }

    /// How well the separator explains the text, to choose between two with equal evidence.
    std::size_t regularity() const
    {
        return m_widths.empty() ? commonestWidth(m_leadingWidths).first : m_wide + commonestWidth(m_widths).second;
    }

private:
    Texts::const_iterator firstLinkIn(const Texts& cells)
    {
        return std::ranges::find_if(cells, [](std::string_view cell) { return likenessOf(cell) >= Likeness::Path; });
    }

    /// How many records stand above a header that is wider than all of them. Titles may hold links.
    std::ptrdiff_t titleRows(const std::vector<Texts>& records)
    {
        constexpr std::size_t kMostTitles = 10;
        std::size_t widest = 1;
        for (std::size_t index = 0; index + 1 < std::min(records.size(), kMostTitles); ++index) {
            const Texts& cells = records[index];
            const Texts& next = records[index + 1];
            const std::size_t filled = cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
            if (filled > widest && firstLinkIn(cells) == cells.end() && next.size() == cells.size() &&
                firstLinkIn(next) != next.end()) {
                return static_cast<std::ptrdiff_t>(index);
            }
            widest = std::max(widest, filled);
        }
        return 0;
    }

    void add(const Texts& cells)
    {
        const auto first = firstLinkIn(cells);
        const bool spaced = cells.size() > 1 && cells[1].starts_with(' ');
        if (first == cells.end()) {
            if (!m_widths.empty()) {
                ++m_linkless;
            } else {
                (spaced ? m_spacedLeadingWidths : m_leadingWidths).push_back(cells.size());
            }
            return;
        }
        // "Saved links, March" is a title, unless the records are written with spaces too.
        if (m_widths.empty() && spaced) {
            m_leadingWidths.append_range(m_spacedLeadingWidths);
        }
        m_widths.push_back(cells.size());
        m_paths += likenessOf(*first) == Likeness::Path ? 1U : 0U;
        if (cells.size() > 1) {
            const bool separate = first != cells.begin() || cannotBeOneLink(cells);
            const auto isLink = [](std::string_view cell) {
                return cell.empty() || likenessOf(cell) >= Likeness::BareHost;
            };
            ++m_wide;
            m_spaced += spaced ? 1U : 0U;
            m_allLinks += std::ranges::all_of(cells, isLink) ? 1U : 0U;
            m_separate += separate ? 1U : 0U;
            m_continuing += !separate && continuesLink(cells) ? 1U : 0U;
        }
    }

    bool cannotBeOneLink(const Texts& cells) const
    {
        const std::size_t slashes = cells.front().find("//");
        const bool endsInHost = !cells.front().substr(slashes == npos ? 0 : slashes + 2).contains('/');
        // In "link | Tents, green" the comma belongs to the label.
        if (m_separator != '\t' && cells.front().contains(" | ")) {
            return false;
        }
        return m_separator == '\t' || m_quoted || endsInHost || cells.back().empty() ||
               std::any_of(cells.begin() + 1, cells.end(), standsAlone);
    }

    /// Whether what follows the first separator reads as more of the link: ?ids=1,2 or @52.5,13.4
    static bool continuesLink(const Texts& cells)
    {
        static constexpr ByteSet kOpensList("?#@");
        return kOpensList.anyIn(cells.front()) || std::any_of(cells.begin() + 1, cells.end(), readsAsLinkTail);
    }

    char m_separator;
    bool m_quoted = false;
    std::uint64_t m_firstWideLine = 0;
    /// Of the records before the first that has a link.
    std::vector<std::size_t> m_leadingWidths;
    std::vector<std::size_t> m_spacedLeadingWidths;
    /// Of the records that have a link; the counts below are of these too.
    std::vector<std::size_t> m_widths;
    std::size_t m_wide = 0;
    std::size_t m_paths = 0;
    std::size_t m_spaced = 0;
    std::size_t m_allLinks = 0;
    std::size_t m_separate = 0;
    std::size_t m_continuing = 0;
    /// Records without a link behind the first that has one.
    std::size_t m_linkless = 0;
};

} // namespace

TableGuess guessTable(std::string_view head, bool expected)
{
    if (const std::optional<char> declared = takeSeparatorLine(head)) {
        return {Evidence::Header, *declared};
    }
    TableGuess best;
    std::size_t bestRegularity = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        // A bar with spaces starts a label; without, it takes a header on the first line to show columns.
        const bool isBar = separator == '|';
        if (!(isBar ? LineCursor(head).next() : head).contains(separator) || (isBar && head.contains(" | "))) {
            continue;
        }
        const Sample sample(head, separator);
        const Evidence evidence = sample.evidence(expected);
        if (evidence > (isBar ? Evidence::Columns : Evidence::None) &&
            std::pair(evidence, sample.regularity()) > std::pair(best.evidence, bestRegularity)) {
            best.evidence = evidence;
            best.separator = separator;
            best.firstLine = sample.firstWideLine();
            bestRegularity = sample.regularity();
        }
        best.isListOfLinks = best.isListOfLinks || sample.isListOfLinks(expected);
    }
    return best;
}

std::optional<char> takeSeparatorLine(std::string_view& text)
{
    LineCursor lines(text);
    std::string_view line = lines.next();
    line.remove_prefix(line.starts_with('"') ? 1 : 0);
    if (line.size() < 5 || line.size() > 6 || !startsAnyCase(line, "sep=")) {
        return std::nullopt;
    }
    text.remove_prefix(lines.position());
    return line[4];
}

} // namespace linkrinse
