#pragma once

#include "core/rules/RuleMatcher.h"

namespace linkrinse {

/// Which of the names that give away a signed link a query has.
class SignatureHints {
public:
    static SignatureHints ofName(std::string_view foldedName);

    void add(SignatureHints others) { m_bits |= others.m_bits; }
    bool meanSigned() const { return hasAll(kSignature) || hasAll(kEx | kIs | kHm) || hasAll(kOh | kOe); }

private:
    static constexpr unsigned kSignature = 1, kEx = 2, kIs = 4, kHm = 8, kOh = 16, kOe = 32;

    bool hasAll(unsigned bits) const { return (m_bits & bits) == bits; }

    unsigned m_bits = 0;
};

/// All that depends on a parameter's name alone.
class NameFacts {
public:
    NameFacts() = default;
    NameFacts(std::string_view typedName, const Cleaner& cleaner);

    bool isMatchedBy(const RuleMatcher::Match& match);

    std::string decodedName;
    NameMatches strip;
    NameMatches keep;
    SignatureHints hints;
    std::vector<const Rule*> protections;

private:
    enum class Answer : std::uint8_t { Unknown, No, Yes };
    std::vector<Answer> m_byRule;
};

/// A list has few distinct names, so each is decoded and matched once, not once a link.
class NameMemo {
public:
    explicit NameMemo(const Cleaner& cleaner) : m_cleaner(cleaner) {}

    /// Valid until the next call.
    NameFacts& factsOf(std::string_view typedName)
    {
        const auto known = m_known.find(typedName);
        return known != m_known.end() ? known->second : learn(typedName);
    }

private:
    NameFacts& learn(std::string_view typedName);

    const Cleaner& m_cleaner;
    TextMap<std::string, NameFacts> m_known;
    NameFacts m_passing;
};

} // namespace linkrinse
