#include "core/list/RowQuery.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"
#include "core/list/Sorting.h"
#include "core/text/Percent.h"
#include "core/text/TextSearch.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

bool passes(const Row& row, RowQuery::Filter filter)
{
    switch (filter) {
    case RowQuery::Filter::Unique:
        return row.status() == Status::Unique;
    case RowQuery::Filter::Repeats:
        return row.status() == Status::Repeat;
    case RowQuery::Filter::Unusable:
        return row.status() == Status::Unusable;
    case RowQuery::Filter::Changed:
        return row.changed;
    case RowQuery::Filter::All:
        break;
    }
    return true;
}

class RowTest {
public:
    RowTest(const Result& result, const RowQuery& query)
        : m_result(result), m_query(query), m_cleaner(*result.policy), m_search(query.search.trimmed())
    {
    }

    bool accepts(RowIndex index)
    {
        const Row& row = m_result.rows[index];
        return passes(row, m_query.filter) && (m_query.search.isEmpty() || isFound(row)) &&
               (m_query.sites.empty() || isOnSite(row)) && (m_query.parameters.empty() || hasParameter(index));
    }

    std::vector<RowIndex> accepted;

private:
    bool isFound(const Row& row)
    {
        return m_search.isIn(row.original()) || (row.cleanedText != row.originalText && m_search.isIn(row.cleaned()));
    }

    bool isOnSite(const Row& row) const
    {
        // Looking for the name is far quicker than looking up the domain.
        const bool mayBe = m_query.sites.size() > 1 || contains(row.cleaned(), *m_query.sites.begin());
        return row.problem == Problem::None && mayBe &&
               m_query.sites.contains(registrableDomain(hostOfCleaned(row.cleaned())));
    }

    bool hasParameter(RowIndex index)
    {
        const Row& row = m_result.rows[index];
        if (row.removedCount == 0 && !contains(row.cleaned(), '?')) {
            return false;
        }
        return std::ranges::any_of(m_cleaner.clean(m_result.candidateAt(index)).pieces, [this](const Piece& piece) {
            const bool isNamed = contains(piece.name(), '%') ? m_query.parameters.contains(decoded(piece.name()))
                                                             : m_query.parameters.contains(piece.name());
            const bool plusAsSpace = m_result.policy->settings().plusAsSpace;
            return isNamed && (m_query.values.empty() ||
                               m_query.values.contains(decodedForReading(piece.value(), plusAsSpace, m_value)));
        });
    }

    const Result& m_result;
    const RowQuery& m_query;
    Cleaner m_cleaner;
    TextSearch m_search;
    ByteBuffer m_value;
};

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

void order(RowIndexes& indexes, const LargeVector<Row>& rows, const RowQuery& query, const Work& work)
{
    switch (query.order) {
    case RowQuery::Order::Line:
        if (query.descending) {
            std::ranges::reverse(indexes);
        }
        break;
    case RowQuery::Order::Status:
        sortByNumber(
            indexes, [&rows](RowIndex row) { return statusKey(rows[row]); }, query.descending, work);
        break;
    case RowQuery::Order::Cleaned:
        sortByText(
            indexes, [&rows](RowIndex row) { return rows[row].cleaned(); }, query.descending, work);
        break;
    case RowQuery::Order::Original:
        sortByText(
            indexes, [&rows](RowIndex row) { return rows[row].original(); }, query.descending, work);
        break;
    case RowQuery::Order::Removed:
        sortByNumber(
            indexes, [&rows](RowIndex row) -> std::uint64_t { return rows[row].removedCount; }, query.descending, work);
        break;
    case RowQuery::Order::Notes:
        sortByNumber(
            indexes, [&rows](RowIndex row) { return notesKey(rows[row]); }, query.descending, work);
        break;
    }
}

} // namespace

RowList selectRows(const std::shared_ptr<const Result>& result, const RowQuery& query, const Work& work)
{
    if (query == RowQuery()) {
        return {result, nullptr};
    }
    auto indexes = std::make_shared<RowIndexes>();
    indexes->reserve(result->rows.size());
    forEachRangeInOrder<RowTest>(
        result->rows.size(), work,
        [](RowTest& test, std::size_t begin, std::size_t end) {
            test.accepted.clear();
            for (auto row = static_cast<RowIndex>(begin); row < end; ++row) {
                if (test.accepts(row)) {
                    test.accepted.push_back(row);
                }
            }
        },
        [&](RowTest& test) { indexes->insert(indexes->end(), test.accepted.begin(), test.accepted.end()); }, *result,
        query);
    order(*indexes, result->rows, query, work);
    return {result, indexes};
}

} // namespace linkrinse
