#include "core/analysis/Merge.h"

#include "core/analysis/Groups.h"
#include "core/list/RowCells.h"
#include "core/text/Unicode.h"

#include <QRegularExpression>

namespace linkrinse {
namespace {

enum class Role : std::uint8_t { Agreed, Sum, Mean };

/// A plan, checked against its list.
struct Merging {
    Merging(const RowList& rows, const Work& work)
        : result(rows.result), numbers(ColumnNumbers::of(*result, work)), groups(Groups::byLink(rows))
    {
    }

    std::shared_ptr<const Result> result;
    std::shared_ptr<const ColumnNumbers> numbers;
    Groups groups;
    std::vector<Role> roles;
    std::optional<std::size_t> weight;
    /// The rows of groups so large that making them would stall whoever shows them.
    std::map<std::size_t, Values> large;
    Arena text;
};

/// What one column's cells have come to so far.
struct Combined {
    Value first;
    bool varies = false;
    Number sum;
    std::uint64_t count = 0;
    long double weightedSum = 0;
    long double weights = 0;

    Value valueAs(Role role) const
    {
        constexpr int kMeanPlaces = 4;
        if (role == Role::Agreed || count == 0) {
            return varies ? Value(kVaries) : first;
        }
        if (role == Role::Sum) {
            return sum;
        }
        // Rows that all weigh nothing weigh the same.
        const long double mean =
            weights > 0 ? weightedSum / weights : sum.value.approximate() / static_cast<long double>(count);
        return Number{Decimal::rounded(mean, kMeanPlaces), sum.isPercent};
    }
};

class GroupMerger {
public:
    explicit GroupMerger(const Merging& merging) : m_merging(merging), m_cells(*merging.result, merging.numbers.get())
    {
    }

    void make(std::size_t group, Values& values)
    {
        const Result& result = *m_merging.result;
        const std::span<const RowIndex> rows = m_merging.groups[group];
        values.emplace_back(result.rows[result.firstOf(rows.front())].cleaned(), Value::Kind::Link);
        values.emplace_back(rows.size());
        values.emplace_back(result.rows[rows.front()].line);
        m_columns.assign(m_merging.roles.size(), {});
        for (std::size_t index = 0; index < rows.size() && !m_columns.empty(); ++index) {
            // A record that has this link in two cells has its numbers only once.
            if (index == 0 || result.records[rows[index]] != result.records[rows[index - 1]] ||
                &result.partOf(rows[index]) != &result.partOf(rows[index - 1])) {
                index == 0 ? m_cells.read(rows[index]) : m_cells.readAnother(rows[index]);
                addCells();
            }
        }
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            values.push_back(m_columns[column].valueAs(m_merging.roles[column]));
        }
    }

private:
    void addCells()
    {
        const long double weight =
            m_merging.weight ? m_cells.number(*m_merging.weight).value_or(Number()).value.approximate() : 0;
        for (std::size_t column = 0; column < m_cells.width(); ++column) {
            Combined& combined = m_columns[column];
            if (m_merging.roles[column] == Role::Agreed) {
                agree(combined, m_cells.value(column));
            } else if (const std::optional<Number> number = m_cells.number(column)) {
                combined.sum.value += number->value;
                combined.sum.isPercent = number->isPercent;
                ++combined.count;
                combined.weightedSum += weight != 0 ? weight * number->value.approximate() : 0;
                combined.weights += weight;
            }
        }
    }

    static void agree(Combined& combined, const Value& value)
    {
        const std::string_view text = combined.varies ? std::string_view() : trimPadding(value.text);
        if (!text.empty() && combined.first.text.empty()) {
            combined.first = value;
            combined.first.text = text;
        } else if (!text.empty()) {
            combined.varies = text != combined.first.text;
        }
    }

    const Merging& m_merging;
    RowCells m_cells;
    std::vector<Combined> m_columns;
};

/// Analytics exports put several tables into one file. A later one's numbers would be added to another column's.
void checkIsOneTable(const Result& result, std::size_t column, const Work& work)
{
    RowCells cells(result);
    std::optional<RowIndex> header;
    for (RowIndex row = 1; result.counts.unusable != 0 && row < result.rows.size(); ++row) {
        const Row& gist = result.rows[row];
        if (gist.problem == Problem::NoLink && gist.line > result.rows[row - 1].line + 1) {
            work.checkStop();
            cells.read(row);
            const std::string_view name = trimPadding(cells.text(column));
            const bool namesAnother =
                !name.empty() && QChar::isLetter(firstCodePoint(name).value) && name != result.columns.names()[column];
            header = !header && namesAnother ? row : header;
        } else if (header && &result.partOf(row) != &result.partOf(*header)) {
            header.reset();
        } else if (header && gist.problem == Problem::None) {
            refuse(aboutCell("second-table",
                             Wording::tr("%1 heads another table. Save each table in a file of its own."), result,
                             *header, column));
        }
    }
}

/// Refuses the first cell among these rows that would make a total wrong.
void checkCells(const RowList& rows, const ColumnNumbers& numbers, std::size_t column, bool isWeight, const Work& work)
{
    const Result& result = *rows.result;
    const NumberFacts& facts = numbers[column];
    checkIsOneTable(result, column, work);
    numbers.requireDecided(column);
    if (facts.magnitude >= Decimal::kLimit) {
        refuse({"sum-too-large", Wording::tr("The numbers in the column %1 are too large to add up exactly.")
                                     .arg(printable(result.columns.labelOf(column)))});
    }
    const bool isMixed = facts.percentages != 0 && facts.percentages != facts.numbers;
    if (facts.others == 0 && !isMixed && !(isWeight && facts.hasNegative)) {
        return;
    }
    RowCells cells(result, &numbers);
    std::optional<bool> arePercentages;
    for (std::size_t position = 0; position < rows.size(); ++position) {
        work.checkStop();
        const RowIndex row = rows[position];
        cells.read(row);
        if (result.rows[row].problem != Problem::None || trimPadding(cells.text(column)).empty()) {
            continue;
        }
        const std::optional<Number> number = cells.number(column);
        if (!number) {
            refuse(aboutCell("not-a-number", Wording::tr("%1 is no number."), result, row, column));
        }
        if (std::exchange(arePercentages, number->isPercent) == !number->isPercent) {
            refuse(aboutCell("mixed-percentages", Wording::tr("%1 mixes percentages and plain numbers."), result, row,
                             column));
        }
        if (isWeight && number->value < Decimal()) {
            refuse(
                aboutCell("negative-weight", Wording::tr("%1 is negative, so it is no weight."), result, row, column));
        }
    }
}

void assignRoles(Merging& merging, const RowList& rows, const MergePlan& plan, const Work& work)
{
    const SourceColumns& columns = rows.result->columns;
    merging.roles.assign(columns.size(), Role::Agreed);
    for (const auto& [labels, role] : {std::pair(plan.sums, Role::Sum), std::pair(plan.means, Role::Mean)}) {
        for (const QString& label : labels) {
            if (const Role before = std::exchange(merging.roles[columns.require(label)], role);
                before != Role::Agreed && before != role) {
                throw Failure(Failure::Kind::Usage,
                              Wording::tr("The column %1 can have a sum or a mean, not both.").arg(printable(label)));
            }
        }
    }
    if (!plan.weight.isEmpty()) {
        merging.weight = columns.require(plan.weight);
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (merging.roles[column] != Role::Agreed || column == merging.weight) {
            checkCells(rows, *merging.numbers, column, column == merging.weight, work);
        }
    }
}

void makeLargeRows(Merging& merging, const Work& work)
{
    constexpr std::size_t kLarge = 128;
    std::vector<std::pair<const std::size_t, Values>*> rows;
    for (std::size_t group = 0; group < merging.groups.size(); ++group) {
        if (merging.groups[group].size() > kLarge) {
            rows.push_back(&*merging.large.try_emplace(group).first);
        }
    }
    const auto make = [&](GroupMerger& merger, std::size_t index) {
        auto& [group, values] = *rows[index];
        merger.make(group, values);
        for (Value& value : values) {
            value.text = merging.text.keep(value.text);
        }
    };
    forEachInOrder<GroupMerger>(rows.size(), work, make, [](GroupMerger&, std::size_t) {}, merging);
}

} // namespace

MergePlan spelledOut(MergePlan plan, const Result& result, const Work& work)
{
    if (std::exchange(plan.sumsCounts, false)) {
        plan.sums = countingColumns(result, work);
    }
    return plan;
}

Table mergedTable(const RowList& rows, const MergePlan& plan, const Work& work)
{
    const Result& result = *rows.result;
    const auto merging = std::make_shared<Merging>(rows, work);
    assignRoles(*merging, rows, spelledOut(plan, result, work), work);
    makeLargeRows(*merging, work);
    Table table{.columns = {"cleaned", "rows", "first_line"},
                .size = merging->groups.size(),
                .keepsPasswords = result.policy->settings().keepCredentials};
    table.columns.insert(table.columns.end(), result.columns.names().begin(), result.columns.names().end());
    table.newRowMaker = [merging] {
        return [merging, merger = std::make_shared<GroupMerger>(*merging)](std::size_t group, Values& values) {
            if (const auto made = merging->large.find(group); made != merging->large.end()) {
                values = made->second;
            } else {
                merger->make(group, values);
            }
        };
    };
    return table;
}

std::vector<Number> mergedTotals(const Table& merged, const Result& result, const MergePlan& plan, const Work& work)
{
    using Totals = std::vector<Number>;
    std::vector<std::size_t> columns;
    for (const QString& label : plan.sums) {
        columns.push_back(kMergedLeadColumns + result.columns.require(label));
    }
    const auto add = [](Number& total, const Number& number) {
        total.value += number.value;
        total.isPercent = total.isPercent || number.isPercent;
    };
    const auto process = [&](Totals& some, TableReader& reader, std::size_t begin, std::size_t end) {
        some.assign(columns.size(), {});
        for (std::size_t row = begin; row < end; ++row) {
            const Values& values = reader.row(row);
            for (std::size_t index = 0; index < columns.size(); ++index) {
                add(some[index], values[columns[index]].worked);
            }
        }
    };
    Totals totals(columns.size());
    forEachRowRange<Totals>(merged, 0, columns.empty() ? 0 : merged.size, work, process, [&](const Totals& some) {
        for (std::size_t index = 0; index < totals.size(); ++index) {
            add(totals[index], some[index]);
        }
    });
    return totals;
}

QStringList countingColumns(const Result& result, const Work& work)
{
    constexpr auto kOptions =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression counts(
        uR"(^count$|\b(clicks|impressions|sessions|(page)?views|visits|hits|entrances|exits|conversions|transactions|)"
        R"(downloads|events|event count|requests|opens|klicks|impressionen|sitzungen|(seiten)?aufrufe|besuche|clics|)"
        R"(impresiones|sesiones|visitas|vues|cliques|impressões|clic|impressioni|klikken|vertoningen)\b)"_s,
        kOptions);
    static const QRegularExpression measures(
        uR"([%/Ø]|\b(avg|average|mean|median|max|min|per|pro|par|por|rate|ratio|share|position|rank|status|depth|from|to|id)\b)"_s,
        kOptions);
    const std::shared_ptr<const ColumnNumbers> numbers = ColumnNumbers::of(result, work);
    QStringList labels;
    for (std::size_t column = 0; column < result.columns.size(); ++column) {
        const QString words = QString(result.columns.labelOf(column)).replace(u'_', u' ');
        const NumberFacts& facts = (*numbers)[column];
        if (facts.isNumeric() && facts.percentages == 0 && words.contains(counts) && !words.contains(measures)) {
            labels.append(result.columns.labelOf(column));
        }
    }
    return labels;
}

} // namespace linkrinse
