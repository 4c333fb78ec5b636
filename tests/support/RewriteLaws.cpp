#include "core/list/CleanList.h"
#include "core/read/InputReader.h"
#include "core/rewrite/Rewrite.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "tests/support/Laws.h"

#include <ranges>

namespace linkrinse::test {
namespace {

Source fileHolding(const QString& name, std::string_view bytes)
{
    return Source::file(name).holdingInstead(name, Bytes::owning(ByteBuffer(bytes)));
}

/// Decoded, as a link may have had to be percent-encoded further.
std::vector<std::string> linksIn(const Result& result, bool withRepeats)
{
    std::vector<std::string> links;
    for (const Row& row : result.rows) {
        if (row.problem == Problem::None && (withRepeats || !row.repeat)) {
            links.push_back(decoded(row.cleaned()));
        }
    }
    return links;
}

/// Empty if the new text is the old with just these changes, and each is the size of a link.
std::string brokenFrame(const Rewritten& rewritten)
{
    std::string text(rewritten.part().text.view);
    for (const auto& change : std::views::reverse(rewritten.changes)) {
        const bool mayHaveTag = change.old.contains('{') && change.text.contains('{');
        if (ByteSet::range(0, mayHaveTag ? 0x1F : ' ').anyIn(change.text)) {
            return "a link is written with blanks or controls";
        }
        text.replace(offsetIn(rewritten.part().text.view, change.old), change.old.size(), change.text);
    }
    return text == rewritten.text.view ? "" : "bytes changed outside the links";
}

} // namespace

Rewriting checkRewriting(const QString& name, std::string_view bytes, const ReadOptions& options,
                         const std::shared_ptr<const Policy>& policy, bool dropsRepeats)
{
    const auto rewriteFile = [&](std::string_view content, const Work& work) {
        const Source source = fileHolding(name, content);
        const Document document{source, options, readInput({source}, options, work)};
        // Without its repeats, a list may have more sentences than links, and then it is running text.
        const bool hasBecomeText = content != bytes && entriesOf(*document.input->parts.front()) == Entries::None;
        return rewrite(document, policy, {.dropsRepeats = dropsRepeats && !hasBecomeText, .listsChanges = true}, work);
    };
    const auto bytesOf = [](const Rewritten& rewritten) {
        std::string out;
        rewritten.write([&out](std::string_view piece) { out += piece; }, {});
        return out;
    };
    Rewriting check;
    std::optional<Rewritten> once;
    try {
        once = rewriteFile(bytes, {.threads = 1});
    } catch (const Failure& failure) {
        check.refusal = failure.message();
        return check;
    }
    check.bytes = bytesOf(*once);
    check.left = once->counts.left.count;
    check.broken = brokenFrame(*once);
    const Rewritten twice = rewriteFile(check.bytes, {.threads = 1});
    const auto before = cleanList(once->document.input, policy, {.threads = 1});
    const auto after = cleanList(twice.document.input, policy, {.threads = 1});
    const bool keepsRepeats = !dropsRepeats || once->counts.undropped.count != 0;
    if (linksIn(*after, !dropsRepeats || !keepsRepeats) != linksIn(*before, !dropsRepeats)) {
        check.broken = "the result reads as other links";
    } else if (bytesOf(twice) != check.bytes) {
        check.broken = "rewriting twice changes it";
    } else if (bytesOf(rewriteFile(bytes, {.threads = 2, .chunkBytes = 64})) != check.bytes) {
        check.broken = "small chunks give another result";
    }
    return check;
}

} // namespace linkrinse::test
