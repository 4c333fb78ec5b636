#include "core/tables/SheetBuilder.h"

#include "core/text/Unicode.h"

#include <optional>

namespace linkrinse {
namespace {

constexpr std::string_view kHyperlinkCall = "hyperlink(";

/// Takes a leading "text" with its doubled quotes undone.
std::optional<std::string> takeLiteral(std::string_view& formula)
{
    std::optional<std::string> text;
    for (; formula.starts_with('"'); *text += takeUntil(formula, '"')) {
        formula.remove_prefix(1);
        text = text ? std::move(*text) + '"' : "";
    }
    formula = trimBlanks(formula);
    return text;
}

/// Whether these arguments are only one, and their ) ends the formula.
bool isOneArgument(std::string_view arguments)
{
    int depth = 0;
    while (!arguments.empty() && depth >= 0) {
        if (takeLiteral(arguments)) {
            continue;
        }
        if (depth == 0 && std::string_view(",;").contains(arguments.front())) {
            return false;
        }
        depth += (arguments.front() == '(' ? 1 : 0) - (arguments.front() == ')' ? 1 : 0);
        arguments.remove_prefix(1);
    }
    return arguments.empty();
}

Cell linkTo(std::string_view target, std::string_view label)
{
    return target == label ? Cell{label} : Cell{target, Cell::Kind::Hyperlink, label};
}

} // namespace

void SheetBuilder::hideColumns(std::size_t first, std::size_t last)
{
    if (last = std::min(last, kMostSheetColumns); first <= last) {
        m_hidden |= ~decltype(m_hidden)() >> (kMostSheetColumns - (last - first)) << first;
    }
}

void SheetBuilder::addCell(std::size_t column, const Cell& cell)
{
    if (cell.text.empty() || column > kMostSheetColumns || m_hidden[column]) {
        return;
    }
    // Shared strings and gaps unpack too, and may be far larger than the XML that names them.
    m_work.limits.checkBytes(m_bytes += cell.text.size() + cell.written.size() + column - m_written);
    while (++m_written < column) {
        m_store.writer().addCell({});
    }
    m_store.writer().addCell(cell);
}

void SheetBuilder::endRow(std::uint64_t row)
{
    // Programs write sheets longer than Excel's, but not emptier ones.
    constexpr std::uint64_t kMostEmptyRows = 1'048'576;
    if (m_written != 0 && row > m_store.count() + kMostEmptyRows) {
        refuse({"damaged-sheet",
                Wording::tr("A row is numbered %1, far past the end of any sheet, so the workbook is damaged.")
                    .arg(number(row))});
    }
    m_width = std::max(m_width, std::exchange(m_written, 0));
    m_store.endRecord(row);
}

bool SheetBuilder::append(SheetBuilder& piece)
{
    m_hidden |= piece.m_hidden;
    m_width = std::max(m_width, piece.m_width);
    return m_store.append(piece.m_store);
}

void SheetBuilder::moveInto(Part& part)
{
    m_store.moveInto(part);
    part.table.columns.resize(m_width);
    for (std::size_t column = 0; column < m_width; ++column) {
        part.table.columns[column].isHidden = m_hidden[column + 1];
    }
}

std::string_view shownNumber(std::string_view stored, bool isPercentage, std::string& scratch)
{
    // Excel stores 0.3 as 0.30000000000000004, and shows and reckons with 15 digits.
    constexpr int kShownDigits = 15;
    bool isNumber = isPercentage || (stored.size() > kShownDigits + 1 && stored.contains('.'));
    const double value = isNumber ? toByteView(stored).toDouble(&isNumber) : 0;
    if (!isNumber) {
        return stored;
    }
    return scratch = QByteArray::number(isPercentage ? 100 * value : value, 'g', kShownDigits).toStdString() +
                     (isPercentage ? "%" : "");
}

Cell cellOf(const SheetCell& cell, std::string& scratch)
{
    const std::string_view formula = trimBlanks(cell.formula);
    if (!cell.hyperlink.empty() || formula.empty()) {
        return cell.hyperlink.empty() ? Cell{cell.value} : linkTo(cell.hyperlink, cell.value);
    }
    bool showsItsTarget = !lowered(formula).contains(kHyperlinkCall);
    if (startsAnyCase(formula, kHyperlinkCall)) {
        const std::string_view arguments = trimBlanks(formula.substr(kHyperlinkCall.size()));
        std::string_view rest = arguments;
        if (const std::optional<std::string> target = takeLiteral(rest);
            target && !rest.empty() && std::string_view(",;)").contains(rest.front())) {
            return linkTo(scratch = *target, cell.value);
        }
        showsItsTarget = isOneArgument(arguments);
    }
    if (cell.hasValue && (showsItsTarget || cell.value.empty())) {
        return {cell.value};
    }
    scratch = '=' + std::string(formula);
    return {scratch, showsItsTarget ? Cell::Kind::UnsavedFormula : Cell::Kind::ComputedLink, cell.value};
}

} // namespace linkrinse
