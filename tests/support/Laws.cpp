#include "tests/support/Laws.h"

#include "core/export/Export.h"
#include "core/list/Audit.h"
#include "core/list/CleanList.h"
#include "core/read/InputReader.h"
#include "core/report/Explainer.h"
#include "core/report/Question.h"
#include "core/report/RemovedSpans.h"
#include "core/report/Reports.h"
#include "core/scan/Joins.h"
#include "core/stream/StreamedAnswers.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"

#include <map>

namespace linkrinse::test {
namespace {

std::string cleanedAgain(const Row& row, Cleaner& cleaner)
{
    // An attribute or a wrapper may hold what a line would take for several links.
    const bool isJoined = Joins(row.cleaned()).findFirst() != row.cleaned().size();
    const std::vector<FoundLink> found =
        isJoined ? std::vector<FoundLink>{{row.cleaned()}} : LineLinks().find(row.cleaned(), Origin::Line);
    return found.size() == 1 ? std::string(cleaner.clean({found.front().text, found.front().origin}).cleaned)
                             : std::string();
}

bool keepsPiecesUntouched(const Outcome& outcome, const Settings& settings)
{
    if (outcome.notes.has(Note::TextDeleted)) {
        return true;
    }
    std::vector<std::string_view> kept;
    for (const Piece& piece : outcome.pieces) {
        if (!piece.isRemoved()) {
            kept.push_back(piece.text);
        }
    }
    std::vector<std::string_view> written;
    for (std::string_view query = outcome.after.query; !query.empty();) {
        written.push_back(takeUntil(query, '&'));
    }
    std::erase(written, "");
    if (settings.sortParameters) {
        // Sorted or not, pieces of one name must stay in order.
        const auto byName = [](std::string_view left, std::string_view right) {
            return decoded(nameOfPiece(left)) < decoded(nameOfPiece(right));
        };
        std::ranges::stable_sort(kept, byName);
        std::ranges::stable_sort(written, byName);
    }
    return kept == written;
}

bool areSpansInOrder(const Row& row, const Outcome& outcome)
{
    std::size_t done = 0;
    for (const Span& span : removedSpans(row.original(), outcome)) {
        if (span.begin < std::exchange(done, span.end) || span.end > row.original().size()) {
            return false;
        }
    }
    return true;
}

std::string brokenLawOfRow(RowIndex index, Explainer& explainer, Cleaner& cleaner)
{
    const Result& result = explainer.result();
    const Row& row = result.rows[index];
    if (row.problem != Problem::None) {
        return explainer.notes(index).empty() || !row.cleaned().empty() ? "an unusable row has no reason" : "";
    }
    if (!isValidUtf8(row.cleaned()) || findWhiteSpace(row.cleaned()) != row.cleaned().size()) {
        return "the cleaned link is not one valid word";
    }
    if (const std::string again = cleanedAgain(row, cleaner); again != row.cleaned()) {
        return "cleaning " + std::string(row.cleaned()) + " again gives " + again;
    }
    if (row.changed != (row.cleaned() != row.original()) || (row.changed && explainer.remarks(index).isEmpty())) {
        return "a change has no reason";
    }
    const Outcome& outcome = explainer.outcomeOf(index);
    if (outcome.cleaned != row.cleaned() || !keepsPiecesUntouched(outcome, result.policy->settings())) {
        return "kept pieces were touched";
    }
    return areSpansInOrder(row, outcome) ? "" : "the struck parts overlap";
}

std::string brokenAccounting(const Result& result)
{
    std::map<std::string_view, RowIndex> firstRows;
    std::array<std::uint64_t, 3> byStatus{};
    for (RowIndex index = 0; index < result.rows.size(); ++index) {
        const Row& row = result.rows[index];
        ++byStatus[static_cast<std::size_t>(row.status())];
        if (row.problem != Problem::None) {
            continue;
        }
        const RowIndex twin = firstRows.emplace(row.cleaned(), index).first->second;
        const bool exact = row.repeat == (twin != index) && (!row.repeat || row.first == twin);
        const bool atLeastExact =
            (row.repeat || twin == index) && (!row.repeat || (row.first < index && !result.rows[row.first].repeat));
        if (!(result.policy->comparesLoosely() ? atLeastExact : exact)) {
            return "a repeat is wrong";
        }
    }
    const Counts& counts = result.counts;
    return counts.rows == result.rows.size() && byStatus == std::array{counts.unique(), counts.repeats, counts.unusable}
               ? ""
               : "rows are not accounted for";
}

/// Judged by the cleaned links alone: what the audit calls kept must be what they hold.
std::string brokenAudit(const Result& result)
{
    std::map<std::string, std::uint64_t> written;
    for (const Row& row : result.rows) {
        if (row.notes().has(Note::TextDeleted)) {
            return {};
        }
        std::string_view rest = row.cleaned();
        std::string_view query = takeUntil(rest, '#');
        for (takeUntil(query, '?'); !query.empty();) {
            if (const std::string_view piece = takeUntil(query, '&'); !piece.empty()) {
                ++written[decoded(nameOfPiece(piece))];
            }
        }
    }
    std::map<std::string, std::uint64_t> kept;
    const std::shared_ptr<const Audit> audit = auditParameters(*result.input, *result.policy, {}, {});
    for (const AuditEntry& entry : audit->entries) {
        if (entry.occurrences != entry.removed) {
            kept[std::string(entry.exactName)] = entry.occurrences - entry.removed;
        }
    }
    return kept == written ? "" : "the audit and the cleaner disagree";
}

} // namespace

Settings settingsFrom(std::uint32_t bits)
{
    Settings settings;
    for (const Switch& option : switches()) {
        settings.*option.member = option.isOnByDefault() != ((bits & 1U) != 0);
        bits >>= 1U;
    }
    settings.queryMode = (bits & 4U) != 0 ? queryModes()[bits & 3U].mode : QueryMode::Filter;
    settings.keepList = (bits & 8U) != 0 ? u"utm_campaign, a*, url, si@youtu.be"_s : QString();
    return settings;
}

std::shared_ptr<const Result> cleanSource(const Source& source, const Settings& settings, const ReadOptions& options,
                                          const Work& work)
{
    return cleanList(readInput({source}, options, work), std::make_shared<const Policy>(settings), work);
}

std::string brokenLaw(const std::shared_ptr<const Result>& result)
{
    Explainer explainer(*result);
    Cleaner cleaner(*result->policy);
    for (RowIndex index = 0; index < result->rows.size(); ++index) {
        if (const std::string broken = brokenLawOfRow(index, explainer, cleaner); !broken.empty()) {
            return broken + ", for " + printable(result->rows[index].original()).toStdString();
        }
    }
    return brokenAccounting(*result) + brokenAudit(*result) + checkSpans(*result->input).broken;
}

std::string brokenLawOfRefusal(const Failure& failure, std::string_view bytes, const ReadOptions& options)
{
    static constexpr ByteSet kBinary = ByteSet::range(0, 8) | ByteSet::range(0x0E, 0x1F) | ByteSet("\x7F");
    if (failure.message().isEmpty() || failure.kind() == Failure::Kind::Usage) {
        return "a refusal has no message, or blames the user";
    }
    const auto isSignature = [bytes](std::string_view start) { return bytes.starts_with(start); };
    const bool isPlainText = isValidUtf8(bytes) && !kBinary.anyIn(bytes) &&
                             std::ranges::none_of(std::array{"%PDF-", "GIF8", "BZh9"}, isSignature);
    // Any text is lines, prose or a table. Only markup and mail can be malformed, and reading them as text is then the
    // way out.
    const bool mayBeMalformed =
        options.format != "lines" && options.format != "text" && options.format != "table" &&
        (failure.diagnostic().remedy == Remedy::ReadAsText || options.format == "mail" || !options.columns.isEmpty());
    return isPlainText && !mayBeMalformed ? "plain text was refused: " + failure.message().toStdString() : "";
}

std::string brokenLawFor(const Source& source, const ReadOptions& options, const std::shared_ptr<const Policy>& policy)
{
    Work alone;
    alone.threads = 1;
    Work crowd;
    crowd.threads = 3;
    crowd.chunkBytes = 24;
    std::shared_ptr<const Result> result;
    try {
        result = cleanList(readInput({source}, options, alone), policy, alone);
    } catch (const Failure& failure) {
        return brokenLawOfRefusal(failure, source.load(alone).view, options);
    }
    if (csvOf(result, alone) != csvOf(cleanList(readInput({source}, options, crowd), policy, crowd), crowd)) {
        return "the result depends on the threads";
    }
    std::string copied;
    std::string streamed;
    writeText(answer({}, result, alone).table, {}, [&copied](std::string_view bytes) { copied += bytes; }, alone);
    BlockStream stream(readInput({source}, options, crowd), crowd);
    StreamedAnswers(
        *policy, {AnswerOptions::Form::Unique}, [&streamed](std::string_view bytes) { streamed += bytes; },
        [](std::string_view) {})
        .answer(stream, crowd);
    return copied == streamed ? brokenLaw(result) : "the command line's unique list is not the window's";
}

std::string csvOf(const std::shared_ptr<const Result>& result, const Work& work)
{
    std::string csv;
    writeText(rowsTable({result, nullptr}), {',', true}, [&csv](std::string_view bytes) { csv += bytes; }, work);
    return csv;
}

} // namespace linkrinse::test
