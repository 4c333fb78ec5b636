#include "core/input/tables/TableLayout.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/input/lines/LineLinks.h"
#include "core/text/Unicode.h"
#include "core/url/Schemeless.h"

#include <map>

namespace linkrinse {
namespace {

constexpr std::size_t kLeadingRecords = 100;

struct Column {
    std::uint64_t score = 0;
    LinkShare share;
    bool hasLabels = false;
    bool swallowsRows = false;

    void add(const Column& other)
    {
        score += other.score;
        share = {share.records + other.share.records, share.links + other.share.links,
                 share.possibleLinks + other.share.possibleLinks};
        hasLabels = hasLabels || other.hasLabels;
        swallowsRows = swallowsRows || other.swallowsRows;
    }
};

struct Leading {
    std::uint64_t line;
    Cells cells;

    std::string_view at(std::size_t column) const
    {
        return column < cells.size() ? trimPadding(cells[column]) : std::string_view();
    }
    std::size_t filled() const
    {
        return static_cast<std::size_t>(
            std::ranges::count_if(cells, [](std::string_view cell) { return !trimBlanks(cell).empty(); }));
    }
};

/// Whole links outweigh what may only be one, so that "URL" beats a "Domain" column on its left.
std::uint64_t weightOf(Likeness likeness, bool hasBase)
{
    constexpr std::array<std::uint64_t, 5> kWeights{0, 1, 3, 2, 4};
    return kWeights[static_cast<std::size_t>(likeness == Likeness::Path && hasBase ? Likeness::Link : likeness)];
}

std::vector<Column> scoreColumns(const std::vector<Block>& blocks, const Part& part, const Work& work)
{
    struct Slot {
        LineLinks links;
        std::vector<Column> columns;
    };
    const bool isWorkbook = !part.table.sheet.isEmpty();
    const std::string nextLinkCell = part.table.separator + std::string("http");
    const auto scoreRecord = [&](Slot& slot, const char* record) {
        std::size_t index = 0;
        for (CellCursor cursor(record); !cursor.atEnd(); ++index) {
            const std::string_view cell = cursor.next();
            Column& column = index < slot.columns.size() ? slot.columns[index] : slot.columns.emplace_back();
            const Likeness likeness = slot.links.likenessOf(cell);
            const bool isLink = likeness == Likeness::Link;
            const bool swallowsRows =
                likeness == Likeness::HasLinkInside && contains(cell, '\n') && contains(cell, nextLinkCell);
            column.add({weightOf(likeness, part.base != nullptr),
                        {1, isLink ? 1U : 0U, !isLink && likeness != Likeness::None ? 1U : 0U},
                        isWorkbook && contains(cell, kLabelMark),
                        swallowsRows});
        }
    };
    std::vector<Column> columns(1);
    forEachInOrder<Slot>(
        blocks.size(), work,
        [&](Slot& slot, std::size_t index) {
            slot.columns.clear();
            forEachRecord(blocks[index], [&](const char* record, std::uint64_t) { scoreRecord(slot, record); });
        },
        [&](Slot& slot, std::size_t) {
            columns.resize(std::max(columns.size(), slot.columns.size()));
            for (std::size_t index = 0; index < slot.columns.size(); ++index) {
                columns[index].add(slot.columns[index]);
            }
        });
    return columns;
}

std::vector<Leading> leadingRecords(const std::vector<Block>& blocks)
{
    std::vector<Leading> records;
    for (auto block = blocks.begin(); block != blocks.end() && records.size() < kLeadingRecords; ++block) {
        forEachRecord(*block, [&](const char* record, std::uint64_t line) {
            if (records.size() < kLeadingRecords) {
                readCells(record, records.emplace_back(Leading{line, {}}).cells);
            }
        });
    }
    return records;
}

/// Only a hint: it settles doubts, and a header in any other language is found without it.
bool namesLinks(std::string_view cell)
{
    constexpr std::size_t kLongestName = 40;
    const std::string name = foldCase(cell.substr(0, kLongestName + 1));
    const auto holds = [&name](std::string_view word) { return contains(name, word); };
    return name.size() <= kLongestName &&
           std::ranges::any_of(
               std::initializer_list<std::string_view>{"url", "link", "address", "adresse", "page", "path", "seite"},
               holds);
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
    bool isData(const Leading& record) { return m_links.likenessOf(record.at(m_linkColumn)) >= Likeness::Path; }
    bool isTitle(const Leading& record) const
    {
        return record.filled() == 1 && m_usualFill > 1 && !record.at(0).empty();
    }

    std::size_t scoreOf(const Leading& record)
    {
        const std::string_view name = record.at(m_linkColumn);
        const bool hinted = namesLinks(name) && m_links.likenessOf(name) == Likeness::None;
        const bool triesToBeLink = contains(name, ":/") || contains(name, '@') ||
                                   (!hinted && contains(name, '.') && !kBlank.anyIn(name) && !name.ends_with('.')) ||
                                   startsAnyCase(name, "www.") || looksLikeNumber(name) || equalsAnyCase(name, "n/a");
        const bool isShortTitle = record.filled() == 1 && m_usualFill > 1 && record.cells.size() < m_usualFill;
        std::size_t words = 0;
        std::size_t values = 0;
        for (const std::string_view cell : record.cells) {
            const bool isValue = looksLikeNumber(cell) || m_links.likenessOf(cell) == Likeness::Link;
            values += isValue ? 1 : 0;
            words += !isValue && !trimBlanks(cell).empty() ? 1U : 0U;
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
    LineLinks m_links;
};

std::optional<std::size_t> findColumn(const QString& choice, const TableLayout& table)
{
    const auto named = std::ranges::find_if(table.names, [&choice](const std::string& name) {
        return toQString(name).compare(choice.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (named != table.names.end()) {
        return static_cast<std::size_t>(named - table.names.begin());
    }
    if (const std::size_t position = choice.toULong(); position >= 1 && position <= table.names.size()) {
        return position - 1;
    }
    return std::nullopt;
}

void warnOfDoubts(const std::vector<Column>& columns, const std::vector<Leading>& records, const Leading* header,
                  Part& part)
{
    const std::size_t linkColumn = part.table.linkColumn;
    if (std::ranges::any_of(columns, &Column::swallowsRows)) {
        part.warnings.append(Wording::tr(
            "A quoted cell holds what looks like further rows. If its quote is a stray one, remove it or set the format (--format) to text."));
    }
    // Excel makes one cell of each line when it opens a file with another separator than its own.
    const auto commasIn = [linkColumn](const Leading& record) {
        return std::ranges::count(record.at(linkColumn), ',');
    };
    const auto matchesHeader = [&](const Leading& record) {
        return record.line <= header->line || commasIn(record) >= commasIn(*header);
    };
    if (header != nullptr && commasIn(*header) != 0 && !contains(header->at(linkColumn), ", ") &&
        std::ranges::all_of(records, matchesHeader)) {
        part.warnings.append(Wording::tr(
            "The link column and its header hold commas, as if whole rows had been saved in one cell. Split it into columns and save it again."));
    }
}

std::size_t regularWidth(const std::vector<Leading>& records, const Leading* header, const TableLayout& table)
{
    std::vector<std::size_t> widths;
    for (const Leading& record : records) {
        if (record.line >= table.firstDataLine) {
            widths.push_back(record.cells.size());
        }
    }
    const auto [width, count] = commonestWidth(widths);
    if (header != nullptr) {
        // Some programs leave the header one name short, and then every record is wider.
        return count == widths.size() && count > 2 ? std::max(width, header->cells.size()) : header->cells.size();
    }
    return count * 3 >= widths.size() * 2 ? width : 0;
}

} // namespace

std::pair<std::size_t, std::size_t> commonestWidth(const std::vector<std::size_t>& widths)
{
    std::map<std::size_t, std::size_t> counts;
    for (const std::size_t width : widths) {
        ++counts[width];
    }
    std::pair<std::size_t, std::size_t> commonest{0, 0};
    for (const auto& entry : counts) {
        if (entry.second >= commonest.second) {
            commonest = entry;
        }
    }
    return commonest;
}

LinkShare findLayout(const std::vector<Block>& blocks, Part& part, const Work& work)
{
    TableLayout& table = part.table;
    const std::vector<Column> columns = scoreColumns(blocks, part, work);
    table.linkColumn =
        static_cast<std::size_t>(std::ranges::max_element(columns, {}, &Column::score) - columns.begin());
    std::ranges::transform(columns, std::back_inserter(table.labelled), &Column::hasLabels);

    const std::vector<Leading> records = leadingRecords(blocks);
    HeaderSearch search(records, table.linkColumn);
    const Leading* header = search.find();
    table.firstDataLine =
        static_cast<std::uint32_t>(header != nullptr ? header->line + 1 : search.firstDataLineWithoutHeader());
    table.names.assign(columns.size(), {});
    for (std::size_t index = 0; header != nullptr && index < header->cells.size(); ++index) {
        table.names[index] = header->at(index);
    }
    if (table.separator == ',' || table.separator == ';') {
        table.regularWidth = regularWidth(records, header, table);
    }
    // A header that detection missed settles its doubt about the separator.
    if (header != nullptr && header->cells.size() > 1) {
        part.warnings.clear();
    }
    warnOfDoubts(columns, records, header, part);
    LinkShare share = columns[table.linkColumn].share;
    share.records = columns.front().share.records;
    return share;
}

bool hasColumn(const QString& choice, const TableLayout& table)
{
    return findColumn(choice, table).has_value();
}

void chooseColumn(const QString& choice, TableLayout& table)
{
    if (const std::optional<std::size_t> column = choice.isEmpty() ? table.linkColumn : findColumn(choice, table)) {
        table.linkColumn = *column;
        return;
    }
    QStringList labels;
    for (std::size_t column = 0; column < std::min<std::size_t>(table.names.size(), 30); ++column) {
        labels.append(table.columnLabel(column));
    }
    throw Failure(
        Failure::Kind::NotAList,
        Wording::tr("There is no column \"%1\". The columns are: %2.").arg(printable(choice), labels.join(", "_L1)));
}

} // namespace linkrinse
