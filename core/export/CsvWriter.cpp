#include "core/export/CsvWriter.h"

#include "core/text/Ascii.h"
#include "core/text/Decimal.h"
#include "core/text/Scan.h"

namespace linkrinse {
namespace {

constexpr ByteSet kStartsFormula("=+-@\t\r\n");

/// All three separators are quoted, as a spreadsheet may be set to split at any of them.
constexpr ByteSet kNeedsQuotes(",;\t\"\r\n");

/// Behind a sign, a sheet takes digits grouped by spaces or apostrophes for a formula.
bool isPlainNumber(std::string_view text)
{
    return isGraphicAscii(text) && !text.contains('\'') &&
           (readNumber(text, DecimalMark::Point) || readNumber(text, DecimalMark::Comma));
}

bool wouldRun(std::string_view text)
{
    const bool fullWidth =
        text.starts_with("＝") || text.starts_with("＋") || text.starts_with("－") || text.starts_with("＠");
    // A sheet can make nothing of --add-strip but an error, and a script must find it as it is.
    const bool isOption = isOneOf(text, {"--add-strip", "--ignore"});
    return fullWidth || (kStartsFormula.has(text.front()) && !isPlainNumber(text) && !isOption);
}

} // namespace

void CsvWriter::addRow(const Values& values)
{
    for (const Value& value : values) {
        if (value.kind == Value::Kind::Count) {
            appendNumber(m_out, value.count);
        } else if (value.kind == Value::Kind::Number) {
            value.worked.value.appendTo(m_out, m_style.separator == ';' ? ',' : '.');
            m_out.append(value.worked.isPercent ? "%" : "");
        } else if (!value.text.empty()) {
            addText(m_mask.applyTo(value));
        }
        m_out.append(m_style.separator);
    }
    m_out.truncate(m_out.size() - 1);
    m_out.append("\r\n");
}

void CsvWriter::addText(std::string_view text)
{
    const auto isUnusual = [](const Lanes& bytes) {
        return bytes.isBelow(' ') | bytes.is(',') | bytes.is(';') | bytes.is('"');
    };
    if (kStartsFormula.has(text.front()) || text.size() > kExcelCellLength || anyByte(text, isUnusual)) {
        addUnusualText(text);
    } else {
        m_out.append(text);
    }
}

void CsvWriter::addUnusualText(std::string_view text)
{
    text = m_facts.note(text, m_valid);
    const std::string_view quote = kNeedsQuotes.anyIn(text) ? "\"" : "";
    m_out.append(quote);
    m_out.append(!m_style.raw && wouldRun(text) ? "'" : "");
    while (text.contains('"')) {
        m_out.append(takeUntil(text, '"'));
        m_out.append("\"\"");
    }
    m_out.append(text);
    m_out.append(quote);
}

void CsvWriter::clear()
{
    m_out.clear();
    m_facts = {};
}

} // namespace linkrinse
