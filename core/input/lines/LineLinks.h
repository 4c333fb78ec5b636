#pragma once

#include "core/url/LinkReader.h"

#include <vector>

namespace linkrinse {

/// A row before it is cleaned.
struct SourceRow {
    std::string_view text;
    Origin origin = Origin::Line;
    std::uint64_t line = 0;
    /// The table record it came from, or null.
    const char* record = nullptr;
};

inline bool isPlainLink(std::string_view text)
{
    return webSchemeLength(text) != 0 && isGraphicAscii(text);
}

/// How much a line or a cell looks like a link, from least to most.
enum class Likeness : std::uint8_t { None, HasLinkInside, Path, BareHost, Link };

/// Decides which rows a line or a cell gives.
class LineLinks {
public:
    /// One row for a link or an unusable line, one for each link inside it, and none if it is blank.
    /// `place` gives all but the text and the origin.
    void addRows(std::string_view line, SourceRow place, std::vector<SourceRow>& rows)
    {
        if (isPlainLink(line)) {
            place.text = line;
            place.origin = Origin::Plain;
            rows.push_back(place);
        } else {
            addUnusualRows(line, place, rows);
        }
    }

    static void addProseRows(std::string_view line, SourceRow place, std::vector<SourceRow>& rows);

    Likeness likenessOf(std::string_view cell);

private:
    void addUnusualRows(std::string_view line, SourceRow place, std::vector<SourceRow>& rows);
    void findLinks(std::string_view line, bool startsAsLink);
    bool foundOnly(std::string_view link, std::string_view firstWord);
    bool isUnmistakablyLink(std::string_view word);
    Likeness likenessOfWord(std::string_view word);

    UrlParser m_parser;
    ByteBuffer m_uncoloured;
    ByteBuffer m_refanged;
    std::vector<std::string_view> m_found;
};

} // namespace linkrinse
