#include "core/analysis/Compare.h"

#include "core/analysis/Groups.h"

namespace linkrinse {

std::shared_ptr<const Input> sideBySide(const std::shared_ptr<const Input>& first,
                                        const std::shared_ptr<const Input>& second)
{
    auto both = std::make_shared<Input>(*first);
    both->parts.append_range(second->parts);
    both->blocks.append_range(second->blocks);
    both->expectedRows += second->expectedRows;
    both->firstComparedBlock = first->blocks.size();
    return both;
}

Side ListComparison::Link::side() const
{
    if (rowsInA != 0 && rowsInB != 0) {
        return Side::Both;
    }
    return rowsInA != 0 ? Side::A : Side::B;
}

ListComparison::ListComparison(const RowList& matching) : m_result(matching.result)
{
    const std::size_t block = m_result->input->firstComparedBlock.value_or(npos);
    const std::size_t firstOfB =
        block < m_result->blocks.size() ? m_result->blocks[block].firstRow : m_result->rows.size();
    const Groups groups = Groups::byLink({m_result, nullptr});
    const RowList wanted = matching.indexes ? linksAmong(matching) : RowList();
    m_links.reserve(matching.indexes ? wanted.size() : groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::span<const RowIndex> rows = groups[group];
        const auto inA = static_cast<std::uint32_t>(std::ranges::lower_bound(rows, firstOfB) - rows.begin());
        const Link link{rows.front(), inA, static_cast<std::uint32_t>(rows.size()) - inA};
        ++m_counts[static_cast<std::size_t>(link.side())];
        if (!matching.indexes || (m_links.size() < wanted.size() && wanted[m_links.size()] == link.first)) {
            m_links.push_back(link);
        }
    }
}

LargeVector<ListComparison::Link> ListComparison::linksOn(std::optional<Side> only) const
{
    LargeVector<Link> links;
    links.reserve(only ? count(*only) : m_links.size());
    std::ranges::copy_if(m_links, std::back_inserter(links),
                         [only](const Link& link) { return !only || link.side() == only; });
    return links;
}

RowList ListComparison::links(std::optional<Side> only) const
{
    auto firsts = std::make_shared<RowIndexes>();
    std::ranges::transform(linksOn(only), std::back_inserter(*firsts), &Link::first);
    return {m_result, firsts};
}

Table ListComparison::table(std::optional<Side> only) const
{
    const auto links = std::make_shared<const LargeVector<Link>>(linksOn(only));
    const auto make = [links, result = m_result](std::size_t row, Values& values) {
        constexpr std::array<std::string_view, 3> kWords{"a", "b", "both"};
        const Link& link = (*links)[row];
        values.emplace_back(result->rows[link.first].cleaned(), Value::Kind::Link);
        values.emplace_back(kWords[static_cast<std::size_t>(link.side())]);
        values.emplace_back(link.rowsInA);
        values.emplace_back(link.rowsInB);
    };
    return {{"cleaned", "in", "rows_a", "rows_b"}, links->size(), [make] { return Table::RowMaker(make); }};
}

} // namespace linkrinse
