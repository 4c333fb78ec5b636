#pragma once

#include "core/clean/NameMemo.h"
#include "core/clean/Outcome.h"
#include "core/url/UrlParser.h"

namespace linkrinse {

/// Takes links out of redirect wrappers.
class Unwrapper {
public:
    static constexpr std::size_t kMostWrappers = 8;

    Unwrapper(const Policy& policy, RuleMatcher& matcher, NameMemo& names)
        : m_settings(policy.settings()), m_matcher(matcher), m_names(names)
    {
    }

    /// Replaces the outcome's `before` with its innermost target, which lives until the next call, and
    /// leaves the matcher on it. Returns the rule of a wrapper that is left wrapped, or null.
    const Rule* unwrap(Outcome& outcome);

private:
    struct Layer {
        ByteBuffer text;
        UrlParser parser;
        std::string_view typed;
    };
    struct Opening {
        const Rule* rule = nullptr;
        bool opened = false;
    };

    Opening open(std::string_view typed, Layer& target);
    bool isProtected();

    const Settings& m_settings;
    RuleMatcher& m_matcher;
    NameMemo& m_names;
    std::array<Layer, kMostWrappers + 1> m_layers;
};

} // namespace linkrinse
