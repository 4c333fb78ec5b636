#include "core/rewrite/CopiedText.h"

#include "core/clean/Cleaner.h"
#include "core/read/InputReader.h"
#include "core/report/Removals.h"
#include "core/scan/Likeness.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

Document readAs(const Source& source, const ReadOptions& options, const Work& work)
{
    return {source, options, readInput({source}, options, work)};
}

/// Text that only opens like a mail is written back as any other, while an encoded body cannot be.
Document readPlain(const Source& source, const Work& work)
{
    const Document document = readAs(source, {}, work);
    const bool isMistakenForMail =
        !isRewritable(*document.input) && !lowered(source.load(work).view).contains("content-transfer-encoding:");
    return isMistakenForMail ? readAs(source, {.format = u"text"_s}, work) : document;
}

QByteArray textOf(const Rewritten& rewritten)
{
    return toByteView(rewritten.text.view).toByteArray();
}

} // namespace

bool isMoreThanList(const Input& input)
{
    constexpr std::size_t kSampleBytes = 16'384;
    const Part& part = *input.parts.front();
    if (part.shape != Shape::Lines) {
        return true;
    }
    RowScanner scanner;
    return std::ranges::any_of(scanner.scan({&part, part.text.view.substr(0, kSampleBytes)}), [](const SourceRow& row) {
        return row.origin == Origin::Prose ||
               (row.origin == Origin::Line && (typedLinkOf(row.text, row.origin).notes.has(Note::TextLeftOut) ||
                                               (likenessOf(row.text) == Likeness::None && row.text.contains(' '))));
    });
}

Rewritten rewriteKeepingMessages(const Document& document, const std::shared_ptr<const Policy>& policy,
                                 RewriteOptions options, const Work& work)
{
    const Input& input = *document.input;
    if (document.source.isText() && isRewritable(input) && input.parts.front()->shape == Shape::Lines) {
        options.isList = document.source.html.isEmpty() && !isMoreThanList(input);
    }
    return rewrite(document, policy, options, work);
}

CopiedText copiedTextOf(const Rewritten& rewritten, const std::shared_ptr<const Policy>& policy, const Work& work)
{
    const Source& source = rewritten.document.source;
    const bool isRich = rewritten.part().format == "html"_L1;
    // A twin would still have the rows that went.
    if (source.html.isEmpty() || (!isRich && rewritten.counts.dropped != 0)) {
        return {textOf(rewritten), {}};
    }
    const Document twin = isRich ? readPlain(Source::pasted(toByteView(source.load(work).view).toByteArray()), work)
                                 : readAs(Source::pasted(source.html), {.format = u"html"_s}, work);
    const QByteArray twinText = textOf(rewrite(twin, policy, {.isList = false}, work));
    return isRich ? CopiedText{twinText, textOf(rewritten)} : CopiedText{textOf(rewritten), twinText};
}

Document documentOf(const CopiedText& copied, const Work& work)
{
    return readPlain(Source::pasted(copied.plain, copied.html), work);
}

QString accountOf(const Rewritten& rewritten, const Policy& policy, const Work& work)
{
    constexpr qsizetype kMostNamed = 4;
    QStringList names;
    RowScanner scanner;
    Cleaner cleaner(policy);
    for (const Block& block : rewritten.document.input->blocks) {
        work.checkStop();
        for (const SourceRow& row : scanner.scan(block)) {
            names += removalsOf(cleaner.clean(candidateOf(row, *block.part)));
            names.removeDuplicates();
            if (names.size() > kMostNamed) {
                return Wording::tr("%1: %2, …").arg(rewritten.summary(), names.first(kMostNamed).join(", "_L1));
            }
        }
    }
    return names.isEmpty() ? rewritten.summary() : Wording::tr("%1: %2").arg(rewritten.summary(), names.join(", "_L1));
}

} // namespace linkrinse
