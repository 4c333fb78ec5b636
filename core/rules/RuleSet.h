#pragma once

#include "core/base/Hash.h"
#include "core/rules/Rule.h"

#include <bitset>
#include <span>

namespace linkrinse {

/// The rules of one origin, filed so that a link meets only those that may concern it.
class RuleSet {
public:
    struct Scope {
        std::uint32_t rule;
        const LinkPattern* pattern;
    };
    struct HostScope : Scope {
        const HostPattern* host;
    };

    explicit RuleSet(std::vector<Rule> rules);
    RuleSet(const RuleSet&) = delete;
    RuleSet& operator=(const RuleSet&) = delete;

    const std::vector<Rule>& rules() const { return m_rules; }

    /// The scopes whose host pattern needs this label, which is not empty.
    std::span<const HostScope> filedUnder(std::string_view label) const
    {
        return m_mayBeFiled[filterBit(label)] ? lookUp(label) : std::span<const HostScope>();
    }

    /// Scopes that must be tried on every link.
    const std::vector<Scope>& unfiled() const { return m_unfiled; }
    /// Scopes that are an expression alone. The positions that `searchExpressions` finds are in here.
    const std::vector<Scope>& searched() const { return m_searched; }
    void searchExpressions(std::string_view link, std::vector<int>& found) const { m_expressions->search(link, found); }

    // These matter only when a name or a fragment is about to go, and are tried only then.
    const std::vector<const Rule*>& nameProtections() const { return m_nameProtections; }
    const std::vector<const Rule*>& fragmentProtections() const { return m_fragmentProtections; }

private:
    static constexpr std::size_t kFilterBits = 1U << 15U;

    static std::size_t filterBit(std::string_view label)
    {
        const auto fiveBits = [](char byte) { return static_cast<std::size_t>(byte) & 31U; };
        return (fiveBits(label.front()) << 10U | fiveBits(label.back()) << 5U |
                ((label.size() + fiveBits(label[label.size() / 2]) * 3) & 31U));
    }

    void file(const Scope& scope);
    std::span<const HostScope> lookUp(std::string_view label) const;

    std::vector<Rule> m_rules;
    TextMap<std::string_view, std::vector<HostScope>> m_byLabel;
    /// Answers for most labels without hashing them.
    std::bitset<kFilterBits> m_mayBeFiled;
    std::vector<Scope> m_unfiled;
    std::vector<Scope> m_searched;
    std::optional<RegexSet> m_expressions;
    std::vector<const Rule*> m_nameProtections;
    std::vector<const Rule*> m_fragmentProtections;
};

} // namespace linkrinse
