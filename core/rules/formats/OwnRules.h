#pragma once

#include "core/rules/RuleSet.h"

namespace linkrinse {

/// Reads rules in our own format (docs/rules.md). They point into the text.
/// Throws a Failure that names the first bad line.
void parseOwnRules(std::string_view text, std::vector<Rule>& rules);

/// Those in resources/rules/, but for the aliases.
const RuleSet& builtInRules();
/// These only compare links, so they are no part of a policy.
const RuleSet& builtInAliases();

} // namespace linkrinse
