#pragma once

#include "core/rules/Rule.h"

namespace linkrinse {

/// One line of an AdGuard or uBlock filter list, taken apart: [@@]PATTERN$OPTION,OPTION
struct FilterLine {
    std::string text;
    bool exception = false;
    std::string pattern;
    std::string value;
    /// A page is its own origin, so domain=, to= and denyallow= all speak of its host.
    std::string domains;
    std::string targets;
    std::string deniedTargets;
    bool matchCase = false;
    /// Whether it applies to the address of a page, not only to what pages load.
    bool coversPages = true;
    /// An option or a condition. Empty if all is understood.
    std::string notUnderstood;
    /// $badfilter: it switches off the line that has the same `identity`, which leaves out domain=.
    bool cancels = false;
    std::string identity;

    /// These throw a Failure with the cause where the line is not understood.
    static FilterLine parse(std::string_view line);
    LinkPattern scope() const;

    std::string title() const;
    bool namesDomains() const { return !domains.empty() && !domains.contains('~'); }
};

/// The hosts in a|b|~c that are negated, or those that are not.
std::vector<HostPattern> hostsIn(std::string_view domains, bool negated);

} // namespace linkrinse
