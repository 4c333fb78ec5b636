#pragma once

#include "core/scan/Joins.h"

#include <optional>

namespace linkrinse {

/// Finds the links in one line of running text, Markdown, wikitext, TeX, AsciiDoc or JSON.
class ProseScanner {
public:
    explicit ProseScanner(std::string_view line) : m_line(line) {}

    /// The next link, or an empty view at the end.
    std::string_view next();
    /// The link that starts here, without the punctuation that follows it.
    std::string_view linkAt(std::size_t start);

private:
    std::string_view linkAtStart();
    std::size_t findScheme() const;
    bool isPassedOver(std::size_t start) const;
    std::size_t findDelimitedEnd(std::size_t start);
    std::size_t findEnd(std::size_t start);
    bool endsAtSeparator(std::size_t start, std::size_t position, Joins& joins);

    std::string_view m_line;
    std::size_t m_position = 0;
    std::optional<std::size_t> m_nextScheme;
    std::size_t m_undelimitedUpTo = 0;
    std::optional<bool> m_isWikitext;
};

} // namespace linkrinse
