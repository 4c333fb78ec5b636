#include "core/input/RowScanner.h"

#include "core/scan/Likeness.h"
#include "core/scan/ProseScanner.h"
#include "core/scan/WrappedLinks.h"

namespace linkrinse {
namespace {

/// Whether the record has cells too many because its link holds the separator without quotes.
bool mayBeCutShort(const TableLayout& table, const Cells& cells, std::size_t column)
{
    if (table.regularWidth == 0 || cells.size() <= table.regularWidth || column + 1 >= cells.size()) {
        return false;
    }
    std::size_t width = cells.size();
    while (width > 1 && cells[width - 1].text.empty()) {
        --width;
    }
    // A comma with a space behind it comes from a title, not from a link.
    const auto fromTitles = static_cast<std::size_t>(
        std::ranges::count_if(cells, [](const Cell& cell) { return cell.text.starts_with(' '); }));
    const std::string_view next = cells[column + 1].text;
    return width > table.regularWidth + fromTitles && !next.empty() && !kBlank.anyIn(next) &&
           likenessOf(cells[column].text) >= Likeness::Path;
}

} // namespace

std::string_view spanOfLink(const SourceRow& row)
{
    if (row.span.empty() || row.origin == Origin::Plain) {
        return row.span;
    }
    const std::string_view link = typedLinkOf(row.text, row.origin).text;
    // A terminal's colour codes would be cut in two.
    const bool isWhole = !link.empty() && (row.origin == Origin::Prose || !row.text.contains('\x1B'));
    return isWhole ? SpanFinder(row.span, row.text, row.escaping).spanOf(link) : std::string_view();
}

const std::vector<SourceRow>& RowScanner::scan(const Part& part, const Block& block)
{
    m_rows.clear();
    m_records.forget();
    if (part.shape == Shape::Table) {
        m_records.forEach(part, block, [&](const char* record, std::uint64_t line, const Cells& cells) {
            if (line >= part.table.firstDataLine) {
                scanRecord(part, cells, {.line = line, .record = record});
            }
        });
    } else if (part.shape == Shape::Links) {
        scanLinks(block);
    } else {
        scanLines(part.shape, block);
    }
    if (block.edits) {
        apply(*block.edits);
    }
    return m_rows;
}

void RowScanner::apply(const BlockEdits& edits)
{
    for (const auto& [ordinal, text] : edits.mended) {
        SourceRow& row = m_rows[ordinal];
        row = {.text = text, .origin = Origin::Cell, .line = row.line, .record = row.record};
    }
    std::size_t kept = 0;
    for (std::uint32_t ordinal = 0; ordinal < m_rows.size(); ++ordinal) {
        if (!edits.isDeleted(ordinal)) {
            m_rows[kept++] = m_rows[ordinal];
        }
    }
    m_rows.resize(kept);
}

void RowScanner::scanLines(Shape shape, const Block& block)
{
    const auto add = [this](std::string_view text, Origin origin, std::uint64_t line) {
        const Escaping escaping = origin == Origin::Prose ? Escaping::Prose : Escaping::None;
        m_rows.push_back({.text = text, .origin = origin, .escaping = escaping, .line = line, .span = text});
    };
    std::uint64_t number = block.firstLine;
    for (UnwrappedLines lines(block.bytes); !lines.atEnd(); number += lines.taken()) {
        const std::string_view line = lines.next();
        if (shape == Shape::Prose || lines.taken() > 1) {
            ProseScanner scanner(line);
            for (std::string_view link = scanner.next(); !link.empty(); link = scanner.next()) {
                add(link, Origin::Prose, number);
            }
        } else if (isPlainLink(line)) {
            add(line, Origin::Plain, number);
        } else {
            for (const FoundLink& found : m_lineLinks.find(line, Origin::Line)) {
                add(found.text, found.origin, number);
            }
        }
    }
}

void RowScanner::scanLinks(const Block& block)
{
    const char* end = block.bytes.data() + block.bytes.size();
    for (const char* record = block.bytes.data(); record != end; record = endOfRecord(record)) {
        const DocumentLink link = linkOfRecord(record);
        m_rows.push_back(
            {.text = link.text,
             .origin = link.origin != Origin::Prose && isPlainLink(link.text) ? Origin::Plain : link.origin,
             .escaping = link.escaping,
             .line = block.firstLine + lineOfRecord(record),
             .span = link.span,
             .record = record});
    }
}

void RowScanner::scanRecord(const Part& part, const Cells& cells, const SourceRow& place)
{
    const std::vector<std::size_t>& columns = part.table.linkColumns;
    const auto cellAt = [&cells](std::size_t column) { return column < cells.size() ? cells[column] : Cell(); };
    if (isComment(cells) && likenessOf(cellAt(columns.front()).text) < Likeness::Path) {
        return;
    }
    const std::size_t before = m_rows.size();
    for (const std::size_t column : columns) {
        const Cell cell = cellAt(column);
        SourceRow row = place;
        row.text = cell.text;
        row.isTransient = cell.kind == Cell::Kind::Quoted && cell.text.data() != cell.written.data();
        if (cell.isFormula()) {
            row.origin = cell.kind == Cell::Kind::ComputedLink ? Origin::ComputedLink : Origin::UnsavedFormula;
            m_rows.push_back(row);
        } else if (mayBeCutShort(part.table, cells, column)) {
            row.origin = Origin::SurplusCells;
            m_rows.push_back(row);
        } else {
            scanCell(part, cell, row);
        }
    }
    if (m_rows.size() == before) {
        m_rows.push_back(place);
    }
}

void RowScanner::scanCell(const Part& part, const Cell& cell, SourceRow place)
{
    place.escaping = cell.kind == Cell::Kind::Quoted ? Escaping::QuotedCell : Escaping::BareCell;
    const std::string_view source = part.packedRecords ? std::string_view() : cell.written;
    if (isPlainLink(cell.text)) {
        place.origin = Origin::Plain;
        place.span = source;
        m_rows.push_back(place);
        return;
    }
    SpanFinder spans(source, cell.text, place.escaping);
    for (const FoundLink& found : m_lineLinks.find(cell.text, Origin::Cell)) {
        place.text = found.text;
        place.origin = found.origin;
        place.span = spans.spanOf(found.text);
        m_rows.push_back(place);
    }
}

} // namespace linkrinse
