#include "ui/widgets/Tally.h"

#include "core/list/Sorting.h"
#include "core/text/Percent.h"
#include "core/text/TextSearch.h"

#include <ranges>

namespace linkrinse::ui {
namespace {

using Branch = ArrangedTally::Branch;

/// Puts sorted items under their parents, and leaves out those in closed branches.
class TreeWalk {
public:
    TreeWalk(ArrangedTally& shown, const TallyView& view, const std::vector<bool>& leadsToMatch, const Work& work)
        : m_shown(shown), m_view(view), m_leadsToMatch(leadsToMatch), m_work(work),
          m_firstChild(shown.tally.size, Tally::kNoParent), m_nextSibling(shown.tally.size, Tally::kNoParent)
    {
    }

    void run()
    {
        const LargeVector<std::uint32_t> sorted = std::exchange(m_shown.order, {});
        std::uint32_t firstRoot = Tally::kNoParent;
        for (const std::uint32_t item : std::views::reverse(sorted)) {
            const std::uint32_t parent = m_shown.tally.parent(item);
            m_nextSibling[item] = std::exchange(parent == Tally::kNoParent ? firstRoot : m_firstChild[parent], item);
        }
        addSiblings(firstRoot, 0);
    }

private:
    void addSiblings(std::uint32_t first, std::uint8_t depth)
    {
        // A few sites can show their sections at once; many would bury each other.
        constexpr int kFew = 3;
        constexpr std::uint8_t kLevelsOpenAtFirst = 2;
        int siblings = 0;
        for (std::uint32_t item = first; item != Tally::kNoParent && siblings <= kFew; item = m_nextSibling[item]) {
            ++siblings;
        }
        for (std::uint32_t item = first; item != Tally::kNoParent; item = m_nextSibling[item]) {
            m_work.checkStop();
            Branch branch = Branch::None;
            if (m_firstChild[item] != Tally::kNoParent) {
                const auto chosen =
                    m_view.branches.empty() ? m_view.branches.end() : m_view.branches.find(m_shown.tally.keyOf(item));
                const bool opensByItself =
                    m_leadsToMatch[item] || siblings == 1 || (siblings <= kFew && depth < kLevelsOpenAtFirst);
                branch =
                    (chosen != m_view.branches.end() ? chosen->second : opensByItself) ? Branch::Open : Branch::Closed;
            }
            m_shown.order.push_back(item);
            m_shown.places.push_back({depth, branch});
            if (branch == Branch::Open) {
                addSiblings(m_firstChild[item], depth + 1);
            }
        }
    }

    ArrangedTally& m_shown;
    const TallyView& m_view;
    const std::vector<bool>& m_leadsToMatch;
    const Work& m_work;
    LargeVector<std::uint32_t> m_firstChild;
    LargeVector<std::uint32_t> m_nextSibling;
};

} // namespace

std::string Tally::shownText(std::size_t column, std::uint32_t item) const
{
    const std::string_view text = columns[column].text(item);
    return columns[column].isEscaped ? withLettersUnescaped(text) : std::string(text);
}

ArrangedTally arranged(const Tally& tally, const TallyView& view, const Work& work)
{
    ArrangedTally shown{tally, std::vector<std::uint64_t>(tally.columns.size())};
    TextSearch search(view.search);
    std::vector<bool> isFound(tally.size, view.search.isEmpty());
    std::vector<bool> leadsToMatch(tally.size);
    for (std::uint32_t item = 0; item < tally.size; ++item) {
        work.checkStop();
        const std::uint32_t parent = tally.parent ? tally.parent(item) : Tally::kNoParent;
        bool found = isFound[item] || (parent != Tally::kNoParent && isFound[parent]);
        const bool isInherited = found;
        for (std::size_t index = 0; index < tally.columns.size(); ++index) {
            const Tally::Column& column = tally.columns[index];
            found = found || (column.text && search.isIn(tally.shownText(index, item)));
            shown.highest[index] = std::max(shown.highest[index], column.number ? column.number(item) : 0);
        }
        isFound[item] = found;
        for (std::uint32_t above = parent; found && !isInherited && above != Tally::kNoParent;
             above = tally.parent(above)) {
            leadsToMatch[above] = true;
        }
    }
    for (std::uint32_t item = 0; item < tally.size; ++item) {
        if (isFound[item] || leadsToMatch[item]) {
            shown.order.push_back(item);
        }
    }
    const Tally::Column& sortColumn = tally.columns[view.sortColumn];
    sortColumn.text ? sortByText(shown.order, sortColumn.text, view.descending, work)
                    : sortByNumber(shown.order, sortColumn.number, view.descending, work);
    if (tally.parent) {
        TreeWalk(shown, view, leadsToMatch, work).run();
    }
    return shown;
}

} // namespace linkrinse::ui
