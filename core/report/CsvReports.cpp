#include "core/report/CsvReports.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/report/Explainer.h"
#include "core/report/SourceColumns.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

constexpr std::uint64_t kExcelRows = 1'048'576;

struct RowSlot {
    RowSlot(const CsvStyle& style, const Result& result)
        : csv(style, result.policy->settings().keepCredentials), explainer(result)
    {
    }
    CsvWriter csv;
    Explainer explainer;
    RecordReader records;
    std::vector<std::string_view> cells;
};

struct AuditSlot {
    AuditSlot(const CsvStyle& style, const Audit& audit) : csv(style, audit.keepsCredentials) {}
    CsvWriter csv;
};

template <class Slot, class AddRecord, class... Arguments>
CsvFacts writeRecords(std::size_t count, const Sink& sink, const Work& work, AddRecord addRecord,
                      const Arguments&... slotArguments)
{
    CsvFacts facts;
    forEachRangeInOrder<Slot>(
        count, work,
        [&](Slot& slot, std::size_t begin, std::size_t end) {
            slot.csv.clear();
            for (std::size_t position = begin; position < end; ++position) {
                addRecord(slot, position);
                slot.csv.endRecord();
            }
        },
        [&](Slot& slot) {
            sink(slot.csv.text());
            facts += slot.csv.facts();
        },
        slotArguments...);
    return facts;
}

CsvFacts writeHeader(const std::vector<std::string>& names, const CsvStyle& style, const Sink& sink)
{
    CsvWriter csv(style, false);
    csv.addByteOrderMark();
    for (const std::string& name : names) {
        csv.addCell(name);
    }
    csv.endRecord();
    sink(csv.text());
    return csv.facts();
}

/// Rows are cut into chunks by count, so the count must suit their size.
Work sizedFor(std::size_t bytesARecord, Work work)
{
    work.chunkBytes /= 1 + bytesARecord / 4096;
    return work;
}

} // namespace

CsvFacts writeRowsCsv(const RowList& rows, const CsvStyle& style, const Sink& sink, const Work& work)
{
    constexpr std::array<std::string_view, 3> kStatusWords{"unique", "repeat", "unusable"};
    const Result& result = *rows.result;
    const SourceColumns columns(*result.input);
    std::vector<std::string> names{"line", "original", "cleaned", "status", "repeat_of", "removed", "notes"};
    names.insert(names.end(), columns.names().begin(), columns.names().end());
    if (result.input->hasSeveralFiles()) {
        names.emplace_back("file");
    }
    const auto addRecord = [&](RowSlot& slot, std::size_t position) {
        const RowIndex index = rows[position];
        const Row& row = result.rows[index];
        CsvWriter& csv = slot.csv;
        csv.addNumber(row.line);
        csv.addCell(slot.explainer.originalForReport(index));
        csv.addExactCell(row.cleaned());
        csv.addCell(kStatusWords[static_cast<std::size_t>(row.status())]);
        row.repeat ? csv.addNumber(result.rows[row.first].line) : csv.addCell({});
        csv.addCell(slot.explainer.removedNames(index, " "));
        csv.addCell(slot.explainer.notes(index));
        if (!columns.names().empty()) {
            slot.records.forget();
            columns.cellsOf(result, index, slot.records, slot.cells);
            std::ranges::for_each(slot.cells, std::bind_front(&CsvWriter::addCell, &csv));
        }
        if (result.input->hasSeveralFiles()) {
            csv.addCell(viewOf(result.partOf(index).name.toUtf8()));
        }
    };
    CsvFacts facts = writeHeader(names, style, sink);
    return facts += writeRecords<RowSlot>(rows.size(), sink, sizedFor(names.size(), work), addRecord, style, result);
}

CsvFacts writeAuditCsv(const Audit& audit, bool byValue, const CsvStyle& style, const Sink& sink, const Work& work)
{
    const auto addRecord = [&](AuditSlot& slot, std::size_t position) {
        const AuditEntry& entry = audit.entries[position];
        CsvWriter& csv = slot.csv;
        csv.addCell(entry.name);
        if (byValue) {
            csv.addCell(entry.value);
        }
        csv.addNumber(entry.occurrences);
        csv.addNumber(entry.rows);
        if (!byValue) {
            csv.addCell(entry.value);
        }
        csv.addCell(entry.link);
        csv.addCell(entry.firstIsRemoved ? "true" : "false");
    };
    std::size_t longest = 0;
    for (const AuditEntry& entry : audit.entries) {
        longest = std::max(longest, entry.link.size());
    }
    CsvFacts facts =
        byValue ? writeHeader({"param", "value", "n", "n_urls", "example_url", "would_drop"}, style, sink)
                : writeHeader({"param", "n", "n_urls", "example_value", "example_url", "would_drop"}, style, sink);
    return facts +=
           writeRecords<AuditSlot>(audit.entries.size(), sink, sizedFor(longest, work), addRecord, style, audit);
}

CsvFacts writeRowsForSheet(const RowList& rows, const Sink& sink, const Work& work)
{
    const auto addRecord = [&rows](RowSlot& slot, std::size_t position) {
        const RowIndex index = rows[position];
        const Row& row = rows.result->rows[index];
        slot.csv.addNumber(row.line);
        slot.csv.addCell(viewOf(slot.explainer.status(index).toUtf8()));
        slot.csv.addExactCell(row.cleaned());
        slot.csv.addCell(slot.explainer.originalForReport(index));
        slot.csv.addCell(viewOf(slot.explainer.remarks(index).toUtf8()));
    };
    return writeRecords<RowSlot>(rows.size(), sink, work, addRecord, CsvStyle{'\t', false}, *rows.result);
}

std::vector<Diagnostic> encodingWarnings(const CsvFacts& facts)
{
    if (facts.undecodableCells == 0) {
        return {};
    }
    return {{"undecodable-cells",
             counted(facts.undecodableCells, Wording::tr("%1 cell is"), Wording::tr("%1 cells are")) + u' ' +
                 Wording::tr("not valid UTF-8 or not in the chosen encoding, with the bad bytes written as \\xE9."),
             Remedy::ChooseEncoding}};
}

std::vector<Diagnostic> spreadsheetWarnings(const CsvFacts& facts)
{
    std::vector<Diagnostic> warnings = encodingWarnings(facts);
    if (facts.rows > kExcelRows) {
        warnings.push_back(
            {"too-long-for-excel",
             Wording::tr("The file is whole, but Excel shows only its first %1 rows.").arg(number(kExcelRows))});
    }
    if (facts.overlongCells != 0) {
        warnings.push_back({"too-wide-for-excel",
                            Wording::tr("The file is whole, but it has cells longer than Excel's 32,767 characters.")});
    }
    return warnings;
}

} // namespace linkrinse
