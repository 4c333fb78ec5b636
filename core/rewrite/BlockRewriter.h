#pragma once

#include "core/list/Result.h"
#include "core/rewrite/Entries.h"
#include "core/rewrite/LinkSpeller.h"

namespace linkrinse {

/// The usable rows of a document in order, each as the hash of its cleaned link.
using LinkHashes = std::vector<std::uint32_t>;

struct RewriteCounts {
    Counts rows;
    std::uint64_t replaced = 0;
    std::uint64_t dropped = 0;
    /// Links that should have been replaced, and rows that should have gone.
    Occurrences left;
    Occurrences undropped;

    RewriteCounts& operator+=(const RewriteCounts& later);
};

/// Works out what changes in one block of a document. It belongs to one thread.
class BlockRewriter {
public:
    struct Edit {
        /// Part of the document's text.
        std::string_view old;
        /// Where texts() has what takes its place.
        std::size_t start = 0;
        std::size_t size = 0;
    };

    /// In a list, whole lines and cells get their cleaned form even where nothing is removed.
    BlockRewriter(const Part& part, const Policy& policy, bool isList);

    /// `cleaned` are the block's rows in a result, if repeats are to go.
    void rewrite(const Block& block, std::span<const Row> cleaned);

    /// In the order of the text, except in HTML and XML.
    const std::vector<Edit>& edits() const { return m_edits; }
    std::string_view textOf(const Edit& edit) const { return m_texts.view().substr(edit.start, edit.size); }
    /// What the block will be read as.
    const LinkHashes& hashes() const { return m_hashes; }
    const RewriteCounts& counts() const { return m_counts; }

private:
    using Rows = std::span<const SourceRow>;
    /// A link's place among the rows of its line, and among their hashes.
    struct Replaced {
        std::uint32_t row;
        std::size_t hash;
    };

    bool drop(Rows rows, const Block& block, std::size_t unwanted);
    void rewriteLine(Rows rows, const Block& block, std::uint32_t firstOrdinal);
    /// Returns whether it was replaced.
    bool rewriteRow(const SourceRow& row, const std::string* mended, bool isSpared);
    void rewriteLabel(const SourceRow& row, std::string_view oldLink, std::string_view cleaned);
    void addEdit(std::string_view old, std::string_view text);
    std::size_t findDifference(Rows rows, const Block& block, std::size_t firstEdit, std::size_t firstHash);
    /// Whether rewriting the line that findDifference() has built would change nothing.
    bool isNewLineSettled(std::uint64_t line);
    void addHashes(Rows rows, LinkHashes& hashes);

    const Part& m_part;
    const Policy& m_policy;
    bool m_isList;
    Entries m_entries;
    RowScanner m_scanner;
    RowScanner m_rescanner;
    Cleaner m_cleaner;
    Cleaner m_labelCleaner;
    LinkSpeller m_speller;

    std::vector<Edit> m_edits;
    ByteBuffer m_texts;
    LinkHashes m_hashes;
    RewriteCounts m_counts;

    // Of the line at hand.
    std::vector<Replaced> m_replaced;
    std::vector<std::uint32_t> m_spared;
    bool m_isHarmless = true;
    ByteBuffer m_line;
    LinkHashes m_readBack;

    // Rewrites a new line once more, as the whole text of a part.
    Part m_trialPart;
    std::unique_ptr<BlockRewriter> m_trial;
    bool m_isTrial = false;
};

} // namespace linkrinse
