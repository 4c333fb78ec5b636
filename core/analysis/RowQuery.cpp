#include "core/analysis/RowQuery.h"

#include "core/analysis/FilterHelp.h"
#include "core/analysis/TableOrder.h"
#include "core/list/RowCells.h"
#include "core/list/Sorting.h"

namespace linkrinse {
namespace {

/// Brings rows with the same reason or the same notes together, without wording any of them.
std::uint64_t notesKey(const Row& row)
{
    constexpr std::uint64_t kMostCounted = 0xFFFF;
    const std::uint64_t reason =
        std::uint64_t{static_cast<std::uint8_t>(row.problem)} << Notes::kBitCount | row.notes().bits();
    return reason << 16U | std::min<std::uint64_t>(row.removedCount, kMostCounted);
}

std::uint64_t statusKey(const Row& row)
{
    return std::uint64_t{static_cast<std::uint8_t>(row.status())} << 32U | (row.repeat ? row.first : 0);
}

void orderByColumn(RowIndexes& indexes, const Result& result, std::size_t column, bool descending, const Work& work)
{
    const std::shared_ptr<const ColumnNumbers> numbers = ColumnNumbers::of(result, work);
    const auto newRowMaker = [&] {
        return [&, cells = std::make_shared<RowCells>(result, numbers.get())](std::size_t position, Values& values) {
            cells->read(indexes[position]);
            values.push_back(cells->value(column));
        };
    };
    RowIndexes order = orderOf({{result.columns.names()[column]}, indexes.size(), newRowMaker}, 0, descending, work);
    std::ranges::transform(order, order.begin(), [&indexes](std::uint32_t position) { return indexes[position]; });
    indexes = std::move(order);
}

void order(RowIndexes& indexes, const Result& result, const RowQuery& query, const Work& work)
{
    const LargeVector<Row>& rows = result.rows;
    switch (query.order) {
    case RowQuery::Order::Line:
        if (query.descending) {
            std::ranges::reverse(indexes);
        }
        break;
    case RowQuery::Order::Status:
        sortByNumber(indexes, [&rows](RowIndex row) { return statusKey(rows[row]); }, query.descending, work);
        break;
    case RowQuery::Order::Cleaned:
        sortByText(indexes, [&rows](RowIndex row) { return rows[row].cleaned(); }, query.descending, work);
        break;
    case RowQuery::Order::Original:
        sortByText(indexes, [&rows](RowIndex row) { return rows[row].original(); }, query.descending, work);
        break;
    case RowQuery::Order::Removed:
        sortByNumber(
            indexes, [&rows](RowIndex row) -> std::uint64_t { return rows[row].removedCount; }, query.descending, work);
        break;
    case RowQuery::Order::Column:
        if (const std::optional<std::size_t> column = result.columns.find(query.orderColumn)) {
            orderByColumn(indexes, result, *column, query.descending, work);
        }
        break;
    case RowQuery::Order::Notes:
        sortByNumber(indexes, [&rows](RowIndex row) { return notesKey(rows[row]); }, query.descending, work);
        break;
    }
}

} // namespace

RowQuery RowQuery::withRepeats() const
{
    RowQuery query = *this;
    query.filter = filter == Filter::Unique ? Filter::All : filter;
    std::vector<FilterTerm> terms = parseFilter(search);
    const auto keepsThemOut = [](const FilterTerm& term) {
        return term.kind == FilterTerm::Kind::Is && equalsAnyCase(term.subject, term.isNegated ? "repeat" : "unique");
    };
    for (auto term = std::ranges::find_if(terms, keepsThemOut); term != terms.end();
         term = std::ranges::find_if(terms, keepsThemOut)) {
        // Its alternatives go with it: left alone, they would narrow the filter or join another term.
        const auto end = std::find_if_not(term + 1, terms.end(), std::mem_fn(&FilterTerm::isAlternative));
        while (term != terms.begin() && term->isAlternative) {
            --term;
        }
        terms.erase(term, end);
        query.search = filterText(terms);
    }
    return query;
}

FoundRows selectRows(const std::shared_ptr<const Result>& result, const RowQuery& query, const Work& work)
{
    std::vector<FilterTerm> terms = parseFilter(query.search);
    if (query.filter != RowQuery::Filter::All) {
        terms.insert(terms.begin(),
                     {FilterTerm::Kind::Is, std::string(kRowKinds[static_cast<std::size_t>(query.filter) - 1])});
    }
    FoundRows found = filterRows(result, terms, work);
    if (const std::optional<Diagnostic> hint =
            found.rows.size() == 0 ? hintOn(parseFilter(query.search), *result) : std::nullopt) {
        found.warnings.push_back(*hint);
    }
    if (query.order != RowQuery::Order::Line || query.descending) {
        auto indexes = std::make_shared<RowIndexes>(found.rows.size());
        for (std::size_t position = 0; position < indexes->size(); ++position) {
            (*indexes)[position] = found.rows[position];
        }
        order(*indexes, *result, query, work);
        found.rows.indexes = indexes;
    }
    return found;
}

} // namespace linkrinse
