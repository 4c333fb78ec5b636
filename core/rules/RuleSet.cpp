#include "core/rules/RuleSet.h"

namespace linkrinse {

RuleSet::RuleSet(std::vector<Rule> rules) : m_rules(std::move(rules))
{
    m_byLabel.reserve(2 * m_rules.size());
    for (std::uint32_t index = 0; index < m_rules.size(); ++index) {
        const Rule& rule = m_rules[index];
        if (!rule.protectedNames.empty()) {
            m_nameProtections.push_back(&rule);
        }
        if (rule.protectsFragment) {
            m_fragmentProtections.push_back(&rule);
        }
        if (!rule.redirects.empty() || rule.removesParameters() || !rule.deletions.empty() || rule.shortening ||
            rule.protectsLink || rule.opaque) {
            for (const LinkPattern& pattern : rule.include) {
                file({index, &pattern});
            }
        }
    }
    if (!m_searched.empty()) {
        std::vector<Regex> expressions;
        for (const Scope& scope : m_searched) {
            expressions.push_back(*scope.pattern->expression);
        }
        m_expressions.emplace(std::move(expressions));
    }
}

void RuleSet::file(const Scope& scope)
{
    const std::vector<HostPattern>& hosts = scope.pattern->hosts;
    if (hosts.empty() && scope.pattern->expression) {
        m_searched.push_back(scope);
    } else if (hosts.empty() ||
               std::ranges::any_of(hosts, [](const HostPattern& host) { return host.keyLabel().empty(); })) {
        m_unfiled.push_back(scope);
    } else {
        for (const HostPattern& host : hosts) {
            const std::string_view label = host.keyLabel();
            m_byLabel[label].push_back({scope, &host});
            m_mayBeFiled.set(filterBit(label));
        }
    }
}

std::span<const RuleSet::HostScope> RuleSet::lookUp(std::string_view label) const
{
    const auto filed = m_byLabel.find(label);
    return filed == m_byLabel.end() ? std::span<const HostScope>() : filed->second;
}

} // namespace linkrinse
