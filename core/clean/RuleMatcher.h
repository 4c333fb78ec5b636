#pragma once

#include "core/rules/RuleSet.h"

namespace linkrinse {

/// Finds the rules that concern one link at a time.
class RuleMatcher {
public:
    class Match {
    public:
        Match(const Rule* matched, std::uint32_t number) : rule(matched), id(number) {}

        /// Exclusions can be costly, so they are tried when the rule is about to act, and once.
        bool isExcluded(Subject& link)
        {
            if (!m_excluded) {
                m_excluded = rule->excludes(link);
            }
            return *m_excluded;
        }

        const Rule* rule;
        /// Counts through all the cleaner's rule sets, in order.
        std::uint32_t id;

    private:
        std::optional<bool> m_excluded;
    };

    /// Ours must come first.
    explicit RuleMatcher(std::vector<const RuleSet*> sets);

    void match(const Url& url);

    Subject& link() { return m_link; }
    /// In the order of the rules.
    std::vector<Match>& matches() { return m_matches; }
    /// Whether any rule matches, or could come to if the link were changed.
    bool isNearRules() const { return m_nearRules; }
    /// For a rule that was found by other means and does not hold, as yet.
    void noteNearMiss() { m_nearRules = true; }
    /// Whether rules that do not match the link may match it as it has been changed.
    bool mayGainMatches(const Url& changed);
    /// The first match with this mark, or null.
    const Rule* firstThat(bool Rule::* mark) const;

private:
    struct HostMatch {
        Match match;
        const LinkPattern* pattern;
    };

    bool hasFiledLabel(std::string_view host) const;
    void matchHost(std::string_view host);
    void matchUnfiled();

    std::vector<const RuleSet*> m_sets;
    bool m_hasUnfiledRules;
    Subject m_link;
    Subject m_changedLink;
    std::vector<Match> m_matches;
    bool m_nearRules = false;
    /// Lists tend to stay on one host, and suffix look-ups are the costly part of matching it.
    std::string m_lastHost;
    std::vector<HostMatch> m_lastHostMatches;
    std::vector<int> m_found;
};

} // namespace linkrinse
