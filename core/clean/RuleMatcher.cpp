#include "core/clean/RuleMatcher.h"

namespace linkrinse {
namespace {

/// Calls `visit` with each label but the last and a leading www, until it returns true.
template <class Visit>
bool anyLeadingLabel(std::string_view host, Visit visit)
{
    const std::size_t first = host.starts_with("www.") ? 4 : 0;
    // What is left behind a dot, if it is this short, is the last label.
    for (std::size_t start = first, dot = 0; start + 2 < host.size() && (dot = host.find('.', start)) != npos;
         start = dot + 1) {
        if (dot != start && visit(std::string_view(host.data() + start, dot - start))) {
            return true;
        }
    }
    return false;
}

} // namespace

RuleMatcher::RuleMatcher(std::vector<const RuleSet*> sets)
    : m_sets(std::move(sets)), m_hasUnfiledRules(std::ranges::any_of(m_sets, [](const RuleSet* set) {
          return !set->unfiled().empty() || !set->searched().empty();
      }))
{
}

bool RuleMatcher::mayGainMatches(const Url& changed)
{
    // An imported rule may look at any part of the link, and so may its exclusions.
    if (m_hasUnfiledRules || m_sets.size() > 1 || changed.host != m_link.url().host) {
        return true;
    }
    m_changedLink.reset(changed);
    return changed.path != m_link.url().path &&
           std::ranges::any_of(m_lastHostMatches, [this](const HostMatch& candidate) {
               return !std::ranges::contains(m_matches, candidate.match.id, &Match::id) &&
                      candidate.pattern->matchesBeyondHost(m_changedLink);
           });
}

void RuleMatcher::match(const Url& url)
{
    m_link.reset(url);
    m_matches.clear();
    m_nearRules = url.host == m_lastHost || hasFiledLabel(url.host);
    if (m_nearRules) {
        matchHost(url.host);
        for (const HostMatch& candidate : m_lastHostMatches) {
            if (candidate.pattern->matchesBeyondHost(m_link)) {
                m_matches.push_back(candidate.match);
            }
        }
    }
    for (const RuleSet::Scope& scope : m_sets.front()->byPath(url.path)) {
        if (scope.pattern->matchesBeyondHost(m_link)) {
            m_matches.emplace_back(&m_sets.front()->rules()[scope.rule], scope.rule);
        }
    }
    if (m_hasUnfiledRules) {
        matchUnfiled();
    }
    if (m_matches.size() > 1) {
        std::ranges::sort(m_matches, {}, &Match::id);
        const auto sameRule = [](const Match& left, const Match& right) { return left.id == right.id; };
        m_matches.erase(std::ranges::unique(m_matches, sameRule).begin(), m_matches.end());
    }
}

const Rule* RuleMatcher::firstThat(bool Rule::* mark) const
{
    for (const Match& match : m_matches) {
        if (match.rule->*mark) {
            return match.rule;
        }
    }
    return nullptr;
}

bool RuleMatcher::hasFiledLabel(std::string_view host) const
{
    for (const RuleSet* set : m_sets) {
        if (anyLeadingLabel(host, [set](std::string_view label) { return !set->filedUnder(label).empty(); })) {
            return true;
        }
    }
    return false;
}

void RuleMatcher::matchHost(std::string_view host)
{
    if (host == m_lastHost) {
        return;
    }
    m_lastHost = host;
    m_lastHostMatches.clear();
    std::uint32_t firstId = 0;
    for (const RuleSet* set : m_sets) {
        // A host that repeats a label must not have its rules tried once for each.
        std::vector<const RuleSet::HostScope*> tried;
        anyLeadingLabel(host, [&](std::string_view label) {
            const std::span<const RuleSet::HostScope> scopes = set->filedUnder(label);
            if (!scopes.empty() && !std::ranges::contains(tried, scopes.data())) {
                tried.push_back(scopes.data());
                for (const RuleSet::HostScope& scope : scopes) {
                    if (scope.host == nullptr || scope.host->matches(host)) {
                        m_lastHostMatches.push_back({{&set->rules()[scope.rule], firstId + scope.rule}, scope.pattern});
                    }
                }
            }
            return false;
        });
        firstId += static_cast<std::uint32_t>(set->rules().size());
    }
}

void RuleMatcher::matchUnfiled()
{
    std::uint32_t firstId = 0;
    for (const RuleSet* set : m_sets) {
        for (const RuleSet::Scope& scope : set->unfiled()) {
            m_nearRules = true;
            if (scope.pattern->matches(m_link)) {
                m_matches.emplace_back(&set->rules()[scope.rule], firstId + scope.rule);
            }
        }
        if (!set->searched().empty()) {
            m_nearRules = true;
            set->searchExpressions(m_link.text(), m_found);
            for (const int position : m_found) {
                if (const RuleSet::Scope& scope = set->searched()[static_cast<std::size_t>(position)];
                    !scope.pattern->exceptsHost(m_link.url().host)) {
                    m_matches.emplace_back(&set->rules()[scope.rule], firstId + scope.rule);
                }
            }
        }
        firstId += static_cast<std::uint32_t>(set->rules().size());
    }
}

} // namespace linkrinse
