#include "core/rewrite/Rewrite.h"

#include "core/base/Pipeline.h"
#include "core/list/CleanList.h"
#include "core/load/Gzip.h"
#include "core/read/Identify.h"
#include "core/read/InputReader.h"
#include "core/report/Phrases.h"
#include "core/text/Encoding.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

[[noreturn]] void refuseToWrite(const QString& cause, Remedy remedy = Remedy::None)
{
    refuse({"not-rewritable", cause, remedy});
}

void checkRequest(const Document& document, const RewriteOptions& options)
{
    if (!isRewritable(*document.input)) {
        refuseToWrite(Wording::tr("Mail, office files and zips cannot be written back. Copy the text from its program "
                                  "and use Clean Clipboard in the window, or export a table as CSV."));
    }
    const Part& part = *document.input->parts.front();
    if (part.packings > 1) {
        refuseToWrite(Wording::tr("It is packed more than once, and cannot be written back. Unpack it first."));
    }
    if (options.dropsRepeats && entriesOf(part) == Entries::None) {
        throw Failure(Failure::Kind::Usage,
                      Wording::tr("Repeats can be removed from lists, tables, bookmarks and sitemaps, not from %1.")
                          .arg(part.format == "xml"_L1 ? Wording::tr("a feed") : Wording::tr("running text")));
    }
}

/// Builds the new text from changes that come in its order.
class Splicer {
public:
    Splicer(const Part& part, std::vector<Change>* kept)
        : m_rest(part.text.view), m_kept(kept),
          m_markSize(startsWithByteOrderMark(part.bytes.view) ? kByteOrderMark.size() : 0)
    {
        m_out.reserve(m_rest.size() + m_rest.size() / 16 + kByteOrderMark.size());
        m_out.append(kByteOrderMark.substr(0, m_markSize));
    }

    void add(const Change& change)
    {
        // The text of a bookmark that goes may hold a link too.
        if (change.old.data() < m_rest.data()) {
            return;
        }
        const std::string_view same = m_rest.substr(0, offsetIn(m_rest, change.old));
        m_out.append(same);
        m_out.append(change.text);
        m_rest.remove_prefix(same.size() + change.old.size());
        m_isChanged = true;
        if (m_kept != nullptr) {
            m_kept->push_back({change.old, change.text, m_line += countLineEnds(same)});
            m_line += countLineEnds(change.old);
        }
    }

    void finish(Rewritten& rewritten, const Work& work)
    {
        const Part& part = rewritten.part();
        rewritten.isChanged = m_isChanged;
        if (!m_isChanged) {
            rewritten.text = part.text;
            rewritten.bytes = part.bytes;
            return;
        }
        m_out.append(m_rest);
        rewritten.text = rewritten.bytes = Bytes::owning(std::move(m_out));
        rewritten.text.view.remove_prefix(m_markSize);
        if (!Decoder({}, part.encoding).passesThrough()) {
            checkRoundTrip(part, work);
            rewritten.bytes = Bytes::owning(encodedAs(rewritten.bytes.view, part.encoding, work));
        }
    }

private:
    void checkRoundTrip(const Part& part, const Work& work) const
    {
        ByteBuffer old(kByteOrderMark.substr(0, m_markSize));
        old.append(part.text.view);
        if (encodedAs(old.view(), part.encoding, work).view() != part.bytes.view) {
            refuseToWrite(Wording::tr("It has bytes that would not be written back the same in %1.")
                              .arg(printable(part.encoding)),
                          Remedy::ChooseEncoding);
        }
    }

    std::string_view m_rest;
    std::vector<Change>* m_kept;
    std::size_t m_markSize;
    ByteBuffer m_out;
    std::uint64_t m_line = 1;
    bool m_isChanged = false;
};

/// Returns what the result must be read as.
LinkHashes splice(Rewritten& rewritten, const std::shared_ptr<const Policy>& policy, const RewriteOptions& options,
                  const Work& work)
{
    const Part& part = rewritten.part();
    const std::vector<Block>& blocks = rewritten.document.input->blocks;
    const auto result = options.dropsRepeats ? cleanList(rewritten.document.input, policy, work) : nullptr;
    const auto texts = std::make_shared<Arena>();
    // A parser may give a page's links in another order than they stand in.
    const bool isSortedLast = part.shape == Shape::Links;
    std::vector<Change> unsorted;
    Splicer splicer(part, options.listsChanges ? &rewritten.changes : nullptr);
    LinkHashes hashes;
    const auto rewriteBlock = [&](BlockRewriter& rewriter, std::size_t index) {
        rewriter.rewrite(
            blocks[index],
            result ? std::span(result->rows).subspan(result->blocks[index].firstRow, result->blocks[index].counts.rows)
                   : std::span<const Row>());
    };
    const auto commit = [&](const BlockRewriter& rewriter, std::size_t) {
        for (const BlockRewriter::Edit& edit : rewriter.edits()) {
            const std::string_view text = rewriter.textOf(edit);
            const Change change{edit.old, isSortedLast || options.listsChanges ? texts->keep(text) : text};
            isSortedLast ? unsorted.push_back(change) : splicer.add(change);
        }
        hashes.insert(hashes.end(), rewriter.hashes().begin(), rewriter.hashes().end());
        rewritten.counts += rewriter.counts();
    };
    forEachInOrder<BlockRewriter>(blocks.size(), work, rewriteBlock, commit, part, *policy, options.isList);
    std::ranges::stable_sort(unsorted, {}, [](const Change& change) { return change.old.data(); });
    for (const Change& change : unsorted) {
        splicer.add(change);
    }
    splicer.finish(rewritten, work);
    rewritten.changedTexts = options.listsChanges ? texts : nullptr;
    return hashes;
}

/// Whether it has just these links, and another rewriting would change none.
bool isSettled(const Input& input, const LinkHashes& expected, const Policy& policy, bool isList, const Work& work)
{
    LinkHashes hashes;
    bool hasEdits = false;
    forEachInOrder<BlockRewriter>(
        input.blocks.size(), work,
        [&input](BlockRewriter& rewriter, std::size_t index) { rewriter.rewrite(input.blocks[index], {}); },
        [&](const BlockRewriter& rewriter, std::size_t) {
            hashes.insert(hashes.end(), rewriter.hashes().begin(), rewriter.hashes().end());
            hasEdits = hasEdits || !rewriter.edits().empty();
        },
        *input.parts.front(), policy, isList);
    return !hasEdits && hashes == expected;
}

/// Lines have been read back one by one, and that holds if the file is still taken for the same format.
bool readsBack(const Rewritten& rewritten, const LinkHashes& expected, const Policy& policy, bool isList,
               const Work& work)
{
    const Part& part = rewritten.part();
    const Source source = rewritten.document.source.holdingInstead(part.name, rewritten.bytes);
    ReadOptions options = optionsFor(source, rewritten.document.options);
    options.format = source.isText() ? part.format : options.format;
    if (!part.holdsRecords() && identify({part.name, rewritten.bytes}, options, work).part.format == part.format) {
        return true;
    }
    try {
        return isSettled(*readInput({source}, options, work), expected, policy, isList, work);
    } catch (const Failure&) {
        return false;
    }
}

void addWarnings(Rewritten& rewritten)
{
    const RewriteCounts& counts = rewritten.counts;
    std::vector<Diagnostic>& warnings = rewritten.warnings;
    std::ranges::copy_if(adviceOn(counts.rows), std::back_inserter(warnings),
                         [](const Diagnostic& advice) { return advice.remedy == Remedy::ChooseEncoding; });
    if (counts.left.count != 0) {
        warnings.push_back(
            {"left-as-typed",
             counted(counts.left.count, Wording::tr("%1 link was left as it is, because it cannot be put back safely."),
                     Wording::tr("%1 links were left as they are, because they cannot be put back "
                                 "safely. This is the first.")),
             Remedy::None, counts.left.first});
    }
    if (counts.undropped.count != 0) {
        warnings.push_back({"not-removed",
                            counted(counts.undropped.count,
                                    Wording::tr("%1 link was not removed, because other text would go with it."),
                                    Wording::tr("%1 links were not removed, because other text would go with them. "
                                                "This is the first.")),
                            Remedy::None, counts.undropped.first});
    }
}

} // namespace

QString Rewritten::summary() const
{
    const QString cleaned = counted(counts.replaced, Wording::tr("%1 link cleaned"), Wording::tr("%1 links cleaned"));
    return counts.dropped == 0 ? cleaned : Wording::tr("%1, %2 taken out").arg(cleaned, number(counts.dropped));
}

void Rewritten::write(const Sink& sink, const Work& work) const
{
    if (part().packings == 0) {
        sink(bytes.view);
    } else if (isChanged) {
        gzip(bytes.view, sink, work);
    } else {
        sink(document.source.load(work).view);
    }
}

bool isRewritable(const Input& input)
{
    return input.parts.size() == 1 && input.parts.front()->isWholeText;
}

Rewritten rewrite(const Document& document, const std::shared_ptr<const Policy>& policy, const RewriteOptions& options,
                  const Work& work)
{
    return inFile(printable(document.source.name()), [&] {
        checkRequest(document, options);
        Rewritten rewritten{.document = document};
        const LinkHashes expected = splice(rewritten, policy, options, work);
        if (rewritten.isChanged && !readsBack(rewritten, expected, *policy, options.isList, work)) {
            refuseToWrite(Wording::tr("It cannot be written back safely, as the result would be read as other links."));
        }
        addWarnings(rewritten);
        return rewritten;
    });
}

} // namespace linkrinse
