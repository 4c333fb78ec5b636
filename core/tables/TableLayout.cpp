#include "core/tables/TableLayout.h"

#include "core/tables/ColumnScores.h"
#include "core/tables/Header.h"

#include <map>

namespace linkrinse {
namespace {

constexpr std::string_view kOtherColumns = "other-link-columns";
constexpr qsizetype kMostNamed = 30;

std::optional<std::size_t> findColumn(const QString& choice, const TableLayout& table)
{
    const auto named = std::ranges::find_if(table.columns, [&choice](const Column& column) {
        return !column.name.empty() && toQString(column.name).compare(choice.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (named != table.columns.end()) {
        return static_cast<std::size_t>(named - table.columns.begin());
    }
    const std::size_t position = choice.toULong();
    const bool exists = position >= 1 && position <= table.columns.size() && !table.columns[position - 1].isHidden;
    return exists ? std::optional(position - 1) : std::nullopt;
}

/// Excel makes one cell of each line when it opens a file with another separator than its own.
bool holdsWholeRows(const std::vector<Leading>& records, const Leading& header, std::size_t column)
{
    const auto commasIn = [column](const Leading& record) { return std::ranges::count(record.at(column), ','); };
    return commasIn(header) != 0 && !header.at(column).contains(", ") &&
           std::ranges::all_of(records, [&](const Leading& record) {
               return record.line <= header.line || commasIn(record) >= commasIn(header);
           });
}

void warnOfOtherColumns(const std::vector<ColumnScore>& columns, Part& part)
{
    const std::size_t linkColumn = part.table.linkColumns.front();
    QStringList others;
    for (std::size_t column = 0; column < columns.size() && others.size() < kMostNamed; ++column) {
        if (column != linkColumn && (columns[column].isMostlyLinks() || columns[column].isMostlyDois())) {
            others.append(part.table.columnLabel(column));
        }
    }
    if (!others.isEmpty()) {
        part.warnings.push_back({kOtherColumns,
                                 Wording::tr("Only the column %1 was read. These hold links too: %2.")
                                     .arg(part.table.columnLabel(linkColumn), others.join(", "_L1)),
                                 Remedy::ChooseColumn});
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

LinkShare findLayout(Part& part, const Work& work)
{
    TableLayout& table = part.table;
    const std::vector<ColumnScore> scores = scoreColumns(part, work);
    const std::size_t linkColumn = bestLinkColumn(scores);
    table.linkColumns = {linkColumn};

    RecordReader reader;
    const std::vector<Leading> records = leadingRecords(part, reader);
    const auto [header, firstDataLine] = findHeader(records, linkColumn);
    table.firstDataLine = static_cast<std::uint32_t>(firstDataLine);
    table.columns.resize(scores.size());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        const bool isNamed = header != nullptr && index < header->cells.size();
        table.columns[index].name = isNamed ? trimPadding(header->cells[index].shown()) : "";
        table.columns[index].isLabelled = scores[index].hasLabels;
    }
    if (table.separator == ',' || table.separator == ';') {
        table.regularWidth = regularWidth(records, header, table);
    }

    // A header that detection missed settles its doubt about the separator.
    if (header != nullptr && header->cells.size() > 1) {
        std::erase_if(part.warnings, [](const Diagnostic& doubt) { return doubt.remedy == Remedy::ReadAsLines; });
    }
    if (std::ranges::any_of(scores, &ColumnScore::swallowsRows)) {
        part.warnings.push_back(
            {"swallowed-rows",
             Wording::tr("A quoted cell holds what looks like further rows, so its quote may be a stray one."),
             Remedy::ReadAsText});
    }
    if (header != nullptr && holdsWholeRows(records, *header, linkColumn)) {
        part.warnings.push_back(
            {"rows-in-one-cell",
             Wording::tr(
                 "The link column and its header hold commas, as if whole rows had been saved in one cell. Split it into columns and save it again.")});
    }
    warnOfOtherColumns(scores, part);
    const ColumnScore& best = scores[linkColumn];
    return {scores.front().cells, best.links + best.dois, best.possibleLinks};
}

bool hasColumns(const QStringList& choices, const TableLayout& table)
{
    return std::ranges::all_of(choices,
                               [&table](const QString& choice) { return findColumn(choice, table).has_value(); });
}

void chooseColumns(const QStringList& choices, Part& part)
{
    if (choices.isEmpty()) {
        return;
    }
    TableLayout& table = part.table;
    std::erase_if(part.warnings, [](const Diagnostic& warning) { return warning.code == kOtherColumns; });
    table.linkColumns.clear();
    for (const QString& choice : choices) {
        const std::optional<std::size_t> found = findColumn(choice, table);
        if (!found) {
            QStringList labels;
            for (std::size_t column = 0; column < table.columns.size() && labels.size() < kMostNamed; ++column) {
                labels += table.columns[column].isHidden ? QStringList() : QStringList(table.columnLabel(column));
            }
            refuseAsNoList({"no-such-column", Wording::tr("There is no column \"%1\". The columns are: %2.")
                                                  .arg(printable(choice), labels.join(", "_L1))});
        }
        if (!std::ranges::contains(table.linkColumns, *found)) {
            table.linkColumns.push_back(*found);
        }
    }
}

} // namespace linkrinse
