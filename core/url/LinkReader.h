#pragma once

#include "core/url/UrlParser.h"

namespace linkrinse {

/// Where a row's text was found, which decides how its link is taken from it.
enum class Origin : std::uint8_t {
    Plain,          ///< A whole line or cell that is one http(s) link, all in printable ASCII.
    Line,           ///< Any other whole line, in which a note may follow the link.
    Cell,           ///< Any other whole cell or field, whose spaces are its link's own.
    Prose,          ///< Exactly a link that was found in running text.
    Href,           ///< An HTML or XML attribute, which may be relative.
    SurplusCells,   ///< A cell that may be only the start of its link.
    ComputedLink,   ///< A formula that works out the target of its hyperlink.
    UnsavedFormula, ///< A formula without a value.
};

struct Candidate {
    std::string_view text;
    Origin origin = Origin::Line;
    const Url* base = nullptr;
};

/// The part of a row's text that is its link, still escaped as it was typed.
struct TypedLink {
    std::string_view text;
    Notes notes;
};

TypedLink typedLinkOf(std::string_view text, Origin origin);

/// Whether the host holds what the standard allows but no host has: the link has run into its surroundings.
bool hasRunOn(const Url& url);

/// Takes the link from a row's text and reads it as an address. A result lives until the next call.
class LinkReader {
public:
    Problem read(const Candidate& candidate, bool assumeHttps);

    /// The link as typed, without what stood around it.
    std::string_view text() const { return m_text; }
    const Url& url() const { return m_parser.url(); }
    Notes notes() const { return m_notes; }

private:
    Problem takeText(const Candidate& candidate);
    Problem mend(Problem problem, const Candidate& candidate, bool assumeHttps);
    Problem parse(const Candidate& candidate, bool assumeHttps);
    Problem parseWithoutScheme(const Candidate& candidate, bool assumeHttps);
    Problem resolve(const Url& base);

    UrlParser m_parser;
    std::string_view m_text;
    Notes m_notes;
    ByteBuffer m_uncoloured;
    ByteBuffer m_unescaped;
    ByteBuffer m_refanged;
    ByteBuffer m_mended;
    ByteBuffer m_resolved;
};

} // namespace linkrinse
