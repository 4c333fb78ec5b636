#pragma once

#include <optional>
#include <string_view>

namespace linkrinse {

/// Finds the http(s) links in one line of running text, Markdown, wikitext or JSON.
class ProseScanner {
public:
    explicit ProseScanner(std::string_view line) : m_line(line) {}

    /// The next link, or an empty view at the end.
    std::string_view next();
    /// The link that starts here, without the punctuation that follows it.
    std::string_view linkAt(std::size_t start);

private:
    std::size_t findStart();
    std::size_t findDelimitedEnd(std::size_t start);
    std::size_t findEnd(std::size_t start);
    bool endsAtSeparator(std::size_t start, std::size_t position, bool inQuery);

    std::string_view m_line;
    std::size_t m_position = 0;
    std::size_t m_undelimitedUpTo = 0;
    std::optional<bool> m_isWikitext;
};

} // namespace linkrinse
