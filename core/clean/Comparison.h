#pragma once

#include "core/clean/Outcome.h"
#include "core/clean/Tidier.h"

namespace linkrinse {

/// Makes the text by which links are compared when some differences are ignored.
class ComparisonKey {
public:
    explicit ComparisonKey(const Policy& policy) : m_settings(policy.settings()), m_tidier(policy) {}

    /// Valid until the next call, and no longer than the outcome.
    std::string_view of(const Outcome& outcome);
    /// The switches without which these two links would not be repeats.
    std::vector<const Switch*> ignoredDifferences(const Outcome& first, const Outcome& second);

private:
    std::string_view keyUnder(const Settings& settings, const Outcome& outcome);

    const Settings& m_settings;
    Tidier m_tidier;
    ByteBuffer m_key;
    ByteBuffer m_respelled;
};

} // namespace linkrinse
