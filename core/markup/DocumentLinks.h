#pragma once

#include "core/input/RecordStore.h"

#include <optional>

namespace linkrinse {

/// Gathers the links of a page, a mail or a word processor's file: its hyperlinks, each with its text
/// as a title, and the links that are written out in the rest of its text.
class DocumentLinks {
public:
    /// `blank` is the part to fill.
    DocumentLinks(Part blank, const Work& work) : m_part(std::move(blank)), m_store(work) {}

    /// A link that is written out runs on from one piece of text into the next, until endText().
    /// `source` is the piece as it stands in the part's HTML, if it does.
    void addText(std::string_view text, std::string_view source = {});
    void endText();

    /// The text up to closeLink() is its title, even where that looks like a link.
    void openLink(std::string_view target, std::string_view source = {});
    void closeLink();
    /// For a link that has no text.
    void offerTitle(std::string_view title);

    void setFolder(std::string_view folder) { m_folder = folder; }
    /// Starts a page of its own, which has one base address wherever in it that is set.
    void startPage();
    void setBase(std::string_view address);

    Part& part() { return m_part; }
    Part finish();

private:
    struct Piece {
        std::size_t start;
        std::string_view source;
    };

    void addToLabel(std::string_view source);
    void add(DocumentLink link, std::string_view title);

    Part m_part;
    RecordStore m_store;

    ByteBuffer m_text;
    std::vector<Piece> m_pieces;
    bool m_inLink = false;
    std::string m_target;
    std::string_view m_targetSpan;
    std::string_view m_label;
    std::string_view m_lastPiece;
    std::string m_title;
    std::string m_offeredTitle;
    std::string m_folder;
    bool m_hasBase = false;
    bool m_hasTitles = false;
    bool m_hasFolders = false;
    ByteBuffer m_marked;
};

/// Mail programs put <wbr> into the text of a long link.
std::string withoutBreakHints(std::string_view html);

/// Appends the text with each run of white space as one space, and none at the start.
void appendCollapsed(std::string& out, std::string_view text);

} // namespace linkrinse
