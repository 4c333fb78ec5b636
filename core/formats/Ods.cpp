// OpenDocument spreadsheets.

#include "core/formats/Format.h"
#include "core/markup/Package.h"
#include "core/tables/SheetBuilder.h"
#include "core/tables/Sheets.h"
#include "core/text/Unicode.h"

#include <set>

namespace linkrinse {
namespace {

std::uint64_t repeatsOf(const XmlElement& element, std::string_view attribute)
{
    return std::clamp<std::uint64_t>(countIn(element.attribute(attribute)), 1,
                                     std::numeric_limits<std::uint32_t>::max());
}

/// A cell, or a run of equal ones.
struct CellRun {
    std::uint64_t column = 0;
    std::uint64_t count = 0;
    std::string value;
    std::string hyperlink;
    std::string formula;
    /// A number or a date, as it is stored rather than shown.
    std::string stored;
    bool hasValue = false;

    std::size_t size() const { return value.size() + hyperlink.size() + formula.size(); }
};

class SheetsReader : public XmlHandler {
public:
    SheetsReader(std::vector<Sheet>& sheets, const Work& work) : m_sheets(sheets), m_work(work) {}

    void open(const XmlElement& element) override
    {
        // Comments and drawings stand in a cell without being its content.
        if (m_skipped != 0 ||
            isOneOf(element.name, {"annotation", "frame", "custom-shape", "shapes", "tracked-changes", "dde-links"})) {
            ++m_skipped;
        } else if (m_depthInCell != 0) {
            openInCell(element);
        } else if (element.name == "style") {
            m_style = element.attribute("name");
        } else if (element.name == "table-properties" && element.attribute("display") == "false") {
            m_hiddenStyles.insert(m_style);
        } else if (element.name == "table") {
            openSheet(element);
        } else if (m_builder) {
            openInSheet(element);
        }
    }

    void text(std::string_view text) override
    {
        if (m_inParagraph && m_skipped == 0) {
            m_row.back().value += text;
        }
    }

    void close(std::string_view name) override
    {
        if (m_skipped != 0) {
            --m_skipped;
        } else if (m_depthInCell == 1) {
            m_depthInCell = 0;
            closeCell();
        } else if (m_depthInCell != 0) {
            --m_depthInCell;
            m_inParagraph = m_inParagraph && name != "p";
        } else if (name == "table-row" && m_builder) {
            addRows();
        }
    }

private:
    void openSheet(const XmlElement& element)
    {
        m_builder = std::make_shared<SheetBuilder>(m_work);
        m_sheets.push_back({element.attribute("name").empty() ? QString::number(m_sheets.size() + 1)
                                                              : toQString(element.attribute("name")),
                            m_hiddenStyles.contains(std::string(element.attribute("style-name"))),
                            [builder = m_builder](Part& part) { builder->moveInto(part); }});
        m_columnsDeclared = 0;
        m_rowsDone = 0;
    }

    void openInSheet(const XmlElement& element)
    {
        if (element.name == "table-column") {
            const std::uint64_t first = m_columnsDeclared + 1;
            m_columnsDeclared += repeatsOf(element, "number-columns-repeated");
            if (isOneOf(element.attribute("visibility"), {"collapse", "filter"})) {
                m_builder->hideColumns(first, m_columnsDeclared);
            }
        } else if (element.name == "table-row") {
            m_rowRepeats = repeatsOf(element, "number-rows-repeated");
            m_nextColumn = 1;
            m_row.clear();
        } else if (element.name == "table-cell" || element.name == "covered-table-cell") {
            const std::string_view formula = element.attribute("formula");
            CellRun& cell = m_row.emplace_back();
            cell.count = repeatsOf(element, "number-columns-repeated");
            cell.column = std::exchange(m_nextColumn, m_nextColumn + cell.count);
            cell.formula = formula.substr(formula.find('=') + 1);
            cell.hasValue = !element.attribute("value-type").empty();
            cell.stored = element.attribute("value-type") == "date" ? element.attribute("date-value")
                                                                    : element.attribute("value");
            std::ranges::replace(cell.stored, 'T', ' ');
            std::string shown;
            cell.stored = std::string(shownNumber(cell.stored, element.attribute("value-type") == "percentage", shown));
            m_depthInCell = 1;
        }
    }

    void openInCell(const XmlElement& element)
    {
        CellRun& cell = m_row.back();
        ++m_depthInCell;
        if (element.name == "p" || element.name == "line-break") {
            cell.value += cell.value.empty() ? "" : "\n";
            cell.hasValue = m_inParagraph = true;
        } else if (element.name == "s" || element.name == "tab") {
            cell.value += element.name == "s" ? ' ' : '\t';
        } else if (element.name == "a" && !element.attribute("href").starts_with('#')) {
            cell.hyperlink.append(cell.hyperlink.empty() ? "" : "\n").append(element.attribute("href"));
        }
    }

    void closeCell()
    {
        m_inParagraph = false;
        CellRun& cell = m_row.back();
        cell.value = cell.stored.empty() ? cell.value : cell.stored;
        if (cell.size() == 0 || cell.column > kMostSheetColumns) {
            m_row.pop_back();
        } else {
            cell.count = std::min(cell.count, kMostSheetColumns + 1 - cell.column);
        }
    }

    /// A few bytes can ask for a row a million times over.
    void checkRepetition()
    {
        constexpr std::uint64_t kMostRepeatedBytes = 256 * kMebibyte;
        double bytes = m_row.empty() ? 0 : static_cast<double>(m_row.back().column);
        for (const CellRun& cell : m_row) {
            bytes += static_cast<double>(cell.count) * static_cast<double>(cell.size() + 1);
        }
        const bool repeats =
            m_rowRepeats > 1 || std::ranges::any_of(m_row, [](const CellRun& cell) { return cell.count > 16; });
        m_repeatedBytes += repeats ? bytes * static_cast<double>(m_rowRepeats) : 0;
        if (m_repeatedBytes > kMostRepeatedBytes) {
            refuse({"too-large", Wording::tr("Its repeated rows and cells come to more than the limit of 256 MiB.")});
        }
    }

    void addRows()
    {
        checkRepetition();
        for (std::uint64_t copy = 1; copy <= m_rowRepeats && !m_row.empty(); ++copy) {
            m_work.checkStop();
            for (const CellRun& run : m_row) {
                const Cell cell = cellOf({run.value, run.hyperlink, run.formula, run.hasValue}, m_scratch);
                for (std::uint64_t column = run.column; column < run.column + run.count; ++column) {
                    m_builder->addCell(column, cell);
                }
            }
            m_builder->endRow(m_rowsDone + copy);
        }
        m_rowsDone += m_rowRepeats;
        m_row.clear();
    }

    std::vector<Sheet>& m_sheets;
    const Work& m_work;
    std::string m_style;
    std::set<std::string> m_hiddenStyles;

    std::shared_ptr<SheetBuilder> m_builder;
    std::uint64_t m_columnsDeclared = 0;
    std::uint64_t m_rowsDone = 0;
    std::uint64_t m_rowRepeats = 1;
    std::uint64_t m_nextColumn = 1;
    double m_repeatedBytes = 0;
    std::vector<CellRun> m_row;
    std::string m_scratch;

    std::size_t m_skipped = 0;
    std::size_t m_depthInCell = 0;
    bool m_inParagraph = false;
};

std::vector<Part> read(Reading& reading)
{
    std::vector<Sheet> sheets;
    Package(*reading.zip, reading.work).parseContent(SheetsReader(sheets, reading.work));
    return readSheets(sheets, reading.part, reading.options, reading.work);
}

bool recognises(const Clues& clues)
{
    return clues.zip != nullptr && Package(*clues.zip, clues.work).isOpenDocument("spreadsheet");
}

} // namespace

extern const Format kOds{.key = "ods",
                         .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "table"),
                         .isText = false,
                         .recognises = recognises,
                         .read = read};

} // namespace linkrinse
