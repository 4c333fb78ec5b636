#include "core/analysis/FilterHelp.h"

#include "core/analysis/RowFilter.h"
#include "core/clean/Cleaner.h"
#include "core/list/RowCells.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

using Kind = FilterTerm::Kind;
using Relation = FilterTerm::Relation;

constexpr std::size_t kLongestOffered = 100;

/// What cannot stand in a text box is escaped, as it is in the link.
std::string patternFor(std::string_view text)
{
    static constexpr ByteSet kControls = ByteSet::range(0, 0x1F);
    ByteBuffer typable;
    appendEncoded(typable, text, isValidUtf8(text) ? kControls : kControls | kNonAscii);
    return literalPattern(typable.view());
}

/// The terms of one kind that fit a row.
class Sampler {
public:
    Sampler(const FilterTerm& start, const Result& result)
        : m_start(start), m_result(result), m_column(result.columns.find(toQString(start.subject))),
          m_cleaner(*result.policy), m_cells(result)
    {
    }

    std::vector<FilterTerm> termsFor(RowIndex index)
    {
        const Row& row = m_result.rows[index];
        const std::string_view link = row.cleaned();
        if (row.problem != Problem::None || row.original().size() > 20 * kLongestOffered) {
            return {};
        }
        switch (m_start.kind) {
        case Kind::Site:
            return {{Kind::Site, std::string(registrableDomain(hostOfCleaned(link)))}};
        case Kind::Host:
            return {{Kind::Host, std::string(hostOfCleaned(link))}};
        case Kind::Extension:
            return {{Kind::Extension, lowered(extensionOf(link))}};
        case Kind::File:
            return {{Kind::File, literalPattern(viewOf(m_result.partOf(index).name.toUtf8()))}};
        case Kind::Path: {
            const std::size_t end = pathOfCleaned(link).find('/', 1);
            return {{Kind::Path,
                     end == npos ? ""
                                 : literalPattern(withLettersUnescaped(pathOfCleaned(link).substr(0, end + 1))) + '*'}};
        }
        case Kind::Parameter: {
            std::vector<FilterTerm> terms;
            for (const Piece& piece : m_cleaner.clean(m_result.candidateAt(index)).pieces) {
                const bool wantsValue = m_start.relation != Relation::None;
                terms.push_back(
                    parameterTerm(decoded(piece.name()), wantsValue ? std::optional(piece.value()) : std::nullopt));
            }
            return terms;
        }
        default:
            break;
        }
        if (m_start.relation != Relation::Matches || !m_column) {
            return {};
        }
        m_cells.read(index);
        return {cellTerm(m_result.columns.labelOf(*m_column), m_cells.text(*m_column))};
    }

private:
    const FilterTerm& m_start;
    const Result& m_result;
    std::optional<std::size_t> m_column;
    Cleaner m_cleaner;
    RowCells m_cells;
};

/// The commonest first.
QStringList sampledTerms(const FilterTerm& start, const Result& result)
{
    constexpr std::size_t kSampleSize = 1000;
    Sampler sampler(start, result);
    std::map<QString, int> counts;
    for (std::size_t row = 0; row < result.rows.size(); row += 1 + result.rows.size() / kSampleSize) {
        for (const FilterTerm& term : sampler.termsFor(static_cast<RowIndex>(row))) {
            if (!term.subject.empty() && term.subject.size() + term.value.size() <= kLongestOffered) {
                ++counts[filterText({term})];
            }
        }
    }
    QStringList terms;
    for (const auto& entry : counts) {
        terms.append(entry.first);
    }
    std::ranges::stable_sort(
        terms, [&counts](const QString& one, const QString& other) { return counts[one] > counts[other]; });
    return terms;
}

/// Without brackets, only the last word of a label stands before the sign.
QString labelEndingIn(const QString& word, const SourceColumns& columns)
{
    std::optional<std::size_t> found = columns.find(word);
    for (std::size_t column = 0; !found && column < columns.size(); ++column) {
        found =
            columns.labelOf(column).endsWith(QString(u' ' + word), Qt::CaseInsensitive) ? std::optional(column) : found;
    }
    return found ? columns.labelOf(*found) : QString();
}

} // namespace

FilterTerm parameterTerm(std::string_view name, std::optional<std::string_view> value)
{
    return {Kind::Parameter, patternFor(name), value ? Relation::Matches : Relation::None,
            patternFor(value.value_or(""))};
}

FilterTerm cellTerm(const QString& label, std::string_view text)
{
    static constexpr ByteSet kEndsLine(kLineEnds);
    text = trimPadding(text);
    // One kind of content comes with many spellings of its character set.
    const bool isMediaType = text.starts_with("text/") || text.starts_with("application/");
    std::size_t end = std::min(kEndsLine.findIn(text), isMediaType ? text.find(';') : npos);
    end = std::min(end, isValidUtf8(text) ? firstCharacters(text, 1000).size() : kNonAscii.findIn(text));
    return {Kind::Column, label.toStdString(), Relation::Matches,
            literalPattern(text.substr(0, end)) + (isMediaType || end < text.size() ? "*" : "")};
}

QString narrowed(const QString& filter, const FilterTerm& term)
{
    std::vector<FilterTerm> terms = parseFilter(filter);
    if (!std::ranges::contains(terms, term)) {
        terms.push_back(term);
    }
    return filterText(terms);
}

std::optional<Diagnostic> hintOn(const std::vector<FilterTerm>& terms, const Result& result)
{
    static constexpr ByteSet kSigns("=<>");
    for (const FilterTerm& term : terms) {
        const std::string_view word = term.subject;
        const std::size_t sign = kSigns.findIn(word);
        QString hint;
        if (term.kind == Kind::Path && !word.contains('*')) {
            hint = Wording::tr("path: takes the whole path. For all that is in a folder, end it with *.");
        } else if (const QString label = term.kind == Kind::Text && sign < word.size()
                                             ? labelEndingIn(toQString(word.substr(0, sign)), result.columns)
                                             : QString();
                   !label.isEmpty()) {
            hint = Wording::tr("A column's name goes in brackets: [%1]%2")
                       .arg(printable(label), printable(word.substr(sign)));
        } else if (term.kind == Kind::Text && terms.size() > 1 &&
                   (isOneOf(lowered(word), {"and", "or", "not"}) || word.starts_with('('))) {
            hint =
                Wording::tr(
                    "\"%1\" was looked for as text. All terms must hold, unless OR in capitals joins them; - means not.")
                    .arg(printable(word));
        }
        if (!hint.isEmpty()) {
            return Diagnostic{"filter-hint", hint};
        }
    }
    return std::nullopt;
}

QStringList completionsOf(const QString& term, const Result& result)
{
    constexpr qsizetype kMostOffered = 50;
    const QString sign = term.startsWith(u'-') ? u"-"_s : QString();
    const QString start = term.mid(sign.size());
    const std::vector<FilterTerm> terms = parseFilter(start);
    if (terms.empty()) {
        return {};
    }
    QStringList candidates;
    if (terms.front().kind == Kind::Is) {
        for (const std::string_view kind : kRowKinds) {
            candidates.append(filterText({{Kind::Is, std::string(kind)}}));
        }
    } else if (terms.front().kind == Kind::Differs) {
        for (const QString& name : differenceNames()) {
            candidates.append(filterText({{Kind::Differs, name.toStdString()}}));
        }
    } else if (terms.front().kind != Kind::Text) {
        candidates = sampledTerms(terms.front(), result);
    } else if (start.startsWith(u'[') && start.endsWith(u']')) {
        candidates = sampledTerms(parseFilter(start + u'=').front(), result);
    } else if (start.startsWith(u'[')) {
        for (std::size_t column = 0; column < result.columns.size(); ++column) {
            candidates.append(filterText({{Kind::Column, result.columns.labelOf(column).toStdString()}}));
        }
    } else if (start.size() > 1) {
        candidates = filterKeywords();
    }
    QStringList completions;
    const QString typed = QString(start).remove(u'"');
    for (const QString& candidate : std::as_const(candidates)) {
        if (completions.size() < kMostOffered && candidate != start &&
            QString(candidate).remove(u'"').startsWith(typed, Qt::CaseInsensitive)) {
            completions.append(sign + candidate);
        }
    }
    return completions;
}

} // namespace linkrinse
