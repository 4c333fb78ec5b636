#include "core/input/RowScanner.h"

#include "core/input/tables/TableLayout.h"
#include "core/scan/ProseScanner.h"
#include "core/scan/WrappedLinks.h"
#include "core/text/Lines.h"

namespace linkrinse {

const std::vector<SourceRow>& RowScanner::scan(const Block& block)
{
    m_rows.clear();
    const Part& part = *block.part;
    if (part.format == Format::Table) {
        forEachRecord(block, [&](const char* record, std::uint64_t line) { scanRecord(part.table, record, line); });
    } else if (part.holdsRecords()) {
        // Only HTML has relative links; a sitemap's entry without a scheme is an ordinary slip.
        const Origin origin = part.format == Format::Html ? Origin::Href : Origin::Cell;
        forEachRecord(block, [&](const char* record, std::uint64_t line) {
            const std::string_view link = CellCursor(record).next();
            m_rows.push_back({link, isPlainLink(link) ? Origin::Plain : origin, line, nullptr});
        });
    } else {
        scanLines(block);
    }
    return m_rows;
}

void RowScanner::scanLines(const Block& block)
{
    const bool mayWrap = contains(block.bytes, '<');
    SourceRow place;
    place.line = block.firstLine;
    for (LineCursor lines(block.bytes); !lines.atEnd(); ++place.line) {
        const std::size_t start = lines.position();
        std::string_view line = lines.next();
        std::uint64_t continuations = 0;
        while (mayWrap && wrapsOn(line, block.bytes.substr(start))) {
            const std::string_view next = lines.next();
            line = block.bytes.substr(start, offsetIn(block.bytes, next) + next.size() - start);
            ++continuations;
        }
        if (block.part->format == Format::Lines && continuations == 0) {
            addRows(line, place);
        } else {
            ProseScanner scanner(line);
            for (std::string_view link = scanner.next(); !link.empty(); link = scanner.next()) {
                m_rows.push_back({link, Origin::Prose, place.line});
            }
        }
        place.line += continuations;
    }
}

inline void RowScanner::addRows(std::string_view text, SourceRow place)
{
    if (isPlainLink(text)) {
        m_rows.push_back({text, Origin::Plain, place.line, place.record});
        return;
    }
    for (const FoundLink& found : m_lineLinks.find(text, place.origin)) {
        m_rows.push_back({found.text, found.origin, place.line, place.record});
    }
}

void RowScanner::scanRecord(const TableLayout& table, const char* record, std::uint64_t line)
{
    if (line < table.firstDataLine) {
        return;
    }
    readCells(record, m_cells);
    std::string_view cell = table.linkColumn < m_cells.size() ? m_cells[table.linkColumn] : std::string_view();
    if (isComment(m_cells) && likenessOf(cell) < Likeness::Path) {
        return;
    }
    if (!table.sheet.isEmpty()) {
        cell = takeUntil(cell, kLabelMark);
    }
    const std::size_t before = m_rows.size();
    const bool cutShort = mayBeCutShort(table);
    if (!cutShort) {
        addRows(cell, {{}, Origin::Cell, line, record});
    }
    if (m_rows.size() == before) {
        m_rows.push_back({cell, cutShort ? Origin::SurplusCells : Origin::Line, line, record});
    }
}

/// Whether the record has cells too many because its link holds the separator without quotes.
bool RowScanner::mayBeCutShort(const TableLayout& table)
{
    if (table.regularWidth == 0 || m_cells.size() <= table.regularWidth || table.linkColumn + 1 >= m_cells.size()) {
        return false;
    }
    std::size_t width = m_cells.size();
    while (width > 1 && m_cells[width - 1].empty()) {
        --width;
    }
    // A comma with a space behind it comes from a title, not from a link.
    const auto fromTitles = static_cast<std::size_t>(
        std::ranges::count_if(m_cells, [](std::string_view cell) { return cell.starts_with(' '); }));
    const std::string_view next = m_cells[table.linkColumn + 1];
    return width > table.regularWidth + fromTitles && !next.empty() && !kBlank.anyIn(next) &&
           likenessOf(m_cells[table.linkColumn]) >= Likeness::Path;
}

} // namespace linkrinse
