#include "ui/results/CellWords.h"

#include "core/analysis/Merge.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

namespace linkrinse::ui {

QString wordsFor(const Value& value)
{
    constexpr std::size_t kMostShown = 500;
    if (value.kind == Value::Kind::Count) {
        return number(value.count);
    }
    // The file's 4,77 must not stand beside our 49,000.
    const bool hasMarks = value.kind == Value::Kind::Number || ByteSet(",.").anyIn(value.text);
    const std::optional<Number> worked = hasMarks ? value.number() : std::nullopt;
    if (!worked) {
        return printable(value.text, kMostShown);
    }
    ByteBuffer digits;
    worked->value.appendTo(digits);
    const QString text = toQString(digits.view());
    const QString whole = text.section(u'.', 0, 0).remove(u'-');
    const QString fraction = text.section(u'.', 1);
    bool fits = false;
    const std::uint64_t count = whole.toULongLong(&fits);
    return (text.startsWith(u'-') ? QLocale().negativeSign() : QString()) + (fits ? number(count) : whole) +
           (fraction.isEmpty() ? QString() : QLocale().decimalPoint() + fraction) +
           (worked->isPercent ? u"%"_s : QString());
}

QVariant ColumnLook::headerData(int role) const
{
    if (role == Qt::InitialSortOrderRole) {
        return isNumeric ? Qt::DescendingOrder : Qt::AscendingOrder;
    }
    const auto alignment = static_cast<int>(Qt::AlignVCenter | (isNumeric ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::TextAlignmentRole ? alignment : QVariant();
}

std::vector<ColumnLook> looksOf(const Table& table)
{
    constexpr std::size_t kSampleSize = 32;
    constexpr qsizetype kWidest = 28;
    std::vector<ColumnLook> looks(std::min(table.columns.size(), kMostShownColumns));
    std::vector<int> leads(looks.size());
    TableReader reader(table);
    for (std::size_t row = 0; row < table.size; row += 1 + table.size / kSampleSize) {
        const Values& values = reader.row(row);
        for (std::size_t column = 0; column < looks.size(); ++column) {
            const Value& value = values[column];
            const QString words = wordsFor(value).left(kWidest);
            const bool isNumber = value.number() || readNumber(value.text, DecimalMark::Point) ||
                                  readNumber(value.text, DecimalMark::Comma);
            leads[column] += isNumber ? 1 : -int{!words.isEmpty() && value.text != kVaries};
            looks[column] = {words.size() > looks[column].widest.size() ? words : looks[column].widest,
                             leads[column] > 0};
        }
    }
    for (bool followsNumber = false; ColumnLook& look : looks) {
        look.indent = std::exchange(followsNumber, look.isNumeric) && !look.isNumeric ? u"   "_s : QString();
        look.widest += look.indent;
        // The sample may well miss the largest, and a cut number is a wrong one.
        look.widest += look.isNumeric ? u"888"_s : QString();
    }
    return looks;
}

} // namespace linkrinse::ui
