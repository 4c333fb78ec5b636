#include "core/clean/NameMemo.h"

#include "core/text/Percent.h"
#include "core/text/Unicode.h"

namespace linkrinse {

SignatureHints SignatureHints::ofName(std::string_view foldedName)
{
    constexpr auto kCompanions = std::to_array<std::pair<std::string_view, unsigned>>(
        {{"ex", kEx}, {"is", kIs}, {"hm", kHm}, {"oh", kOh}, {"oe", kOe}});
    SignatureHints hints;
    if (isOneOf(foldedName, {"sig", "hmac", "hdnts", "__token__"}) || foldedName.ends_with("signature")) {
        hints.m_bits = kSignature;
    }
    for (const auto& [name, bit] : kCompanions) {
        hints.m_bits |= foldedName == name ? bit : 0;
    }
    return hints;
}

NameFacts::NameFacts(std::string_view typedName, const Policy& policy)
    : decodedName(decoded(typedName)), isSession(lowered(decodedName).contains("sess")),
      strip(policy.stripList().match(decodedName)), keep(policy.keepList().match(decodedName))
{
    const std::string folded = foldCase(decodedName);
    for (const RuleSet* set : policy.ruleSets()) {
        std::ranges::copy_if(set->nameRemovals(), std::back_inserter(removals), [&](const Rule* rule) {
            return (rule->isImported() || policy.settings().siteRules) && rule->matchesName(decodedName, folded);
        });
    }
    if (!policy.settings().protect) {
        return;
    }
    hints = SignatureHints::ofName(folded);
    for (const RuleSet* set : policy.ruleSets()) {
        std::ranges::copy_if(set->nameProtections(), std::back_inserter(protections),
                             [&](const Rule* rule) { return rule->protectsName(folded); });
    }
}

bool NameFacts::isMatchedBy(const RuleMatcher::Match& match)
{
    if (match.id >= m_byRule.size()) {
        m_byRule.resize(match.id + 1);
    }
    Answer& answer = m_byRule[match.id];
    if (answer == Answer::Unknown) {
        answer = match.rule->matchesName(decodedName) ? Answer::Yes : Answer::No;
    }
    return answer == Answer::Yes;
}

NameFacts& NameMemo::lookUp(std::string_view typedName, Recent& recent)
{
    constexpr std::size_t kLongestName = 64;
    constexpr std::size_t kMostNames = 1700;
    if (typedName.size() > kLongestName) {
        m_passing = NameFacts(typedName, m_policy);
        return m_passing;
    }
    auto known = m_byName.find(typedName);
    if (known == m_byName.end()) {
        if (m_learnt.size() == kMostNames) {
            std::ranges::fill(m_recent, Recent());
            m_byName.clear();
            m_learnt.clear();
        }
        auto& [name, facts] = m_learnt.emplace_back(typedName, NameFacts(typedName, m_policy));
        known = m_byName.emplace(name, &facts).first;
    }
    recent = {known->first, known->second};
    return *recent.facts;
}

} // namespace linkrinse
