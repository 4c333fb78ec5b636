#pragma once

#include "core/text/Scan.h"
#include "core/url/LinkReader.h"

#include <vector>

namespace linkrinse {

/// The text of a row, in the line or cell that holds it.
struct FoundLink {
    std::string_view text;
    Origin origin = Origin::Line;
};

/// Whether the text is one http(s) link in printable ASCII, as nearly every line is. It errs towards no.
inline bool isPlainLink(std::string_view text)
{
    return webSchemeLength(text) != 0 && !anyByte(text, [](const Lanes& bytes) {
               return bytes.isBelow('!') | bytes.is('\x7F') | bytes.is(',') | bytes.is(';') | bytes.is('|');
           });
}

/// Decides which rows a line or a cell gives.
class LineLinks {
public:
    /// One for a link or an unusable text, one for each link inside it, and none if it is blank.
    /// `whole` is Line or Cell. Valid until the next call.
    const std::vector<FoundLink>& find(std::string_view text, Origin whole);

private:
    void addJoined(std::string_view text, Origin whole);
    void addPiece(std::string_view piece, Origin whole);
    void addWordByWord(std::string_view text);
    void addProse(std::string_view text);
    void extendOverSpaces(std::string_view text, std::size_t first);
    void addLabelLinks(std::string_view link, std::string_view label);

    ByteBuffer m_uncoloured;
    std::vector<FoundLink> m_found;
};

} // namespace linkrinse
