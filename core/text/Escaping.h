#pragma once

#include <cstdint>
#include <string_view>

namespace linkrinse {

/// How a source writes the characters of a link at some place.
enum class Escaping : std::uint8_t {
    None,
    Prose,      ///< With the backslashes of JSON, Markdown or TeX, or wrapped over lines.
    BareCell,   ///< As they are, but a separator would need quotes.
    QuotedCell, ///< With each quote doubled.
    Html,
    Xml,
    Cdata,
};

/// Finds where the parts of an unescaped text stand in its source.
class SpanFinder {
public:
    SpanFinder(std::string_view source, std::string_view text, Escaping escaping)
        : m_source(source), m_text(text), m_escaping(escaping)
    {
    }

    /// Empty where the source does not read as the text. Ask from left to right.
    std::string_view spanOf(std::string_view part);

private:
    bool advanceTo(std::size_t position);

    std::string_view m_source;
    std::string_view m_text;
    Escaping m_escaping;
    std::size_t m_inSource = 0;
    std::size_t m_inText = 0;
};

} // namespace linkrinse
