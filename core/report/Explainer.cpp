#include "core/report/Explainer.h"

#include "core/base/Wording.h"
#include "core/report/Phrases.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"

#include <bit>

namespace linkrinse {
namespace {

std::string whollyDecoded(std::string_view text)
{
    std::string plain(text);
    for (std::size_t layer = 0; layer <= Unwrapper::kMostWrappers; ++layer) {
        plain = decoded(plain);
    }
    return plain;
}

} // namespace

const Outcome& Explainer::outcomeOf(RowIndex row)
{
    if (std::exchange(m_row, row) != row) {
        m_outcome = &m_cleaner.clean(m_result.candidateAt(row));
    }
    return *m_outcome;
}

std::string_view Explainer::originalForReport(RowIndex row)
{
    const Row& gist = m_result.rows[row];
    const std::string_view original = gist.original();
    const bool mayHidePassword = gist.notes().has(Note::Unwrapped) && gist.notes().has(Note::CredentialsRemoved);
    if (!mayHidePassword || !outcomeOf(row).before.credentials.contains(':') ||
        (whollyDecoded(original).contains(whollyDecoded(outcomeOf(row).before.credentials) + '@') &&
         withoutPasswords(original, m_original) != original)) {
        return original;
    }
    // The wrapper has it in a code of its own, where it cannot be starred.
    m_original.assign(
        original.substr(0, kEndsAuthority.findIn(original, std::min(original.size(), original.find('.')))));
    m_original.append("/***");
    return m_original.view();
}

std::string_view Explainer::removedNames(RowIndex row, std::string_view separator)
{
    m_names.clear();
    if (m_result.rows[row].removedCount != 0) {
        outcomeOf(row).forEachRemoved([&](const Piece& piece) {
            m_names.append(m_names.empty() ? std::string_view() : separator);
            // A piece with no name would otherwise go without a word.
            m_names.append(piece.name().empty() ? "=" : decodedForReading(piece.name(), false, m_decoded));
        });
    }
    return m_names.view();
}

std::string_view Explainer::notes(RowIndex row, Notes leftOut)
{
    const Row& gist = m_result.rows[row];
    m_notes.clear();
    if (gist.problem != Problem::None) {
        appendReason(m_notes, gist.problem, outcomeOf(row).typed);
        return m_notes.view();
    }
    if (gist.repeat && m_result.policy->comparesLoosely() && gist.cleaned() != m_result.rows[gist.first].cleaned()) {
        addIgnoredDifferences(row);
    }
    if (gist.repeat && m_result.input->hasSeveralFiles() && &m_result.partOf(gist.first) != &m_result.partOf(row)) {
        addRemark(viewOf(Wording::tr("first seen in %1").arg(m_result.partOf(gist.first).name).toUtf8()));
    }
    for (std::uint64_t bits = gist.notes().bits() & ~leftOut.bits(); bits != 0; bits &= bits - 1) {
        const auto note = static_cast<Note>(std::countr_zero(bits));
        addRemark(phraseFor(note));
        addRulesBehind(note, row);
    }
    return m_notes.view();
}

QString Explainer::status(RowIndex row) const
{
    const Row& gist = m_result.rows[row];
    if (gist.repeat) {
        return Wording::tr("Repeat of %1").arg(m_result.rows[gist.first].line);
    }
    return gist.problem == Problem::None ? Wording::tr("Unique") : Wording::tr("Unusable");
}

QString Explainer::remarks(RowIndex row)
{
    QStringList parts;
    if (const std::string_view names = removedNames(row, ", "); !names.empty()) {
        parts.append(Wording::tr("removed %1").arg(printable(names)));
    }
    if (const std::string_view text = notes(row); !text.empty()) {
        parts.append(printable(text));
    }
    return parts.join("; "_L1);
}

void Explainer::addRemark(std::string_view remark)
{
    m_notes.append(m_notes.empty() ? "" : "; ");
    m_notes.append(remark);
}

void Explainer::addRulesBehind(Note note, RowIndex row)
{
    std::span<const Rule* const> rules;
    if (note == Note::Unwrapped) {
        rules = outcomeOf(row).wrappers;
    } else if (note == Note::LeftWrapped || note == Note::ListedSite) {
        rules = {&outcomeOf(row).protection, 1};
    } else if (note == Note::PathShortened || note == Note::TextDeleted || note == Note::TrackingFragment) {
        rules = {&outcomeOf(row).rewrite, 1};
    }
    std::string_view separator = " (";
    for (const Rule* rule : rules) {
        m_notes.append(std::exchange(separator, ", "));
        m_notes.append(viewOf(nameOf(*rule).toUtf8()));
    }
    m_notes.append(rules.empty() ? "" : ")");
}

void Explainer::addIgnoredDifferences(RowIndex row)
{
    const Outcome& first = m_firstCleaner.clean(m_result.candidateAt(m_result.rows[row].first));
    QStringList differences;
    for (const Switch* option : m_comparison.ignoredDifferences(first, outcomeOf(row))) {
        differences.append(QLatin1StringView(option->flag));
    }
    addRemark(viewOf(Wording::tr("difference ignored: %1").arg(differences.join(", "_L1)).toUtf8()));
}

} // namespace linkrinse
