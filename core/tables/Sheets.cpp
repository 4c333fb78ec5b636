#include "core/tables/Sheets.h"

#include "core/tables/TableLayout.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

/// A summary sheet may name a site, and a sheet of search queries may have a link among them.
enum class Fitness { None, SomePossibleLinks, SomeLinks, MostlyPossibleLinks, MostlyLinks };

Fitness fitnessOf(const LinkShare& share)
{
    if (share.links != 0 && share.links * 2 >= share.records) {
        return Fitness::MostlyLinks;
    }
    if (share.possibleLinks > 1 && (share.links + share.possibleLinks) * 2 >= share.records) {
        return Fitness::MostlyPossibleLinks;
    }
    if (share.links != 0) {
        return Fitness::SomeLinks;
    }
    return share.possibleLinks != 0 ? Fitness::SomePossibleLinks : Fitness::None;
}

struct ReadSheet {
    ReadSheet(const Sheet& sheet, Part blank, const Work& work) : part(std::move(blank))
    {
        part.table.sheet = sheet.name;
        sheet.read(part);
        fitness = fitnessOf(findLayout(part, work));
    }

    Part part;
    Fitness fitness;
};

Part readNamedSheet(const std::vector<Sheet>& sheets, const Part& blank, const ReadOptions& options, const Work& work)
{
    const auto named = std::ranges::find_if(sheets, [&options](const Sheet& sheet) {
        return sheet.name.trimmed().compare(options.sheet.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (named == sheets.end()) {
        refuseAsNoList({"no-such-sheet", Wording::tr("There is no sheet \"%1\". The sheets are: %2.")
                                             .arg(printable(options.sheet), printable(blank.sheets.join(", "_L1)))});
    }
    Part part = ReadSheet(*named, blank, work).part;
    chooseColumns(options.columns, part);
    return part;
}

/// Empty if a link column has no header.
QStringList linkHeadersOf(const TableLayout& table)
{
    QStringList headers;
    for (const std::size_t column : table.linkColumns) {
        headers.append(toQString(table.columns[column].name));
    }
    return headers.contains(QString()) ? QStringList() : headers;
}

/// The best sheet and those with its link header, in the workbook's order.
std::vector<Part> gather(std::vector<ReadSheet>& read, const QStringList& chosenColumns)
{
    ReadSheet& best = *std::ranges::max_element(read, {}, [&chosenColumns](const ReadSheet& sheet) {
        return std::pair(hasColumns(chosenColumns, sheet.part.table), sheet.fitness);
    });
    chooseColumns(chosenColumns, best.part);
    const QStringList headers = linkHeadersOf(best.part.table);
    std::vector<Part> parts;
    QStringList taken;
    QStringList others;
    for (ReadSheet& sheet : read) {
        const bool matches = &sheet != &best && !headers.isEmpty() && hasColumns(headers, sheet.part.table);
        if (matches && (!chosenColumns.isEmpty() || linkHeadersOf(sheet.part.table) != headers)) {
            chooseColumns(headers, sheet.part);
        }
        if (matches || &sheet == &best) {
            taken.append(sheet.part.table.sheet);
            parts.push_back(std::move(sheet.part));
        } else if (sheet.fitness >= Fitness::SomeLinks) {
            others.append(sheet.part.table.sheet);
        }
    }
    if (!others.isEmpty()) {
        parts.front().warnings.push_back({"other-sheets",
                                          Wording::tr("Only %1 was read. These sheets have links too: %2.")
                                              .arg(printable(taken.join(", "_L1)), printable(others.join(", "_L1))),
                                          Remedy::ChooseSheet, parts.front().placeOf(0)});
    }
    return parts;
}

} // namespace

std::vector<Part> readSheets(const std::vector<Sheet>& sheets, Part blank, const ReadOptions& options, const Work& work)
{
    blank.shape = Shape::Table;
    std::ranges::transform(sheets, std::back_inserter(blank.sheets), &Sheet::name);
    if (!options.sheet.isEmpty()) {
        return {readNamedSheet(sheets, blank, options, work)};
    }
    std::vector<ReadSheet> read;
    for (const Sheet& sheet : sheets) {
        if (!sheet.isHidden && read.emplace_back(sheet, blank, work).fitness == Fitness::None) {
            read.pop_back();
        }
    }
    if (read.empty()) {
        refuseAsNoList(
            {"no-links", Wording::tr("No sheet of this workbook has links, leaving aside hidden sheets and columns.")});
    }
    std::vector<Part> parts = gather(read, options.columns);
    for (Part& part : parts) {
        part.name = parts.size() > 1 ? u"%1 (%2)"_s.arg(part.name, part.table.sheet) : part.name;
    }
    return parts;
}

} // namespace linkrinse
