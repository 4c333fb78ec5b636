#include "core/list/ColumnNumbers.h"

#include "core/list/RowCells.h"
#include "core/text/Unicode.h"

#include <cmath>
#include <set>

namespace linkrinse {
namespace {

using MaybeRow = std::optional<RowIndex>;

/// What one file's cells say about how a column is written.
struct Evidence {
    NumberFacts facts;
    /// The first cell that is a number only under that mark, and the first that is another number under each.
    MaybeRow onlyPoint;
    MaybeRow onlyComma;
    MaybeRow either;
    /// Of those, as in 1,200 and 1.200.
    bool eitherHasComma = false;
    bool eitherHasPoint = false;
    bool eitherEndsInZero = false;
    bool hasUnmarked = false;
    bool hasUngroupedThousands = false;

    void add(std::string_view text, RowIndex row)
    {
        const bool hasComma = text.contains(',');
        const bool isMarked = hasComma || text.contains('.');
        const std::optional<Number> byPoint = readNumber(text, DecimalMark::Point);
        const std::optional<Number> byComma = isMarked ? readNumber(text, DecimalMark::Comma) : byPoint;
        if (!byPoint && !byComma) {
            if (!trimPadding(text).empty() && facts.others++ == 0) {
                facts.firstOther = row;
            }
            return;
        }
        const Number& larger = !byComma || (byPoint && hasComma) ? *byPoint : *byComma;
        const long double value = larger.value.approximate();
        ++facts.numbers;
        facts.percentages += larger.isPercent ? 1 : 0;
        facts.hasNegative = facts.hasNegative || value < 0;
        facts.magnitude += std::abs(value);
        if (!isMarked) {
            hasUnmarked = true;
            hasUngroupedThousands = hasUngroupedThousands || (text.size() > 3 && isDigits(text));
        } else if (!byPoint || !byComma) {
            MaybeRow& only = byPoint ? onlyPoint : onlyComma;
            only = only.value_or(row);
        } else {
            either = either.value_or(row);
            (hasComma ? eitherHasComma : eitherHasPoint) = true;
            eitherEndsInZero = eitherEndsInZero || text.ends_with('0');
        }
    }

    void operator+=(const Evidence& later)
    {
        addFacts(facts, later.facts);
        onlyPoint = onlyPoint ? onlyPoint : later.onlyPoint;
        onlyComma = onlyComma ? onlyComma : later.onlyComma;
        either = either ? either : later.either;
        eitherHasComma |= later.eitherHasComma;
        eitherHasPoint |= later.eitherHasPoint;
        eitherEndsInZero |= later.eitherEndsInZero;
        hasUnmarked |= later.hasUnmarked;
        hasUngroupedThousands |= later.hasUngroupedThousands;
    }

    static void addFacts(NumberFacts& facts, const NumberFacts& later)
    {
        facts.numbers += later.numbers;
        facts.percentages += later.percentages;
        facts.others += later.others;
        facts.firstOther = facts.firstOther ? facts.firstOther : later.firstOther;
        facts.hasNegative |= later.hasNegative;
        facts.magnitude += later.magnitude;
    }

    DecimalMark provenMark() const
    {
        if (onlyPoint.has_value() == onlyComma.has_value()) {
            return DecimalMark::Unknown;
        }
        return onlyPoint ? DecimalMark::Point : DecimalMark::Comma;
    }
};

using PartEvidence = std::vector<Evidence>;

std::map<const Part*, PartEvidence> gatherEvidence(const Result& result, const Work& work)
{
    struct Slot {
        explicit Slot(const Result& rows) : cells(rows) {}
        RowCells cells;
        PartEvidence columns;
    };
    std::map<const Part*, PartEvidence> parts;
    const auto process = [&result](Slot& slot, std::size_t block) {
        slot.columns.assign(result.columns.placesIn(*result.input->blocks[block].part).size(), {});
        const Result::BlockRows& rows = result.blocks[block];
        for (RowIndex row = rows.firstRow; !slot.columns.empty() && row < rows.firstRow + rows.counts.rows; ++row) {
            if (result.rows[row].problem == Problem::None) {
                slot.cells.read(row);
                for (std::size_t column = 0; column < slot.columns.size(); ++column) {
                    slot.columns[column].add(slot.cells.text(column), row);
                }
            }
        }
    };
    const auto commit = [&](Slot& slot, std::size_t block) {
        PartEvidence& columns = parts[result.input->blocks[block].part];
        columns.resize(slot.columns.size());
        for (std::size_t column = 0; column < columns.size(); ++column) {
            columns[column] += slot.columns[column];
        }
    };
    forEachInOrder<Slot>(result.blocks.size(), work, process, commit, result);
    return parts;
}

/// For a column whose own cells prove nothing. `signs` are the marks that the file's other columns prove.
DecimalMark guessMark(const Evidence& column, const TableLayout& table, std::set<DecimalMark> signs,
                      bool fileLeavesUngrouped)
{
    // A workbook stores its numbers with a point, however it shows them.
    if (!table.sheet.isEmpty()) {
        return DecimalMark::Point;
    }
    // A writer that pads decimals with zeros pads all of them.
    const bool mustBeGrouped =
        table.separator != ',' && table.separator != ';' && column.eitherEndsInZero && column.hasUnmarked;
    if (column.eitherHasComma && (table.separator == ',' || mustBeGrouped)) {
        signs.insert(DecimalMark::Point);
    }
    // Programs write semicolons with decimal points too, and then 2.125 stands beside 1200.
    const bool semicolonsTell =
        table.separator == ';' && !column.hasUngroupedThousands && (column.hasUnmarked || !fileLeavesUngrouped);
    if (column.eitherHasPoint && (semicolonsTell || mustBeGrouped)) {
        signs.insert(DecimalMark::Comma);
    }
    return signs.size() == 1 ? *signs.begin() : DecimalMark::Unknown;
}

std::optional<Diagnostic> doubtAbout(const Evidence& evidence, const Result& result, std::size_t column)
{
    if (evidence.onlyPoint && evidence.onlyComma) {
        const auto [first, second] = std::minmax(*evidence.onlyPoint, *evidence.onlyComma);
        const Diagnostic earlier = aboutCell({}, u"%1"_s, result, first, column);
        Diagnostic doubt =
            aboutCell("mixed-decimal-marks", Wording::tr("%1 has another decimal mark than"), result, second, column);
        doubt.cause += u" %1 (%2)."_s.arg(earlier.cause, earlier.place.text());
        return doubt;
    }
    if (!evidence.either) {
        return std::nullopt;
    }
    Diagnostic doubt =
        aboutCell("unknown-decimal-mark",
                  Wording::tr("%1 may be thousands or have three decimals, and nothing in the file says which."),
                  result, *evidence.either, column);
    doubt.remedy = Remedy::ChooseDecimalMark;
    return doubt;
}

} // namespace

std::shared_ptr<const ColumnNumbers> ColumnNumbers::of(const Result& result, const Work& work)
{
    return result.numbers.get(work, [&] { return std::make_shared<const ColumnNumbers>(result, work); });
}

ColumnNumbers::ColumnNumbers(const Result& result, const Work& work) : m_facts(result.columns.size())
{
    std::map<const Part*, PartEvidence> parts = gatherEvidence(result, work);
    for (const auto& part : result.input->parts) {
        const PartEvidence& columns = parts[part.get()];
        std::set<DecimalMark> signs;
        for (const Evidence& evidence : columns) {
            signs.insert(evidence.facts.isNumeric() ? evidence.provenMark() : DecimalMark::Unknown);
        }
        const bool leavesUngrouped = std::ranges::any_of(columns, &Evidence::hasUngroupedThousands);
        signs.erase(DecimalMark::Unknown);
        std::vector<DecimalMark>& marks = m_marks[part.get()];
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const Evidence& evidence = columns[column];
            NumberFacts& facts = m_facts[column];
            Evidence::addFacts(facts, evidence.facts);
            // What a column's own cells prove holds even against the user's choice, which is for the others.
            DecimalMark mark = evidence.provenMark();
            if (!evidence.onlyPoint && !evidence.onlyComma) {
                const DecimalMark chosen = part->table.decimalMark;
                mark =
                    chosen != DecimalMark::Unknown ? chosen : guessMark(evidence, part->table, signs, leavesUngrouped);
            }
            marks.push_back(mark);
            if (mark == DecimalMark::Unknown && !facts.doubt) {
                facts.doubt = doubtAbout(evidence, result, column);
            }
        }
    }
}

void ColumnNumbers::requireDecided(std::size_t column) const
{
    if (const std::optional<Diagnostic>& doubt = m_facts[column].doubt) {
        refuse(*doubt);
    }
}

Diagnostic aboutCell(std::string_view code, const QString& sentence, const Result& result, RowIndex row,
                     std::size_t column)
{
    RowCells cells(result);
    cells.read(row);
    const QString cell = Wording::tr("\"%1\" in the column %2")
                             .arg(printable(cells.text(column), 60), printable(result.columns.labelOf(column)));
    return {code, sentence.arg(cell), Remedy::None, result.partOf(row).placeOf(result.rows[row].line)};
}

} // namespace linkrinse
