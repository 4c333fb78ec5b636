#pragma once

#include "core/rules/Rule.h"

namespace linkrinse {

/// One line of an AdGuard or uBlock filter list, taken apart: [@@]PATTERN$OPTION,OPTION
struct FilterLine {
    std::string text;
    bool exception = false;
    std::string pattern;
    std::string value;
    std::string domains;
    bool matchCase = false;
    /// Whether it applies to the address of a page, not only to what pages load.
    bool coversPages = true;
    std::string unknownOption;
    /// $badfilter: it switches off the line that has the same `identity`.
    bool cancels = false;
    std::string identity;

    /// These throw a Failure with the cause where the line is not understood.
    static FilterLine parse(std::string_view line);
    LinkPattern scope() const;
    std::vector<LinkPattern> excludedScopes() const;

    std::string title() const;
};

} // namespace linkrinse
