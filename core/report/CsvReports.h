#pragma once

#include "core/base/Files.h"
#include "core/list/Audit.h"
#include "core/report/CsvWriter.h"

namespace linkrinse {

// The facts that these return count the header as a row, as a spreadsheet does.

/// The rows with their status and notes, then the columns of the tables they came from.
CsvFacts writeRowsCsv(const RowList& rows, const CsvStyle& style, const Sink& sink, const Work& work);
CsvFacts writeAuditCsv(const Audit& audit, bool byValue, const CsvStyle& style, const Sink& sink, const Work& work);
/// The rows as the window's table shows them, for pasting into a sheet.
CsvFacts writeRowsForSheet(const RowList& rows, const Sink& sink, const Work& work);

/// One for each thing about the file that needs saying.
std::vector<Diagnostic> encodingWarnings(const CsvFacts& facts);
std::vector<Diagnostic> spreadsheetWarnings(const CsvFacts& facts);

} // namespace linkrinse
