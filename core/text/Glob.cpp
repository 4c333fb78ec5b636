#include "core/text/Glob.h"

#include "core/text/Percent.h"
#include "core/text/Unicode.h"

#include <functional>

namespace linkrinse {
namespace {

std::size_t findRun(std::string_view text, std::string_view run)
{
    // find() may compare the whole run at each byte, which only a short run or text keeps linear.
    constexpr std::size_t kShort = 32;
    if (run.size() <= kShort || text.size() <= 4 * kShort) {
        return text.find(run);
    }
    const auto found = std::search(text.begin(), text.end(), std::boyer_moore_searcher(run.begin(), run.end()));
    return found == text.end() ? npos : static_cast<std::size_t>(found - text.begin());
}

} // namespace

Glob::Glob(std::string_view pattern, bool fold, bool decode)
{
    const auto takeRun = [&] {
        const std::string_view run = takeUntil(pattern, '*');
        if (decode && run.contains('%')) {
            return fold ? foldCase(decoded(run)) : decoded(run);
        }
        return fold ? foldCase(run) : std::string(run);
    };
    m_runs.resize(static_cast<std::size_t>(std::ranges::count(pattern, '*')));
    m_prefix = takeRun();
    std::ranges::generate(m_runs, takeRun);
}

bool Glob::matchesBehindPrefix(std::string_view text) const
{
    if (!text.ends_with(m_runs.back())) {
        return false;
    }
    text.remove_suffix(m_runs.back().size());
    // The earliest place for each run leaves the most room for the rest, so nothing is retried.
    for (auto run = m_runs.begin(); run + 1 != m_runs.end(); ++run) {
        const std::size_t start = findRun(text, *run);
        if (start == npos) {
            return false;
        }
        text.remove_prefix(start + run->size());
    }
    return true;
}

std::string_view Glob::longestLiteral() const
{
    std::string_view longest = m_prefix;
    for (const std::string& run : m_runs) {
        if (run.size() > longest.size()) {
            longest = run;
        }
    }
    return longest;
}

} // namespace linkrinse
