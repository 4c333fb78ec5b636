#pragma once

#include "core/clean/Outcome.h"
#include "core/clean/Tidier.h"

namespace linkrinse {

class AliasResolver;

/// Makes the text by which links are compared when some differences are ignored.
class ComparisonKey {
public:
    explicit ComparisonKey(const Policy& policy);
    ComparisonKey(const ComparisonKey&) = delete;
    ComparisonKey& operator=(const ComparisonKey&) = delete;
    ~ComparisonKey();

    using Options = std::vector<bool Settings::*>;

    // A key is valid until the next call, and no longer than what it was made of.
    /// Adds to `untaken` the options that are off and could change this key. No other can.
    std::string_view of(const Outcome& outcome, Options* untaken = nullptr)
    {
        return outcome.isProtected ? outcome.cleaned : make(m_policy.settings(), outcome.after, untaken);
    }
    std::string_view of(const Url& url) { return make(m_policy.settings(), url, nullptr); }
    /// With these settings' differences ignored instead of the policy's.
    std::string_view under(const Settings& settings, const Outcome& outcome)
    {
        return outcome.isProtected ? outcome.cleaned : make(settings, outcome.after, nullptr);
    }

    /// Switches that make these two links repeats, none of which can be spared.
    std::vector<const Switch*> ignoredDifferences(const Outcome& first, const Outcome& second);

private:
    std::string_view make(const Settings& settings, Url url, Options* untaken);
    AliasResolver& aliases();

    const Policy& m_policy;
    Tidier m_tidier;
    std::unique_ptr<AliasResolver> m_aliases;
    ByteBuffer m_key;
    ByteBuffer m_respelled;
};

} // namespace linkrinse
