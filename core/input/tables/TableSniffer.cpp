#include "core/input/tables/TableSniffer.h"

#include "core/input/lines/LineLinks.h"
#include "core/input/tables/Delimited.h"
#include "core/input/tables/TableLayout.h"
#include "core/text/Lines.h"

namespace linkrinse {
namespace {

using Evidence = TableGuess::Evidence;

/// What the records of the sample look like when it is split at one separator.
class Sample {
public:
    Sample(std::string_view head, char separator)
        : m_separator(separator), m_quoted(head.starts_with('"') || contains(head, "\n\"") || contains(head, "\r\""))
    {
        Work work;
        work.threads = 1;
        RecordStore store(work);
        readDelimited(head, separator, store, work);
        std::vector<Cells> records;
        for (const Block& block : store.blocks()) {
            forEachRecord(block, [&](const char* record, std::uint64_t) { readCells(record, records.emplace_back()); });
        }
        std::for_each(records.begin() + titleRows(records), records.end(), [this](const Cells& cells) { add(cells); });
    }

    Evidence evidence(bool expected) const
    {
        const std::size_t links = m_widths.size();
        if (links == 0) {
            return expected && m_widestLeading > 1 ? Evidence::Ambiguous : Evidence::None;
        }
        const auto [width, count] = commonestWidth(m_widths);
        const bool regular = count * 10 >= links * 9;
        const bool isProse = (m_separator != '\t' && m_spaced * 2 > links) || links < m_linkless;
        if (!expected && (isProse || m_paths * 2 > links * (m_widestLeading > 1 ? 2 : 1))) {
            return Evidence::None;
        }
        if (m_widestLeading > 1 &&
            (expected ? m_wide * 2 >= links || m_widestLeading == m_widestRecord : regular && hasLeading(width))) {
            return m_wide == 0 ? Evidence::None : Evidence::Header;
        }
        if (width < 2 || isListOfLinks() || (!expected && (!regular || links < 2))) {
            return Evidence::None;
        }
        if (m_separate * 2 > links) {
            return Evidence::Columns;
        }
        return count == links && links > 1 && m_continuing < links ? Evidence::Ambiguous : Evidence::None;
    }

    bool isListOfLinks() const
    {
        return m_separator != '\t' && m_allLinks * 2 > m_widths.size() && m_widestLeading < 2 &&
               (m_widths.size() == 1 || commonestWidth(m_widths).second < m_widths.size());
    }

    /// How well the separator explains the text, to choose between two with equal evidence.
    std::size_t regularity() const { return m_widths.empty() ? m_widestLeading : commonestWidth(m_widths).second; }

private:
    bool hasLeading(std::size_t width) const
    {
        return width > 1 && std::ranges::find(m_leadingWidths, width) != m_leadingWidths.end();
    }

    Cells::const_iterator firstLinkIn(const Cells& cells)
    {
        return std::ranges::find_if(
            cells, [this](std::string_view cell) { return m_links.likenessOf(cell) >= Likeness::Path; });
    }

    /// How many records stand above a header that is wider than all of them. Titles may hold links.
    std::ptrdiff_t titleRows(const std::vector<Cells>& records)
    {
        constexpr std::size_t kMostTitles = 10;
        std::size_t widest = 1;
        for (std::size_t index = 0; index + 1 < std::min(records.size(), kMostTitles); ++index) {
            const Cells& cells = records[index];
            const std::size_t filled = cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
            if (filled > widest && firstLinkIn(cells) == cells.end() && records[index + 1].size() == cells.size() &&
                firstLinkIn(records[index + 1]) != records[index + 1].end()) {
                return static_cast<std::ptrdiff_t>(index);
            }
            widest = std::max(widest, filled);
        }
        return 0;
    }

    void add(const Cells& cells)
    {
        const auto first = firstLinkIn(cells);
        if (first == cells.end()) {
            if (!m_widths.empty()) {
                ++m_linkless;
            } else if (!isComment(cells)) {
                m_leadingWidths.push_back(cells.size());
                m_widestLeading = std::max(m_widestLeading, cells.size());
            }
            return;
        }
        m_widths.push_back(cells.size());
        m_widestRecord = std::max(m_widestRecord, cells.size());
        m_paths += m_links.likenessOf(*first) == Likeness::Path ? 1U : 0U;
        if (cells.size() > 1) {
            ++m_wide;
            m_spaced += cells[1].starts_with(' ') ? 1U : 0U;
            m_allLinks +=
                std::ranges::all_of(
                    cells, [this](std::string_view cell) { return m_links.likenessOf(cell) == Likeness::Link; })
                    ? 1U
                    : 0U;
            m_separate += first != cells.begin() || cannotBeOneLink(cells) ? 1U : 0U;
            m_continuing += continuesLink(cells) ? 1U : 0U;
        }
    }

    bool cannotBeOneLink(const Cells& cells)
    {
        const std::size_t slashes = cells.front().find("//");
        const bool endsInHost = !contains(cells.front().substr(slashes == npos ? 0 : slashes + 2), '/');
        // In "link | Tents, green" the comma belongs to the label.
        if (m_separator != '\t' && contains(cells.front(), " | ")) {
            return false;
        }
        const auto standsAlone = [](std::string_view cell) { return kBlank.anyIn(cell) || webSchemeLength(cell) != 0; };
        return m_separator == '\t' || m_quoted || endsInHost || cells.back().empty() ||
               std::any_of(cells.begin() + 1, cells.end(), standsAlone);
    }

    /// Whether what follows the first separator reads as more of the link: ?ids=1,2 or @52.5,13.4
    static bool continuesLink(const Cells& cells)
    {
        static constexpr ByteSet kOpensList("?#@");
        const auto isLinkLike = [](std::string_view cell) {
            static constexpr ByteSet kLinkMarks("=&?#_");
            const bool isDate = !kLetters.anyIn(cell);
            const bool hasExtension =
                cell.size() > 3 && contains(cell, '.') && kLetters.covers(cell.substr(cell.rfind('.') + 1));
            return kLinkMarks.anyIn(cell) || contains(cell, "%2") || cell.starts_with('+') || hasExtension ||
                   (contains(cell, '/') && !isDate && cell != "text/html");
        };
        return kOpensList.anyIn(cells.front()) || std::any_of(cells.begin() + 1, cells.end(), isLinkLike);
    }

    char m_separator;
    bool m_quoted;
    LineLinks m_links;
    /// Of the records before the first that has a link.
    std::vector<std::size_t> m_leadingWidths;
    std::size_t m_widestLeading = 0;
    /// Of the records that have a link; the counts below are of these too.
    std::vector<std::size_t> m_widths;
    std::size_t m_widestRecord = 0;
    std::size_t m_wide = 0;
    std::size_t m_paths = 0;
    std::size_t m_spaced = 0;
    std::size_t m_allLinks = 0;
    std::size_t m_separate = 0;
    std::size_t m_continuing = 0;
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
    for (const char separator : {'\t', ';', ','}) {
        if (!contains(head, separator)) {
            continue;
        }
        const Sample sample(head, separator);
        const Evidence evidence = sample.evidence(expected);
        if (evidence != Evidence::None &&
            std::pair(evidence, sample.regularity()) > std::pair(best.evidence, bestRegularity)) {
            best.evidence = evidence;
            best.separator = separator;
            bestRegularity = sample.regularity();
        }
        best.isListOfLinks = best.isListOfLinks || sample.isListOfLinks();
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
