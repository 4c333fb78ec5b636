#include "core/clean/ParameterFilter.h"

namespace linkrinse {
namespace {

bool isListOfPieces(std::string_view text)
{
    return !text.empty() && !text.starts_with('/') && !text.starts_with('!') &&
           std::ranges::all_of(PiecesOf(text), [](std::string_view piece) { return piece.contains('='); });
}

} // namespace

ParameterFilter::ParameterFilter(const Policy& policy, RuleMatcher& matcher, NameMemo& names)
    : m_settings(policy.settings()), m_filtersByRules(policy.filtersByRules()), m_matcher(matcher), m_names(names)
{
    std::ranges::copy_if(policy.ruleSets(), std::back_inserter(m_pieceSearchers),
                         [](const RuleSet* set) { return !set->pieceRemovals().empty(); });
}

bool ParameterFilter::judgeQuery(Outcome& outcome)
{
    SignatureHints hints;
    std::string_view query = outcome.before.query;
    m_sawEmptyPiece = query.ends_with('&');
    // With no rule in play and no look at values, most names always get the same verdict.
    const bool byNameAlone = m_matcher.matches().empty() && !m_settings.dropEmpty && m_pieceSearchers.empty();
    // Not PiecesOf: a piece may turn out to end early, at a semicolon.
    while (!query.empty()) {
        const std::string_view text = takeUntil(query, '&');
        if (text.empty()) {
            m_sawEmptyPiece = true;
            continue;
        }
        Piece piece = pieceOf(text);
        NameFacts& facts = m_names.factsOf(piece.name());
        hints.add(facts.hints);
        if (byNameAlone && facts.usual) {
            piece.verdict = facts.usual->verdict;
            piece.entry = facts.usual->entry;
        } else {
            judge(piece, facts, false);
            if (byNameAlone && facts.holdsOnEverySite()) {
                facts.usual = {piece.verdict, piece.entry};
            }
        }
        // Some forums write ?PHPSESSID=1a2b;topic=12, where the semicolon separates.
        if (const std::size_t end = facts.isSession && piece.isRemoved() ? text.find(';', piece.nameLength) : npos;
            end != npos) {
            piece.text = text.substr(0, end);
            query =
                withoutAmpersandEscapes(outcome.before.query.substr(offsetIn(outcome.before.query, text) + end + 1));
        }
        outcome.pieces.push_back(piece);
    }
    return hints.meanSigned();
}

void ParameterFilter::judge(Piece& piece, NameFacts& facts, bool outsideQuery)
{
    piece.verdict = verdictFor(piece, facts, outsideQuery);
    for (const Rule* protection : facts.protections) {
        if (piece.isRemoved() && protection->appliesTo(m_matcher.link())) {
            piece.verdict = Verdict::KeptByException;
            piece.rule = protection;
        }
    }
}

Verdict ParameterFilter::verdictFor(Piece& piece, NameFacts& facts, bool outsideQuery)
{
    const std::string_view host = m_matcher.link().url().host;
    const bool droppedAsEmpty = m_settings.dropEmpty && !outsideQuery && piece.value().empty();
    if (m_settings.queryMode == QueryMode::Drop) {
        return Verdict::AllDropped;
    }
    if (m_settings.queryMode == QueryMode::Keep) {
        return droppedAsEmpty ? Verdict::Empty : Verdict::Kept;
    }
    piece.entry = facts.keep.on(host);
    if (piece.entry != nullptr) {
        return droppedAsEmpty && m_settings.queryMode == QueryMode::Allow ? Verdict::Empty : Verdict::KeptByList;
    }
    if (m_settings.queryMode == QueryMode::Allow) {
        return Verdict::NotOnKeepList;
    }
    piece.entry = facts.strip.on(host);
    if (piece.entry != nullptr) {
        return Verdict::OnStripList;
    }
    piece.rule = m_filtersByRules && !outsideQuery ? ruleAgainst(piece, facts) : nullptr;
    if (piece.rule != nullptr) {
        return Verdict::ByRule;
    }
    return droppedAsEmpty ? Verdict::Empty : Verdict::Kept;
}

const Rule* ParameterFilter::ruleAgainst(const Piece& piece, NameFacts& facts)
{
    for (RuleMatcher::Match& match : m_matcher.matches()) {
        const Rule& rule = *match.rule;
        if (!rule.isImported() && (!m_settings.siteRules || !rule.redirects.empty())) {
            continue;
        }
        const bool matched =
            rule.removePieces ? rule.removePieces->isFoundIn(withEqualsSign(piece)) : facts.isMatchedBy(match);
        if (matched != rule.inverted && !match.isExcluded(m_matcher.link())) {
            return &rule;
        }
    }
    return ruleForAnyHostAgainst(piece, facts);
}

const Rule* ParameterFilter::ruleForAnyHostAgainst(const Piece& piece, const NameFacts& facts)
{
    const auto holds = [this](const Rule* rule) {
        if (rule->appliesTo(m_matcher.link())) {
            return true;
        }
        m_matcher.noteNearMiss();
        return false;
    };
    if (const auto rule = std::ranges::find_if(facts.removals, holds); rule != facts.removals.end()) {
        return *rule;
    }
    for (const RuleSet* set : m_pieceSearchers) {
        set->searchPiece(withEqualsSign(piece), m_found);
        std::ranges::sort(m_found);
        for (const int position : m_found) {
            if (const Rule* rule = set->pieceRemovals()[static_cast<std::size_t>(position)]; holds(rule)) {
                return rule;
            }
        }
    }
    return nullptr;
}

std::string_view ParameterFilter::withEqualsSign(const Piece& piece)
{
    if (piece.nameLength != piece.text.size()) {
        return piece.text;
    }
    m_piece.assign(piece.text);
    m_piece.append('=');
    return m_piece.view();
}

void ParameterFilter::filterQuery(Outcome& outcome)
{
    std::uint32_t removed = 0;
    bool excepted = false;
    for (const Piece& piece : outcome.pieces) {
        removed += piece.isRemoved() ? 1U : 0U;
        excepted |= piece.verdict == Verdict::KeptByException;
    }
    outcome.removedCount = removed;
    outcome.notes.addIf(excepted, Note::NameProtected);
    outcome.notes.addIf(m_sawEmptyPiece, Note::EmptyDropped);
    if (removed == 0 && !m_sawEmptyPiece) {
        return;
    }
    // Kept pieces that stand side by side, as they mostly do, need no copy.
    std::string_view kept;
    m_query.clear();
    for (const Piece& piece : outcome.pieces) {
        if (piece.isRemoved()) {
            continue;
        }
        if (kept.empty()) {
            kept = piece.text;
        } else if (m_query.empty() && kept.data() + kept.size() + 1 == piece.text.data()) {
            kept = {kept.data(), kept.size() + 1 + piece.text.size()};
        } else {
            m_query.append(m_query.empty() ? kept : std::string_view());
            m_query.append('&');
            m_query.append(piece.text);
        }
    }
    outcome.after.query = m_query.empty() ? kept : m_query.view();
}

/// Java servers put the session into the path. Any other name there may be what the page is.
void ParameterFilter::filterPath(Outcome& outcome)
{
    static constexpr ByteSet kEndsPiece(";/");
    std::string_view rest = outcome.after.path;
    m_path.assign(takeUntil(rest, ';'));
    const std::size_t removedBefore = outcome.removedElsewhere.size();
    for (bool more = true; more;) {
        more = rest.contains(';');
        const std::string_view text = takeUntil(rest, ';');
        Piece piece = pieceOf(text.substr(0, kEndsPiece.findIn(text)));
        // Without a name before it, or with dots alone, the segment would come to mean something else.
        const std::string_view behind = text.substr(piece.text.size());
        const bool willBeLast = m_settings.removeTrailingSlash && !more && behind.find_first_not_of('/') == npos;
        const bool followsName = !m_path.view().ends_with('/') || behind.empty() || willBeLast;
        const bool followsDots = endsAnyCase(m_path.view(), ".") || endsAnyCase(m_path.view(), "%2e");
        if (equalsAnyCase(piece.name(), "jsessionid") && !piece.text.contains('&') && followsName && !followsDots) {
            judge(piece, m_names.factsOf(piece.name()), true);
        }
        if (piece.isRemoved()) {
            outcome.removedElsewhere.push_back(piece);
        }
        m_path.append(piece.isRemoved() ? "" : ";");
        m_path.append(piece.isRemoved() ? behind : text);
    }
    if (outcome.removedElsewhere.size() != removedBefore) {
        outcome.after.path = m_path.view();
    }
}

void ParameterFilter::filterFragment(Outcome& outcome)
{
    std::string_view ownQuery = outcome.after.fragment;
    const std::size_t removedBefore = outcome.removedElsewhere.size();
    const bool hasQuery = ownQuery.contains('?');
    const std::string_view route = takeUntil(ownQuery, '?');
    m_fragment.clear();
    if (hasQuery) {
        m_fragment.append(route);
        m_fragment.append('?');
        appendFilteredFragment(ownQuery, outcome);
    }
    if (!hasQuery || (m_fragment.size() == route.size() + 1 && outcome.removedElsewhere.size() != removedBefore)) {
        m_fragment.clear();
        if (isListOfPieces(route)) {
            appendFilteredFragment(route, outcome);
        } else {
            m_fragment.append(route);
        }
    }
    if (outcome.removedElsewhere.size() != removedBefore) {
        outcome.after.fragment = m_fragment.view();
    }
}

void ParameterFilter::appendFilteredFragment(std::string_view pieces, Outcome& outcome)
{
    std::string_view separator;
    for (const std::string_view text : PiecesOf(pieces)) {
        Piece piece = pieceOf(text);
        if (!piece.text.empty()) {
            judge(piece, m_names.factsOf(piece.name()), true);
        }
        if (piece.isRemoved()) {
            outcome.removedElsewhere.push_back(piece);
        } else {
            m_fragment.append(std::exchange(separator, "&"));
            m_fragment.append(piece.text);
        }
    }
    m_fragment.append(pieces.ends_with('&') ? separator : "");
}

} // namespace linkrinse
