#include "core/input/tables/TableLayout.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/input/tables/Header.h"
#include "core/text/Unicode.h"

#include <map>

namespace linkrinse {
namespace {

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

/// Whole links outweigh what may only be one, so that "URL" beats a "Domain" column on its left.
std::uint64_t weightOf(Likeness likeness, bool hasBase)
{
    constexpr std::array<std::uint64_t, 6> kWeights{0, 1, 3, 2, 3, 4};
    return kWeights[static_cast<std::size_t>(likeness == Likeness::Path && hasBase ? Likeness::Link : likeness)];
}

std::vector<Column> scoreColumns(const std::vector<Block>& blocks, const Part& part, const Work& work)
{
    struct Slot {
        std::vector<Column> columns;
    };
    const bool isWorkbook = !part.table.sheet.isEmpty();
    const std::string nextLinkCell = part.table.separator + std::string("http");
    const auto scoreRecord = [&](Slot& slot, const char* record) {
        std::size_t index = 0;
        for (CellCursor cursor(record); !cursor.atEnd(); ++index) {
            const std::string_view cell = cursor.next();
            Column& column = index < slot.columns.size() ? slot.columns[index] : slot.columns.emplace_back();
            const Likeness likeness = likenessOf(cell);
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
    const Header found = findHeader(records, table.linkColumn);
    const Leading* header = found.record;
    table.firstDataLine = static_cast<std::uint32_t>(found.firstDataLine);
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
