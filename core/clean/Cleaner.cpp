#include "core/clean/Cleaner.h"

#include "core/base/Hash.h"
#include "core/base/Limits.h"
#include "core/clean/Redirect.h"

#include <ranges>

namespace linkrinse {
namespace {

/// Only imported rules that feed on their own results ever take more than two.
constexpr int kMostRounds = 16;

bool holdsAddress(std::string_view path)
{
    for (std::size_t colon = path.find(':'); colon != npos; colon = path.find(':', colon + 1)) {
        const std::string_view before = path.substr(0, colon);
        if (path.substr(colon).starts_with("://") && (endsAnyCase(before, "http") || endsAnyCase(before, "https"))) {
            return true;
        }
    }
    return false;
}

/// Whether any part that stays in the link has an escape that was not typed.
bool keepsNewEscapes(const Outcome& outcome)
{
    const auto isNew = [&outcome](std::string_view part) {
        return part.contains('%') && !outcome.typed.contains(part);
    };
    const Url& url = outcome.after;
    // A few are enough to tell, and each takes a search.
    constexpr std::size_t kMostSearched = 64;
    return isNew(url.credentials) || isNew(url.path) || isNew(url.fragment) || outcome.pieces.size() > kMostSearched ||
           std::ranges::any_of(outcome.pieces,
                               [&](const Piece& piece) { return !piece.isRemoved() && isNew(piece.text); });
}

/// What was done to a part that has gone since is nothing that the user needs to read.
void dropNotesOnRemovedParts(Outcome& outcome)
{
    Notes& notes = outcome.notes;
    if (notes.has(Note::Escaped) && !keepsNewEscapes(outcome)) {
        notes.remove(Note::Escaped);
    }
    if ((notes.has(Note::Spaces) || notes.has(Note::DoubtfulSpaces)) && !outcome.cleaned.contains('%')) {
        notes.remove(Note::Spaces);
        notes.remove(Note::DoubtfulSpaces);
    }
    if (notes.has(Note::AmpersandRepaired) && outcome.removedCount != 0 && !outcome.after.query.contains('&')) {
        notes.remove(Note::AmpersandRepaired);
    }
    if (notes.has(Note::PathShortened)) {
        notes.remove(Note::DotsResolved);
    }
}

} // namespace

Cleaner::Cleaner(const Policy& policy, int round)
    : m_policy(policy), m_settings(policy.settings()), m_matcher(policy.ruleSets()), m_names(policy),
      m_unwrapper(policy, m_matcher, m_names), m_filter(policy, m_matcher, m_names), m_tidier(policy), m_round(round)
{
}

const Outcome& Cleaner::clean(const Candidate& candidate)
{
    Outcome& outcome = m_outcome;
    outcome.reset();
    outcome.problem = m_reader.read(candidate, m_settings.assumeHttps);
    outcome.typed = m_reader.text();
    if (outcome.problem != Problem::None) {
        return outcome.problem == Problem::OtherScheme ? cleanOtherScheme() : outcome;
    }
    outcome.notes = m_reader.notes();
    outcome.before = m_reader.url();
    const Rule* leftWrapped = m_unwrapper.unwrap(outcome);
    // Unwrapping drops the notes on the wrapper, but these are on the line.
    for (const Note note : {Note::TextLeftOut, Note::DoubtfulSpaces}) {
        outcome.notes.addIf(m_reader.notes().has(note), note);
    }
    outcome.after = outcome.before;
    if (!outcome.after.credentials.empty() && !m_settings.keepCredentials) {
        outcome.after.credentials = {};
        outcome.notes.add(Note::CredentialsRemoved);
    }
    outcome.notes.addIf(m_matcher.firstThat(&Rule::opaque) != nullptr, Note::Opaque);

    const bool isSigned = m_filter.judgeQuery(outcome);
    if (m_settings.protect) {
        protect(leftWrapped, isSigned);
    }
    if (!outcome.isProtected) {
        removeTrackers();
        outcome.notes.add(m_tidier.apply(outcome.after, {m_settings.sortParameters, m_settings.removeFragment,
                                                         m_settings.removeTrailingSlash, m_settings.removeWww}));
    }
    m_cleaned.clear();
    outcome.after.appendTo(m_cleaned);
    outcome.cleaned = m_cleaned.view();

    if (outcome.cleaned.size() > kMaxLinkBytes) {
        outcome.reset();
        outcome.problem = Problem::TooLong;
    } else if (m_matcher.isNearRules() && m_round < kMostRounds && !deleteText() && mayCleanFurther(leftWrapped)) {
        if (const Outcome& next = cleanAgain(outcome.cleaned);
            next.problem == Problem::None && next.cleaned != outcome.cleaned) {
            adopt(next, nullptr);
        }
    }
    constexpr Notes kOnParts{Note::Escaped, Note::Spaces, Note::DoubtfulSpaces, Note::AmpersandRepaired,
                             Note::DotsResolved};
    constexpr Notes kRemovals{Note::FragmentRemoved, Note::TrackingFragment, Note::PathShortened,
                              Note::CredentialsRemoved};
    if (outcome.notes.hasAnyOf(kOnParts) && (outcome.removedCount != 0 || outcome.notes.hasAnyOf(kRemovals))) {
        dropNotesOnRemovedParts(outcome);
    }
    return outcome;
}

/// A suspended tab is no web link, but it holds one.
const Outcome& Cleaner::cleanOtherScheme()
{
    Outcome& outcome = m_outcome;
    const Rule* wrapper =
        m_settings.unwrap ? openOtherScheme(*m_policy.ruleSets().front(), outcome.typed, m_cleaned) : nullptr;
    if (wrapper == nullptr) {
        return outcome;
    }
    if (const Outcome& inner = cleanAgain(m_cleaned.view()); inner.problem == Problem::None) {
        const std::string_view typed = outcome.typed;
        outcome = inner;
        outcome.typed = typed;
        outcome.wrappers.insert(outcome.wrappers.begin(), wrapper);
        outcome.notes.add(Note::Unwrapped);
        outcome.notes.addIf(m_reader.notes().has(Note::TextLeftOut), Note::TextLeftOut);
    }
    return outcome;
}

void Cleaner::protect(const Rule* leftWrapped, bool isSigned)
{
    Outcome& outcome = m_outcome;
    outcome.protection = leftWrapped != nullptr ? leftWrapped : m_matcher.firstThat(&Rule::protectsLink);
    if (outcome.protection != nullptr) {
        outcome.notes.add(leftWrapped != nullptr ? Note::LeftWrapped : Note::ListedSite);
    } else if (isSigned) {
        outcome.notes.add(Note::Signed);
    } else if (holdsAddress(outcome.before.path)) {
        outcome.notes.add(Note::HoldsAddress);
    } else {
        return;
    }
    outcome.isProtected = true;
    // Anew, as a session id that was to go may have been cut off at a semicolon.
    outcome.pieces.clear();
    for (const std::string_view text : PiecesOf(outcome.before.query)) {
        if (!text.empty()) {
            outcome.pieces.push_back(pieceOf(text, Verdict::KeptWithLink));
        }
    }
}

void Cleaner::removeTrackers()
{
    m_filter.filterQuery(m_outcome);
    if (!m_policy.filtersByRules()) {
        return;
    }
    if (m_settings.siteRules) {
        shortenPath();
    }
    if (m_outcome.after.path.contains(';')) {
        m_filter.filterPath(m_outcome);
    }
    if (m_settings.siteRules && !m_outcome.after.fragment.empty()) {
        filterFragment();
    }
    m_outcome.removedCount += static_cast<std::uint32_t>(m_outcome.removedElsewhere.size());
}

void Cleaner::shortenPath()
{
    std::string_view& path = m_outcome.after.path;
    for (const RuleMatcher::Match& match : m_matcher.matches()) {
        const std::optional<Shortening>& shortening = match.rule->shortening;
        if (const std::string_view id = shortening ? shortening->idIn(path) : std::string_view(); !id.empty()) {
            m_path.assign(shortening->prefix);
            m_path.append(id);
            if (m_path.view() != path) {
                path = m_path.view();
                m_outcome.notes.add(Note::PathShortened);
                m_outcome.rewrite = match.rule;
            }
            return;
        }
    }
}

void Cleaner::filterFragment()
{
    Outcome& outcome = m_outcome;
    const Url whole = outcome.after;
    const std::size_t removedBefore = outcome.removedElsewhere.size();
    m_filter.filterFragment(outcome);
    const Rule* tracker = ruleAgainstFragment(outcome.after);
    if (tracker == nullptr && outcome.removedElsewhere.size() == removedBefore) {
        return;
    }
    if (m_settings.protect && m_tidier.isFragmentListed(whole)) {
        outcome.after = whole;
        outcome.removedElsewhere.resize(removedBefore);
        outcome.notes.add(Note::FragmentKept);
    } else if (tracker != nullptr) {
        outcome.after.fragment = {};
        outcome.notes.add(Note::TrackingFragment);
        outcome.rewrite = tracker;
    }
}

const Rule* Cleaner::ruleAgainstFragment(const Url& url)
{
    m_changedLink.reset(url);
    for (const Rule* rule : m_policy.ruleSets().front()->fragmentRemovals()) {
        if (rule->trackingFragment->fits(url.fragment) && rule->appliesTo(m_changedLink)) {
            return rule;
        }
    }
    return nullptr;
}

bool Cleaner::deleteText()
{
    if (m_outcome.isProtected || !m_policy.filtersByRules()) {
        return false;
    }
    for (RuleMatcher::Match& match : m_matcher.matches()) {
        for (const Regex& deletion : match.rule->deletions) {
            m_afterDeletion = m_outcome.cleaned;
            if (!deletion.deleteAllIn(m_afterDeletion) || match.isExcluded(m_matcher.link())) {
                continue;
            }
            if (const Outcome& next = cleanAgain(m_afterDeletion); sparesWhatMustStay(next)) {
                m_outcome.rewrite = match.rule;
                m_outcome.notes.add(Note::TextDeleted);
                adopt(next, match.rule);
                return true;
            }
        }
    }
    return false;
}

/// An imported rule may not break the link, change its host, or beat the keep list or Protect.
bool Cleaner::sparesWhatMustStay(const Outcome& next) const
{
    const Url& url = m_outcome.after;
    const auto mustStay = [](const Piece& piece) {
        return piece.verdict == Verdict::KeptByList || piece.verdict == Verdict::KeptByException;
    };
    const auto bytesThatMustStay = [&](const Outcome& outcome) {
        std::size_t bytes = 0;
        for (const Piece& piece : outcome.pieces) {
            bytes += mustStay(piece) ? piece.text.size() : 0;
        }
        return bytes;
    };
    return next.problem == Problem::None && next.after.host == url.host &&
           bytesThatMustStay(next) == bytesThatMustStay(m_outcome) &&
           (next.after.fragment == url.fragment || !Tidier(m_policy).namesPage(url));
}

bool Cleaner::mayCleanFurther(const Rule* leftWrapped)
{
    const Outcome& outcome = m_outcome;
    // What held something back may have gone with the change.
    const bool heldBack =
        leftWrapped != nullptr || outcome.notes.has(Note::NameProtected) || outcome.notes.has(Note::FragmentKept);
    return outcome.cleaned != outcome.typed && (heldBack || m_matcher.mayGainMatches(outcome.after));
}

const Outcome& Cleaner::cleanAgain(std::string_view text)
{
    if (!m_next) {
        m_next.reset(new Cleaner(m_policy, m_round + 1));
    }
    return m_next->clean({text, Origin::Cell, nullptr});
}

void Cleaner::adopt(const Outcome& next, const Rule* deletion)
{
    Outcome& outcome = m_outcome;
    if (!next.wrappers.empty()) {
        outcome.wrappers.append_range(next.wrappers);
        outcome.target = next.target;
        outcome.before = next.before;
        outcome.pieces = next.pieces;
        outcome.removedElsewhere.clear();
    } else {
        // Sorting may have moved the pieces, but it never reorders those of one name.
        TextMap<std::string_view, std::vector<const Piece*>> later;
        for (const Piece& piece : std::views::reverse(next.pieces)) {
            later[piece.name()].push_back(&piece);
        }
        for (Piece& piece : outcome.pieces) {
            if (piece.isRemoved()) {
                continue;
            }
            if (std::vector<const Piece*>& twins = later[piece.name()]; twins.empty()) {
                piece = {piece.text, piece.nameLength, Verdict::ByRule, nullptr, deletion};
            } else {
                piece = {piece.text, piece.nameLength, twins.back()->verdict, twins.back()->entry, twins.back()->rule};
                twins.pop_back();
            }
        }
    }
    outcome.removedElsewhere.append_range(next.removedElsewhere);
    outcome.removedCount = 0;
    outcome.forEachRemoved([&outcome](const Piece&) { ++outcome.removedCount; });
    outcome.notes.add(next.notes);
    outcome.after = next.after;
    outcome.cleaned = next.cleaned;
    outcome.isProtected = next.isProtected;
    outcome.protection = next.protection != nullptr ? next.protection : outcome.protection;
    outcome.rewrite = outcome.rewrite != nullptr ? outcome.rewrite : next.rewrite;
}

} // namespace linkrinse
