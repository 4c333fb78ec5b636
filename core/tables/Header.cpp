#include "core/tables/Header.h"

#include "core/scan/Likeness.h"
#include "core/url/Schemeless.h"

namespace linkrinse {
namespace {

constexpr std::size_t kLeadingRecords = 100;

/// Only a hint: it settles doubts, and a header in any other language is found without it.
bool namesLinks(std::string_view cell)
{
    constexpr std::size_t kLongestName = 40;
    const std::string name = foldCase(cell.substr(0, kLongestName + 1));
    return name.size() <= kLongestName &&
           containsOneOf(name, {"url", "link", "address", "adresse", "page", "path", "seite"});
}

class HeaderSearch {
public:
    HeaderSearch(const std::vector<Leading>& records, std::size_t linkColumn)
        : m_records(records), m_linkColumn(linkColumn)
    {
        for (const Leading& record : records) {
            if (isData(record)) {
                m_usualFill = std::max(m_usualFill, record.filled());
            }
        }
    }

    /// The best header among the records above the data, or null.
    const Leading* find()
    {
        const Leading* best = nullptr;
        std::size_t bestScore = 0;
        std::size_t mostFilledWithLink = 0;
        for (std::size_t index = 0; index < m_records.size(); ++index) {
            const Leading& record = m_records[index];
            if (isData(record)) {
                // A title row may hold a link too ("Site:", https://...), but then it is a short one.
                mostFilledWithLink = std::max(mostFilledWithLink, record.filled());
                if (record.filled() >= m_usualFill || best != nullptr) {
                    break;
                }
                continue;
            }
            const bool afterGap = index > 0 && record.line > m_records[index - 1].line + 1;
            const bool credible = mostFilledWithLink == 0 ||
                                  (record.filled() >= m_usualFill && (afterGap || namesLinks(record.at(m_linkColumn))));
            if (const std::size_t score = credible ? scoreOf(record) : 0;
                score > bestScore || (score == bestScore && score != 0 && afterGap)) {
                best = &record;
                bestScore = score;
            }
        }
        return best;
    }

    /// Without a header, only titles are passed over: every other record is a row.
    std::uint64_t firstDataLineWithoutHeader()
    {
        const auto first = std::ranges::find_if(
            m_records, [this](const Leading& record) { return isData(record) || !isTitle(record); });
        return first != m_records.end() ? first->line : 1;
    }

private:
    bool isData(const Leading& record) const
    {
        const bool isFormula = m_linkColumn < record.cells.size() && record.cells[m_linkColumn].isFormula();
        return isFormula || likenessOf(record.at(m_linkColumn)) >= Likeness::Path;
    }
    bool isTitle(const Leading& record) const
    {
        return record.filled() == 1 && m_usualFill > 1 && !record.at(0).empty();
    }

    std::size_t scoreOf(const Leading& record)
    {
        const std::string_view name = record.at(m_linkColumn);
        const bool hinted = namesLinks(name) && likenessOf(name) == Likeness::None;
        const bool triesToBeLink = likenessOf(name) == Likeness::HasLinkInside || name.contains(":/") ||
                                   name.contains('@') ||
                                   (!hinted && name.contains('.') && !kBlank.anyIn(name) && !name.ends_with('.')) ||
                                   startsAnyCase(name, "www.") || isFigures(name) || equalsAnyCase(name, "n/a");
        const bool isShortTitle = record.filled() == 1 && m_usualFill > 1 && record.cells.size() < m_usualFill;
        std::size_t words = 0;
        std::size_t values = 0;
        for (const Cell& cell : record.cells) {
            const bool isValue = isFigures(cell.text) || likenessOf(cell.text) >= Likeness::Doi;
            values += isValue ? 1 : 0;
            words += !isValue && !cell.isBlank() ? 1U : 0U;
        }
        if (triesToBeLink || isShortTitle || (isComment(record.cells) && (record.filled() == 1 || !hinted)) ||
            (!hinted && values != 0 && (values >= words || name.empty()))) {
            return 0;
        }
        return name.empty() && m_usualFill <= 1 ? 0 : 2 * words + (hinted ? 1 + 2 * values : 0);
    }

    const std::vector<Leading>& m_records;
    std::size_t m_linkColumn;
    std::size_t m_usualFill = 0;
};

} // namespace

std::vector<Leading> leadingRecords(const Part& part, RecordReader& reader)
{
    std::vector<Leading> records;
    for (auto block = part.blocks.begin(); block != part.blocks.end() && records.size() < kLeadingRecords; ++block) {
        reader.forEach(part, *block, [&records](const char*, std::uint64_t line, const Cells& cells) {
            if (records.size() < kLeadingRecords) {
                records.push_back({line, cells});
            }
        });
    }
    return records;
}

Header findHeader(const std::vector<Leading>& records, std::size_t linkColumn)
{
    HeaderSearch search(records, linkColumn);
    const Leading* header = search.find();
    return {header, header != nullptr ? header->line + 1 : search.firstDataLineWithoutHeader()};
}

} // namespace linkrinse
