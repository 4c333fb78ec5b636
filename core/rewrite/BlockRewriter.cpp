#include "core/rewrite/BlockRewriter.h"

#include "core/base/Hash.h"
#include "core/markup/DocumentLinks.h"
#include "core/rewrite/Neighbours.h"
#include "core/scan/ProseScanner.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

std::uint32_t linkHash(std::string_view cleaned)
{
    return static_cast<std::uint32_t>(hashOf(cleaned));
}

/// The text that is shown for a link, where the reader passes over it: in <a>…</a>, in […](link) and
/// behind a tab or a bar.
std::string_view labelOf(const SourceRow& row, const Part& part)
{
    constexpr std::size_t kLongestLabel = 8192;
    if (part.shape == Shape::Links) {
        return linkOfRecord(row.record).label;
    }
    if (row.origin == Origin::Prose) {
        std::string_view before = part.text.view.substr(0, offsetIn(part.text.view, row.span));
        if (!before.ends_with("](")) {
            return {};
        }
        before = lastBytes(before.substr(0, before.size() - 2), kLongestLabel);
        return before.substr(before.find_last_of("[\r\n") + 1);
    }
    return row.origin == Origin::Plain ? std::string_view() : row.span.substr(findLabel(row.span));
}

/// A DOI's link takes the place of its "doi:" too.
std::string_view replacedSpanOf(const SourceRow& row, const Outcome& outcome)
{
    const std::string_view span = spanOfLink(row);
    if (span.empty() || !outcome.notes.has(Note::Doi) || row.origin == Origin::Prose) {
        return span;
    }
    return {std::min(span.data(), linkOfLine(row.span).data()), span.data() + span.size()};
}

const std::string* mendedText(const Block& block, std::uint32_t ordinal)
{
    return block.edits && block.edits->mended.contains(ordinal) ? &block.edits->mended.at(ordinal) : nullptr;
}

} // namespace

RewriteCounts& RewriteCounts::operator+=(const RewriteCounts& later)
{
    rows += later.rows;
    replaced += later.replaced;
    dropped += later.dropped;
    left += later.left;
    undropped += later.undropped;
    return *this;
}

BlockRewriter::BlockRewriter(const Part& part, const Policy& policy, bool isList)
    : m_part(part), m_policy(policy), m_isList(isList), m_entries(entriesOf(part)), m_cleaner(policy),
      m_labelCleaner(policy), m_speller(part, policy)
{
}

void BlockRewriter::rewrite(const Block& block, std::span<const Row> cleaned)
{
    m_edits.clear();
    m_texts.clear();
    m_hashes.clear();
    m_counts = {};
    Block unedited = block;
    unedited.edits = nullptr;
    const Rows rows = m_scanner.scan(unedited);
    auto next = cleaned.begin();
    for (std::uint32_t first = 0, end = 0; first < rows.size(); first = end) {
        std::size_t unwanted = 0;
        for (; end < rows.size() && rows[end].line == rows[first].line; ++end) {
            const bool isDeleted = block.edits && block.edits->isDeleted(end);
            const Row* row = isDeleted || next == cleaned.end() ? nullptr : &*next++;
            unwanted += isDeleted || (row != nullptr && row->repeat) ? 1U : 0U;
        }
        if (const Rows line = rows.subspan(first, end - first); unwanted == 0 || !drop(line, block, unwanted)) {
            rewriteLine(line, block, first);
        }
    }
}

bool BlockRewriter::drop(Rows rows, const Block& block, std::size_t unwanted)
{
    const std::string_view entry = unwanted == rows.size() ? entryOf(rows, block, m_entries) : std::string_view();
    if (entry.empty()) {
        m_counts.undropped.add(m_part, rows.front().line);
        m_counts.undropped.count += unwanted - 1;
        return false;
    }
    addEdit(entry, {});
    m_counts.dropped += rows.size();
    m_counts.rows.rows += rows.size();
    return true;
}

/// A link can change how its neighbours are read. Where the line does not read back, the link at the
/// first difference is spared and the others are tried again. All are spared after a few tries, or where
/// another rewriting would change the new line.
void BlockRewriter::rewriteLine(Rows rows, const Block& block, std::uint32_t firstOrdinal)
{
    constexpr std::size_t kMostTries = 16;
    const std::size_t firstEdit = m_edits.size();
    const std::size_t firstHash = m_hashes.size();
    const std::uint64_t leftBefore = m_counts.left.count;
    m_spared.clear();
    for (bool sparesAll = false;;) {
        m_replaced.clear();
        m_isHarmless = true;
        for (std::uint32_t index = 0; index < rows.size(); ++index) {
            const bool isSpared = sparesAll || std::ranges::contains(m_spared, index);
            const std::size_t hash = m_hashes.size() - firstHash;
            if (rewriteRow(rows[index], mendedText(block, firstOrdinal + index), isSpared)) {
                m_replaced.push_back({index, hash});
            }
        }
        const bool isSure =
            m_replaced.empty() || m_part.shape == Shape::Links || (m_isHarmless && m_counts.left.count == leftBefore);
        const std::size_t difference = isSure ? npos : findDifference(rows, block, firstEdit, firstHash);
        if (isSure || (difference == npos && isNewLineSettled(rows.front().line))) {
            m_counts.replaced += m_replaced.size();
            return;
        }
        const auto behind = std::ranges::upper_bound(m_replaced, difference, {}, &Replaced::hash);
        m_spared.push_back((behind == m_replaced.begin() ? behind : std::prev(behind))->row);
        sparesAll = difference == npos || m_spared.size() == kMostTries;
        m_edits.resize(firstEdit);
        m_hashes.resize(firstHash);
        m_counts.left.count = leftBefore;
    }
}

bool BlockRewriter::rewriteRow(const SourceRow& row, const std::string* mended, bool isSpared)
{
    Spot spot{.candidate = candidateOf(row, m_part), .escaping = row.escaping};
    const Outcome& outcome =
        m_cleaner.clean(mended != nullptr ? Candidate{*mended, Origin::Cell, spot.candidate.base} : spot.candidate);
    if (m_spared.empty()) {
        m_counts.rows.add(outcome, m_part, row.line);
    }
    const bool isListed = m_isList && m_part.shape != Shape::Links && row.origin != Origin::Prose;
    const bool isDue =
        mended != nullptr || hasLostSomething(outcome) ||
        (isListed && outcome.cleaned != row.text && !outcome.notes.hasAnyOf({Note::Resolved, Note::Refanged}));
    if (mended == nullptr && (outcome.problem != Problem::None || !isDue)) {
        if (outcome.problem == Problem::None) {
            m_hashes.push_back(linkHash(outcome.cleaned));
        }
        return false;
    }
    const bool mayLoseText = mended == nullptr && mayTakeTextAlong(row, outcome, m_part);
    const bool isReplaceable = outcome.problem == Problem::None && !isSpared && !mayLoseText;
    spot.span = isReplaceable ? replacedSpanOf(row, outcome) : std::string_view();
    const std::optional<LinkSpeller::Spelling> spelling = m_speller.spell(spot, outcome, isListed);
    if (!spelling) {
        m_counts.left.add(m_part, row.line);
        addHashes({&row, 1}, m_hashes);
        return false;
    }
    m_hashes.push_back(linkHash(spelling->cleaned));
    if (spelling->written == spot.span) {
        return false;
    }
    m_isHarmless = m_isHarmless && spelling->isHarmless;
    addEdit(spot.span, spelling->written);
    rewriteLabel(row, spot.span, outcome.cleaned);
    return true;
}

void BlockRewriter::rewriteLabel(const SourceRow& row, std::string_view oldLink, std::string_view cleaned)
{
    const std::string_view label = trimBlanks(labelOf(row, m_part));
    if (!label.contains('.')) {
        return;
    }
    const auto replace = [&](std::string_view span, std::string_view text) {
        const Spot spot{span, {text, Origin::Prose}, row.escaping == Escaping::None ? Escaping::Prose : row.escaping};
        const Outcome& outcome = m_labelCleaner.clean(spot.candidate);
        if (withoutScheme(outcome.cleaned) != withoutScheme(cleaned) ||
            !(span == oldLink || hasLostSomething(outcome))) {
            return false;
        }
        m_isHarmless = false;
        if (const auto spelling = m_speller.spell(spot, outcome, false)) {
            addEdit(span, spelling->written);
        } else {
            m_counts.left.add(m_part, row.line);
        }
        return true;
    };
    const std::string whole = withoutBreakHints(label);
    if (!kBlank.anyIn(whole) && replace(label, whole)) {
        return;
    }
    ProseScanner scanner(label);
    for (std::string_view link = scanner.next(); !link.empty(); link = scanner.next()) {
        replace(link, link);
    }
}

void BlockRewriter::addEdit(std::string_view old, std::string_view text)
{
    m_edits.push_back({old, m_texts.size(), text.size()});
    m_texts.append(text);
}

/// Which of the line's links is the first to be read as another; npos if none is.
std::size_t BlockRewriter::findDifference(Rows rows, const Block& block, std::size_t firstEdit, std::size_t firstHash)
{
    // A label may stand before its link, and be a row of its own too.
    const auto startOf = [](const Edit& edit) { return edit.old.data(); };
    const auto first = m_edits.begin() + static_cast<std::ptrdiff_t>(firstEdit);
    std::ranges::stable_sort(first, m_edits.end(), {}, startOf);
    const auto startAlike = [](const Edit& one, const Edit& other) { return one.old.data() == other.old.data(); };
    m_edits.erase(std::unique(first, m_edits.end(), startAlike), m_edits.end());

    std::string_view rest = linesOf(rows, block);
    m_line.clear();
    for (const Edit& edit : std::span(m_edits).subspan(firstEdit)) {
        if (edit.old.data() < rest.data() || offsetIn(rest, edit.old) + edit.old.size() > rest.size()) {
            return 0;
        }
        m_line.append(rest.substr(0, offsetIn(rest, edit.old)));
        m_line.append(textOf(edit));
        rest.remove_prefix(offsetIn(rest, edit.old) + edit.old.size());
    }
    m_line.append(rest);
    m_readBack.clear();
    addHashes(m_rescanner.scan({&m_part, m_line.view(), rows.front().line}), m_readBack);
    const auto expected = std::span(m_hashes).subspan(firstHash);
    const auto [found, wanted] = std::ranges::mismatch(m_readBack, expected);
    return found == m_readBack.end() && wanted == expected.end() ? npos
                                                                 : static_cast<std::size_t>(found - m_readBack.begin());
}

bool BlockRewriter::isNewLineSettled(std::uint64_t line)
{
    if (m_isTrial) {
        return true;
    }
    if (!m_trial) {
        m_trialPart = m_part;
        m_trial = std::make_unique<BlockRewriter>(m_trialPart, m_policy, m_isList);
        m_trial->m_isTrial = true;
    }
    m_trialPart.text = {m_line.view()};
    m_trial->rewrite({&m_trialPart, m_line.view(), line}, {});
    return m_trial->edits().empty();
}

void BlockRewriter::addHashes(Rows rows, LinkHashes& hashes)
{
    for (const SourceRow& row : rows) {
        if (const Outcome& outcome = m_cleaner.clean(candidateOf(row, m_part)); outcome.problem == Problem::None) {
            hashes.push_back(linkHash(outcome.cleaned));
        }
    }
}

} // namespace linkrinse
