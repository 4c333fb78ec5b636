#include "core/report/CsvWriter.h"

#include "core/text/Ascii.h"
#include "core/text/Scan.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"

namespace linkrinse {
namespace {

constexpr std::size_t kExcelCellLength = 32'767;
constexpr ByteSet kStartsFormula("=+-@\t\r\n");

/// All three separators are quoted, as a spreadsheet may be set to split at any of them.
constexpr ByteSet kNeedsQuotes(",;\t\"\r\n");

bool isPlainNumber(std::string_view text)
{
    static constexpr ByteSet kInNumber = kDigits | ByteSet(".,");
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    const std::string_view mantissa = text.substr(0, kInNumber.skipIn(text));
    std::string_view exponent = text.substr(mantissa.size());
    if (exponent.size() > 1 && toLower(exponent.front()) == 'e') {
        exponent.remove_prefix(exponent[1] == '-' || exponent[1] == '+' ? 2 : 1);
        return kDigits.anyIn(mantissa) && isDigits(exponent);
    }
    return kDigits.anyIn(mantissa) && exponent.empty();
}

bool wouldRun(std::string_view text)
{
    const bool fullWidth =
        text.starts_with("＝") || text.starts_with("＋") || text.starts_with("－") || text.starts_with("＠");
    return fullWidth || (kStartsFormula.has(text.front()) && !isPlainNumber(text));
}

} // namespace

CsvFacts& CsvFacts::operator+=(const CsvFacts& other)
{
    rows += other.rows;
    overlongCells += other.overlongCells;
    undecodableCells += other.undecodableCells;
    return *this;
}

void CsvWriter::addByteOrderMark()
{
    m_out.append(m_style.raw ? "" : "\xEF\xBB\xBF");
}

void CsvWriter::addCell(std::string_view text)
{
    addExactCell(m_keepsPasswords ? text : withoutPasswords(text, m_starred));
}

void CsvWriter::addExactCell(std::string_view text)
{
    const auto isUnusual = [](const Lanes& bytes) {
        return bytes.isBelow(' ') | bytes.is(',') | bytes.is(';') | bytes.is('"');
    };
    if (!text.empty() &&
        (kStartsFormula.has(text.front()) || text.size() > kExcelCellLength || anyByte(text, isUnusual))) {
        addUnusualCell(text);
    } else {
        m_out.append(text);
    }
    m_out.append(m_style.separator);
}

void CsvWriter::addUnusualCell(std::string_view text)
{
    if (!isValidUtf8(text)) {
        ++m_facts.undecodableCells;
        m_valid.clear();
        appendValid(m_valid, text);
        text = m_valid.view();
    }
    m_facts.overlongCells +=
        text.size() > kExcelCellLength && static_cast<std::size_t>(toQString(text).size()) > kExcelCellLength ? 1U : 0U;
    const std::string_view quote = kNeedsQuotes.anyIn(text) ? "\"" : "";
    m_out.append(quote);
    m_out.append(!m_style.raw && wouldRun(text) ? "'" : "");
    while (contains(text, '"')) {
        m_out.append(takeUntil(text, '"'));
        m_out.append("\"\"");
    }
    m_out.append(text);
    m_out.append(quote);
}

void CsvWriter::addNumber(std::uint64_t value)
{
    appendNumber(m_out, value);
    m_out.append(m_style.separator);
}

void CsvWriter::endRecord()
{
    m_out.truncate(m_out.size() - 1);
    m_out.append("\r\n");
    ++m_facts.rows;
}

void CsvWriter::clear()
{
    m_out.clear();
    m_facts = {};
}

} // namespace linkrinse
