// CSV and its kin.

#include "core/formats/Format.h"
#include "core/input/TextBlocks.h"
#include "core/scan/Likeness.h"
#include "core/scan/ProseSigns.h"
#include "core/tables/TableLayout.h"
#include "core/text/Lines.h"

namespace linkrinse {
namespace {

using Evidence = TableGuess::Evidence;

bool hasColumns(const Clues& clues)
{
    const Evidence least = clues.expectsTable() ? Evidence::Ambiguous : Evidence::Columns;
    return clues.tableGuess().evidence >= least;
}

/// A sheet of one column has no separator, but it may have a header and quotes.
bool needsTableReading(std::string_view text)
{
    const std::string_view first = LineCursor(trimBlanks(text)).next();
    return text.contains('"') || first.starts_with('#') || text.contains("\n#") || likenessOf(first) == Likeness::None;
}

bool recognises(const Clues& clues)
{
    if (isMarkedUpProse(clues.text)) {
        return false;
    }
    if (isProseExtension(clues.extension)) {
        return clues.tableGuess().evidence == Evidence::Header;
    }
    return hasColumns(clues) ||
           (clues.expectsTable() && !clues.tableGuess().isListOfLinks && needsTableReading(clues.text));
}

void inspect(const Clues& clues, Part& part)
{
    const TableGuess& guess = clues.tableGuess();
    const bool isChosen = !clues.options.format.isEmpty();
    part.shape = Shape::Table;
    part.table.separator = isChosen || hasColumns(clues) ? guess.separator : TableLayout::kNoSeparator;
    if (!isChosen && guess.evidence == Evidence::Ambiguous && clues.text.contains("//")) {
        part.warnings.push_back({"may-be-links",
                                 Wording::tr("There is no header, so each \"%1\" may also be part of a link.")
                                     .arg(QLatin1Char(guess.separator)),
                                 Remedy::ReadAsLines,
                                 {.line = guess.firstLine}});
    }
}

std::vector<Part> read(Reading& reading)
{
    Part& part = reading.part;
    std::string_view records = part.text.view;
    takeSeparatorLine(records);
    cutIntoRecords(records, part, reading.work);
    findLayout(part, reading.work);
    chooseColumns(reading.options.columns, part);
    return {std::move(part)};
}

} // namespace

extern const Format kTable{.key = "table",
                           .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "table"),
                           .recognises = recognises,
                           .inspect = inspect,
                           .read = read};

} // namespace linkrinse
