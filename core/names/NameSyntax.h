#pragma once

#include "core/rules/HostPattern.h"

#include <QString>

#include <vector>

namespace linkrinse {

/// An entry or a comment of a strip or keep list, and where it stands in the text.
struct NameToken {
    qsizetype start = 0;
    qsizetype length = 0;
    bool comment = false;
    /// Where "@site" starts, counted from `start`; `length` if there is none.
    qsizetype siteOffset = 0;
    /// Still percent-encoded, without the forgiven ? & and =.
    std::string name;
    std::optional<HostPattern> site;
    /// Why the entry can match nothing. Empty for a good one.
    QString error;

    bool isEntry() const { return !comment && error.isEmpty(); }
};

bool separatesEntries(QChar character);
std::vector<NameToken> tokenizeNames(QStringView text);

/// The entry that matches exactly this decoded name, on this site if one is given.
QString entryFor(std::string_view name, std::string_view site = {});

} // namespace linkrinse
