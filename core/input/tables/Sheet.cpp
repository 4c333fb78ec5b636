#include "core/input/tables/Sheet.h"

#include "core/base/Wording.h"
#include "core/text/Unicode.h"

#include <QDate>
#include <QTime>

#include <cmath>

namespace linkrinse {
namespace {

constexpr std::size_t kMostColumns = 16'384;

struct Place {
    std::uint64_t row = 0;
    /// From 1; 0 where the reference has none.
    std::size_t column = 0;

    static Place of(std::string_view reference)
    {
        const std::size_t letters = kLetters.skipIn(reference);
        Place place{static_cast<std::uint32_t>(countIn(reference.substr(letters))), 0};
        for (const char letter : reference.substr(0, letters)) {
            place.column =
                std::min(kMostColumns, place.column * 26 + static_cast<std::size_t>(toLower(letter) - 'a' + 1));
        }
        return place;
    }

    std::uint64_t key() const { return row * (kMostColumns + 1) + column; }
};

/// A spreadsheet keeps a date as a count of days, which would mean nothing in an export.
std::string asDate(std::string_view digits, bool countsFrom1904)
{
    constexpr qint64 kSecondsInDay = 86'400;
    bool valid = false;
    const double days = toByteView(digits).toDouble(&valid);
    if (!valid || !(days >= 0 && days < 3e6)) {
        return std::string(digits);
    }
    const qint64 seconds = std::llround(days * kSecondsInDay);
    const QString date = (countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30))
                             .addDays(seconds / kSecondsInDay)
                             .toString(Qt::ISODate);
    const QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % kSecondsInDay)).toString(Qt::ISODate);
    if (seconds < kSecondsInDay) {
        return time.toStdString();
    }
    return (seconds % kSecondsInDay == 0 ? date : QString(date + u' ' + time)).toStdString();
}

/// The address in =HYPERLINK("address", ...), if it is written out.
std::string_view targetOfFormula(std::string_view formula)
{
    constexpr std::string_view kOpening = "hyperlink(\"";
    if (!startsAnyCase(formula, kOpening)) {
        return {};
    }
    formula.remove_prefix(kOpening.size());
    const std::string_view target = takeUntil(formula, '"');
    formula = trimBlanks(formula);
    return formula.starts_with(',') || formula.starts_with(')') ? target : std::string_view();
}

class SheetReader : public MarkupHandler {
public:
    SheetReader(const WorkbookFacts& facts, const Hyperlinks& hyperlinks, RecordStore& store, const Work& work)
        : m_facts(facts), m_hyperlinks(hyperlinks), m_store(store), m_work(work)
    {
    }

    void open(const Element& element) override
    {
        m_text.open(element.name);
        m_inFormula = element.name == "f";
        if (element.name == "row") {
            m_place = {std::max(m_place.row + 1, Place::of(element.attribute("r")).row), 0};
            m_written = 0;
        } else if (element.name == "c") {
            m_place.column = std::max(m_place.column + 1, Place::of(element.attribute("r")).column);
            m_type = element.attribute("t");
            m_style = countIn(element.attribute("s"));
            m_formula.clear();
        }
    }

    void text(std::string_view text) override
    {
        m_text.add(text);
        m_formula.append(m_inFormula ? text : std::string_view());
    }

    void close(std::string_view name) override
    {
        m_text.close(name);
        m_inFormula = false;
        if (name == "c") {
            addCell();
        } else if (name == "row") {
            m_store.endRecord(m_place.row);
        }
    }

private:
    std::string_view shownValue()
    {
        const std::string_view value = m_text.take();
        if (value.empty()) {
            return value;
        }
        if (m_type == "s") {
            return countIn(value) < m_facts.strings.size() ? m_facts.strings[countIn(value)] : std::string_view();
        }
        if (m_type == "b") {
            return value == "0" ? "FALSE" : "TRUE";
        }
        if (isOneOf(m_type, {"", "n"}) && m_style < m_facts.dateStyles.size() && m_facts.dateStyles[m_style]) {
            return m_date = asDate(value, m_facts.countsFrom1904);
        }
        return value;
    }

    void addCell()
    {
        const std::string_view value = shownValue();
        std::string_view target = m_hyperlinks.at(m_place.row, m_place.column);
        target = target.empty() ? targetOfFormula(m_formula) : target;
        m_cell.assign(target == value ? std::string_view() : target);
        m_cell.append(m_cell.empty() || value.empty() ? std::string_view() : std::string_view(&kLabelMark, 1));
        m_cell.append(value);
        if (m_cell.empty()) {
            return;
        }
        // Shared strings and gaps unpack too, and may be far larger than the XML that names them.
        m_work.limits.checkBytes(m_bytes += m_cell.size() + m_place.column - m_written);
        while (++m_written < m_place.column) {
            m_store.writer().addCell({});
        }
        m_store.writer().addCell(m_cell.view());
    }

    const WorkbookFacts& m_facts;
    const Hyperlinks& m_hyperlinks;
    RecordStore& m_store;
    const Work& m_work;
    Place m_place;
    std::size_t m_written = 0;
    std::uint64_t m_bytes = 0;
    std::string m_type;
    std::size_t m_style = 0;
    bool m_inFormula = false;
    std::string m_formula;
    std::string m_date;
    CellText m_text;
    ByteBuffer m_cell;
};

} // namespace

void Hyperlinks::add(std::string_view range, std::string target)
{
    constexpr std::size_t kMostSpread = std::size_t{4} << 20U;
    const Place first = Place::of(takeUntil(range, ':'));
    const Place last = range.empty() ? first : Place::of(range);
    m_byCell[first.key()] = m_targets.size();
    for (std::uint64_t row = first.row; !range.empty() && row <= last.row && ++m_spread < kMostSpread; ++row) {
        for (std::size_t column = first.column; column <= last.column && ++m_spread < kMostSpread; ++column) {
            m_byCell.try_emplace(Place{row, column}.key(), m_targets.size());
        }
    }
    m_targets.push_back(std::move(target));
}

std::string_view Hyperlinks::at(std::uint64_t row, std::size_t column) const
{
    const auto found = m_byCell.find(Place{row, column}.key());
    return found != m_byCell.end() ? m_targets[found->second] : std::string_view();
}

void CellText::open(std::string_view name)
{
    m_inPronunciation = m_inPronunciation || name == "rPh";
    m_inValue = !m_inPronunciation && (name == "t" || name == "v");
}

void CellText::close(std::string_view name)
{
    m_inPronunciation = m_inPronunciation && name != "rPh";
    m_inValue = false;
}

void CellText::add(std::string_view text)
{
    m_text.append(m_inValue ? text : std::string_view());
}

std::string_view CellText::take()
{
    // Office writes what XML cannot hold as _x000D_, and a literal "_x" of that shape as _x005F_x.
    constexpr std::size_t kEscapeLength = 7;
    std::string_view text = m_text.view();
    m_taken.clear();
    for (std::size_t start = text.find("_x00"); start != npos; start = text.find("_x00")) {
        const std::string_view escape = text.substr(start, kEscapeLength);
        const bool valid = escape.size() == kEscapeLength && escape.back() == '_' && escape[4] >= '0' &&
                           escape[4] < '8' && kHexDigits.has(escape[5]);
        m_taken.append(text.substr(0, start));
        m_taken.append(valid ? static_cast<char>(hexValue(escape[4]) << 4U | hexValue(escape[5])) : '_');
        text.remove_prefix(start + (valid ? kEscapeLength : 1));
    }
    m_taken.append(text);
    m_text.clear();
    return m_taken.view();
}

void readSheet(std::string_view xml, const WorkbookFacts& facts, const Hyperlinks& hyperlinks, RecordStore& store,
               const Work& work)
{
    SheetReader reader(facts, hyperlinks, store, work);
    if (!xml.empty()) {
        parseXml(xml, reader, work);
    }
}

} // namespace linkrinse
