#pragma once

#include <cstdint>
#include <string_view>

namespace linkrinse {

/// Where the link ends in a text that starts with one, and may go on with a note.
struct LinkEnd {
    /// Why the spaces before the end are the link's own, from the surest to the least sure.
    enum class Spaces : std::uint8_t {
        None,
        Proven,   ///< More of the link follows them: "Q1 plan.pdf".
        Likely,   ///< They stand in a search: "?q=red tent".
        Doubtful, ///< They could as well start a note: "café menu".
    };

    std::size_t length = 0;
    Spaces spaces = Spaces::None;
};

LinkEnd findLinkEnd(std::string_view text);

/// Whether the text is one valid word, in any script, with nothing to trim and nowhere that a note could start.
/// It errs towards no.
bool isUnbrokenWord(std::string_view text);

/// Whether the link ends in the value of a search or a message, as in "?q=red".
bool endsInFreeText(std::string_view link);

/// The length up to where words run into the host, as in "https://example.comをご覧ください";
/// the link's size if none do.
std::size_t lengthBeforeWordsInHost(std::string_view link);

} // namespace linkrinse
