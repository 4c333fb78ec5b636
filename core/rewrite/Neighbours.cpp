#include "core/rewrite/Neighbours.h"

#include <ranges>

namespace linkrinse {
namespace {

/// What may be a note behind a link must not be swallowed by it.
bool mayHoldNote(const SourceRow& row)
{
    return row.origin == Origin::Line && typedLinkOf(row.text, row.origin).notes.has(Note::DoubtfulSpaces);
}

/// The end of a link in prose, if it may be the start of what follows: "a.Then", "a,and more", "a...or".
std::string_view wordsRunInto(std::string_view link, std::string_view behind)
{
    static constexpr ByteSet kCloses(")]}<>\"'|");
    static constexpr ByteSet kEndsSentence(".!?");
    if (!behind.empty() && kCloses.has(behind.front())) {
        return {};
    }
    const auto wordStart =
        std::ranges::find_if_not(std::views::reverse(link), [](char byte) { return kLetters.has(byte); });
    const std::string_view before(link.begin(), wordStart.base());
    const std::string_view word = link.substr(before.size());
    const bool opensSentence = word.size() > 1 && !kLowerCase.has(word.front()) && kLowerCase.covers(word.substr(1));
    const bool runsOn =
        (opensSentence && kEndsSentence.anyIn(lastBytes(before, 1))) ||
        (!word.empty() && (before.ends_with("...") || (before.ends_with(',') && behind.starts_with(' '))));
    return runsOn ? lastBytes(link, word.size() + 1) : std::string_view();
}

/// Whether the sentence would lose words, or a tag its parameter's name, with the end of the link.
bool mayCutIntoText(const SourceRow& row, const Outcome& outcome, const Part& part)
{
    if (row.origin != Origin::Prose || row.span.empty()) {
        return false;
    }
    const std::string_view behind = part.text.view.substr(offsetIn(part.text.view, row.span) + row.span.size());
    const bool awaitsValue = row.text.ends_with('=') && behind.starts_with('{');
    const bool lostLastPiece = !outcome.pieces.empty() && outcome.pieces.back().isRemoved();
    return (awaitsValue && (lostLastPiece || !outcome.cleaned.ends_with('='))) ||
           !outcome.cleaned.ends_with(wordsRunInto(row.text, behind));
}

} // namespace

bool mayTakeTextAlong(const SourceRow& row, const Outcome& outcome, const Part& part)
{
    return mayHoldNote(row) || mayCutIntoText(row, outcome, part);
}

} // namespace linkrinse
