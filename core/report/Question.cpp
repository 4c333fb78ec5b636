#include "core/report/Question.h"

#include "core/analysis/Groups.h"
#include "core/analysis/Sites.h"
#include "core/analysis/TableOrder.h"
#include "core/list/ColumnNumbers.h"
#include "core/report/Reports.h"
#include "core/report/SuggestionWords.h"

namespace linkrinse {
namespace {

using Topic = Question::Topic;

/// `links` are those of the table's rows.
Table arranged(const Table& table, const std::function<RowList()>& links, const Question& question, const Work& work)
{
    if (!question.sortColumn || *question.sortColumn >= table.columns.size()) {
        return question.wantsLinks ? linkList(links(), question.style, work) : table;
    }
    const auto order =
        std::make_shared<RowIndexes>(orderOf(table, *question.sortColumn, question.sortsDescending, work));
    if (!question.wantsLinks) {
        return someRowsOf(table, order);
    }
    RowList rows = links();
    std::ranges::transform(*order, order->begin(), [&rows](std::uint32_t position) { return rows[position]; });
    rows.indexes = order;
    return linkList(rows, question.style, work);
}

Table auditOf(const RowList& rows, bool byValue, const Work& work)
{
    AuditRequest request;
    request.byValue = byValue;
    return auditTable(auditParameters(rows, request, work), byValue);
}

void noteLeftOut(const Counts& counts, std::vector<Diagnostic>& warnings)
{
    if (counts.unusable != 0) {
        warnings.push_back({"unusable-left-out", counted(counts.unusable, Wording::tr("%1 unusable row is left out."),
                                                         Wording::tr("%1 unusable rows are left out."))});
    }
}

} // namespace

Answer answer(const Question& question, const std::shared_ptr<const Result>& result, const Work& work)
{
    const bool isByRow = question.topic == Topic::Rows || question.topic == Topic::RowLinks;
    const FoundRows found =
        selectRows(result, isByRow ? question.rows : RowQuery{question.rows.filter, question.rows.search}, work);
    const RowList& rows = found.rows;
    Answer given{.warnings = found.warnings};
    const bool listsLinks = question.style == LinkStyle::Link || question.style == LinkStyle::Defanged;
    const bool hasAllRows = rows.size() == result->rows.size();
    switch (question.topic) {
    case Topic::UniqueLinks:
    case Topic::RowLinks:
        given.table = linkList(isByRow ? rows : linksAmong(rows), question.style, work);
        given.hasAllLinks = hasAllRows && listsLinks;
        break;
    case Topic::Rows:
        given.table = rowsTable(rows, question.wantsNumbers ? ColumnNumbers::of(*result, work) : nullptr);
        given.hasAllLinks = hasAllRows;
        break;
    case Topic::Parameters:
    case Topic::ParameterValues:
        given.table = auditOf(rows, question.topic == Topic::ParameterValues, work);
        break;
    case Topic::Sites:
        given.table = sitesTable(rows, work);
        break;
    case Topic::Suggestions:
        given.table = suggestionsTable(suggest(*result, work));
        break;
    case Topic::Merged:
        given.table =
            arranged(mergedTable(rows, question.merge, work), [&rows] { return linksAmong(rows); }, question, work);
        given.hasAllLinks = hasAllRows && listsLinks;
        noteLeftOut(result->counts, given.warnings);
        break;
    case Topic::Compared: {
        const ListComparison comparison(rows);
        given.table =
            arranged(comparison.table(question.only), [&] { return comparison.links(question.only); }, question, work);
        given.sides = {comparison.count(Side::A), comparison.count(Side::B), comparison.count(Side::Both)};
        given.hasAllLinks = hasAllRows && listsLinks && !question.only;
        noteLeftOut(result->counts, given.warnings);
        break;
    }
    }
    return given;
}

} // namespace linkrinse
