#include "core/report/CsvReports.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/input/Records.h"
#include "core/report/Explainer.h"
#include "core/text/Unicode.h"

#include <map>

namespace linkrinse {
namespace {

constexpr std::uint64_t kExcelRows = 1'048'576;

/// The source tables' columns, side by side. Those of one name in several files are one column.
class SourceColumns {
public:
    explicit SourceColumns(const Input& input)
    {
        std::map<std::pair<std::string, std::size_t>, std::size_t> positions;
        for (const auto& part : input.parts) {
            const TableLayout& table = part->table;
            std::map<std::string, std::size_t> earlier;
            for (std::size_t column = 0; column < table.names.size(); ++column) {
                if (column == table.linkColumn && !table.labelled[column]) {
                    continue;
                }
                const std::string name = table.names[column].empty()
                                             ? "column " + std::to_string(column + 1)
                                             : std::string(shownText(table.names[column], table));
                const std::size_t position =
                    positions.try_emplace({name, earlier[name]++}, m_names.size()).first->second;
                m_names.resize(std::max(m_names.size(), position + 1), name);
                std::vector<std::size_t>& sources = m_sources[part.get()];
                sources.resize(std::max(sources.size(), position + 1), npos);
                sources[position] = column;
            }
        }
    }

    const std::vector<std::string>& names() const { return m_names; }

    void addCells(const Result& result, RowIndex row, std::vector<std::string_view>& cells, CsvWriter& csv) const
    {
        const Part& part = result.partOf(row);
        const auto found = m_sources.find(&part);
        std::size_t written = 0;
        if (found != m_sources.end()) {
            readCells(result.records[row], cells);
            for (const std::size_t column : found->second) {
                csv.addCell(column < cells.size() ? shownText(cells[column], part.table) : std::string_view());
            }
            written = found->second.size();
        }
        for (; written < m_names.size(); ++written) {
            csv.addCell({});
        }
    }

private:
    static std::string_view shownText(std::string_view cell, const TableLayout& table)
    {
        return table.sheet.isEmpty() ? cell : cell.substr(cell.find(kLabelMark) + 1);
    }

    std::vector<std::string> m_names;
    /// For each part and each column of the export, the column it comes from, or npos.
    std::map<const Part*, std::vector<std::size_t>> m_sources;
};

struct RowSlot {
    RowSlot(const CsvStyle& style, const Result& result) : csv(style), explainer(result) {}
    CsvWriter csv;
    Explainer explainer;
    std::vector<std::string_view> cells;
};

struct AuditSlot {
    explicit AuditSlot(const CsvStyle& style) : csv(style) {}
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
    CsvWriter csv(style);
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
        csv.addCell(row.original());
        csv.addCell(row.cleaned());
        csv.addCell(kStatusWords[static_cast<std::size_t>(row.status())]);
        row.repeat ? csv.addNumber(result.rows[row.first].line) : csv.addCell({});
        csv.addCell(slot.explainer.removedNames(index, " "));
        csv.addCell(slot.explainer.notes(index));
        if (!columns.names().empty()) {
            columns.addCells(result, index, slot.cells, csv);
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
    return facts += writeRecords<AuditSlot>(audit.entries.size(), sink, sizedFor(longest, work), addRecord, style);
}

CsvFacts writeRowsForSheet(const RowList& rows, const Sink& sink, const Work& work)
{
    const auto addRecord = [&rows](RowSlot& slot, std::size_t position) {
        const RowIndex index = rows[position];
        const Row& row = rows.result->rows[index];
        slot.csv.addNumber(row.line);
        slot.csv.addCell(viewOf(slot.explainer.status(index).toUtf8()));
        slot.csv.addCell(row.cleaned());
        slot.csv.addCell(row.original());
        slot.csv.addCell(viewOf(slot.explainer.remarks(index).toUtf8()));
    };
    return writeRecords<RowSlot>(rows.size(), sink, work, addRecord, CsvStyle{'\t', false}, *rows.result);
}

QStringList encodingWarnings(const CsvFacts& facts)
{
    if (facts.undecodableCells == 0) {
        return {};
    }
    return {
        counted(facts.undecodableCells, Wording::tr("%1 cell is"), Wording::tr("%1 cells are")) + u' ' +
        Wording::tr(
            "not valid UTF-8 or not in the chosen encoding, with the bad bytes written as \\xE9. Set the encoding (--encoding) to the one the file was saved in.")};
}

QStringList spreadsheetWarnings(const CsvFacts& facts)
{
    QStringList warnings = encodingWarnings(facts);
    if (facts.rows > kExcelRows) {
        warnings.append(
            Wording::tr("The file is whole, but Excel shows only its first %1 rows.").arg(number(kExcelRows)));
    }
    if (facts.overlongCells != 0) {
        warnings.append(Wording::tr("The file is whole, but it has cells longer than Excel's 32,767 characters."));
    }
    return warnings;
}

} // namespace linkrinse
