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
        if (rule.trackingFragment) {
            m_fragmentRemovals.push_back(&rule);
        }
        if (!rule.include.empty() && !rule.include.front().schemes.empty()) {
            m_otherSchemes.push_back(&rule);
        } else if (!rule.redirects.empty() || !rule.deletions.empty() || rule.shortening || rule.protectsLink ||
                   rule.opaque || rule.sameness || (rule.removesParameters() && !fileByWhatItRemoves(rule))) {
            for (const LinkPattern& pattern : rule.include) {
                file({index, &pattern});
            }
        }
    }
    if (!m_searched.empty()) {
        std::vector<Regex> expressions;
        expressions.reserve(m_searched.size());
        for (const Scope& scope : m_searched) {
            expressions.push_back(*scope.pattern->expression);
        }
        m_expressions.emplace(std::move(expressions));
    }
    if (!m_pieceRemovals.empty()) {
        std::vector<Regex> expressions;
        expressions.reserve(m_pieceRemovals.size());
        for (const Rule* rule : m_pieceRemovals) {
            expressions.push_back(*rule->removePieces);
        }
        m_pieceExpressions.emplace(std::move(expressions));
    }
}

bool RuleSet::fileByWhatItRemoves(const Rule& rule)
{
    const auto isAnywhere = [&rule](const LinkPattern& scope) {
        return scope.namesNoHost() && (!scope.expression || !rule.isImported());
    };
    if (rule.inverted || !std::ranges::any_of(rule.include, isAnywhere)) {
        return false;
    }
    (rule.removePieces ? m_pieceRemovals : m_nameRemovals).push_back(&rule);
    return true;
}

void RuleSet::file(const Scope& scope)
{
    const std::vector<HostPattern>& hosts = scope.pattern->hosts;
    const std::vector<Glob>& paths = scope.pattern->paths;
    const auto hasKey = [](const Glob& path) { return path.prefix().size() >= kPathKeyBytes; };
    if (!scope.pattern->labels.empty()) {
        for (const std::string_view label : scope.pattern->labels) {
            m_byLabel[label].push_back({scope, nullptr});
            m_mayBeFiled.set(filterBit(label));
        }
    } else if (!m_rules[scope.rule].isImported() && hosts.empty() && !paths.empty() &&
               std::ranges::all_of(paths, hasKey)) {
        m_byPath.push_back(scope);
        for (const Glob& path : paths) {
            m_pathMayBeFiled.set(pathBit(path.prefix()));
        }
    } else if (hosts.empty() && scope.pattern->expression) {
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
