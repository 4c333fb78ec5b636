#include "core/analysis/RowFilter.h"

#include "core/clean/Cleaner.h"
#include "core/list/RowCells.h"
#include "core/rules/HostPattern.h"
#include "core/suggest/ListScan.h"
#include "core/text/Glob.h"
#include "core/text/Percent.h"
#include "core/text/TextSearch.h"
#include "core/url/Host.h"
#include "core/url/UrlParser.h"

#include <set>

namespace linkrinse {
namespace {

using Kind = FilterTerm::Kind;
using Relation = FilterTerm::Relation;
using Test = std::function<bool(RowIndex)>;

[[noreturn]] void misuse(const QString& message)
{
    throw Failure(Failure::Kind::Usage, Diagnostic{"bad-filter", message});
}

/// A user's glob, in which \* is a star and \\ a backslash. It belongs to one thread.
class Pattern {
public:
    Pattern(std::string_view pattern, bool anyCase) : m_glob(escaped(pattern), anyCase, true), m_anyCase(anyCase) {}

    std::string_view longestLiteral() const { return m_glob.longestLiteral(); }

    bool matches(std::string_view text)
    {
        if (m_anyCase && kNonAscii.anyIn(text)) {
            return m_glob.matches(foldCase(text));
        }
        if (m_anyCase) {
            m_lowered.resize(text.size());
            copyLowered(text, m_lowered.data());
        }
        return m_glob.matches(m_anyCase ? m_lowered : text);
    }

    /// People know a path or a name by its letters, and copy it with its escapes.
    bool matchesEscaped(std::string_view text)
    {
        return matches(text) || (text.contains('%') && matches(decoded(text)));
    }

private:
    static std::string escaped(std::string_view pattern)
    {
        std::string text;
        for (; !pattern.empty(); pattern.remove_prefix(1)) {
            if (pattern.starts_with("\\*") || pattern.starts_with("\\\\")) {
                pattern.remove_prefix(1);
                text += pattern.front() == '*' ? "%2A" : "\\";
            } else {
                text += pattern.front() == '%' ? "%25" : pattern.substr(0, 1);
            }
        }
        return text;
    }

    Glob m_glob;
    bool m_anyCase;
    std::string m_lowered;
};

std::vector<std::string> choicesIn(std::string_view list)
{
    std::vector<std::string> choices;
    while (!list.empty()) {
        if (const std::string_view choice = takeUntil(list, ','); !choice.empty()) {
            choices.push_back(lowered(choice));
        }
    }
    return choices;
}

bool isPage(std::string_view link)
{
    return isOneOf(lowered(extensionOf(link)),
                   {"",     "html", "htm",  "xhtml", "shtml", "phtml", "php", "php3", "php4", "php5",  "asp",
                    "aspx", "jsp",  "jspx", "jsf",   "cfm",   "cfml",  "cgi", "pl",   "do",   "action"});
}

struct Site {
    HostPattern host;
    /// As in ":8080/". Empty for any.
    std::string port;
    std::string path;

    /// People write a site as they would for a search engine: .edu, *.example.com, https://example.com/blog.
    static Site of(std::string_view typed, bool takesSubdomains)
    {
        UrlParser parser;
        const std::string_view rest = typed.substr(ByteSet("/*.").skipIn(typed, webSchemeLength(typed)));
        const bool isAddress = parser.parseAfterScheme(rest, true) == Problem::None;
        const Url& url = parser.url();
        const std::optional<HostPattern> pattern = HostPattern::parse(
            std::string(takesSubdomains ? "" : "=").append(withoutFinalDot(url.host)), HostPattern::Suffixes::Any);
        if (!isAddress || !pattern) {
            misuse(Wording::tr("\"%1\" is no site.").arg(printable(typed)));
        }
        return {*pattern, url.port.empty() ? "" : ':' + std::string(url.port) + '/', std::string(url.path)};
    }

    bool holds(std::string_view link) const
    {
        const std::string_view name = hostOfCleaned(link);
        return host.matches(name) && link.substr(offsetIn(link, name) + name.size()).starts_with(port) &&
               (path == "/" || pathOfCleaned(link).starts_with(path));
    }
};

bool isOfKind(const Row& row, std::string_view kind)
{
    if (kind == "changed") {
        return row.changed;
    }
    if (kind == "page") {
        return row.problem == Problem::None && isPage(row.cleaned());
    }
    return kind == kRowKinds[static_cast<std::size_t>(row.status())];
}

/// What some terms must know of the whole list.
struct ListFacts {
    std::shared_ptr<const ColumnNumbers> numbers;
    /// By the word behind "differs:".
    std::map<std::string, std::vector<RowIndex>> differing;
};

/// The terms as tests of a row. It belongs to one thread.
class RowMatcher {
public:
    RowMatcher(const Result& result, const std::vector<FilterTerm>& terms, const ListFacts& facts)
        : m_result(result), m_facts(facts), m_cleaner(*result.policy), m_cells(result, facts.numbers.get())
    {
        for (const FilterTerm& term : terms) {
            if (!term.isAlternative || m_clauses.empty()) {
                m_clauses.emplace_back();
            }
            m_clauses.back().emplace_back(testFor(term), term.isNegated);
        }
    }

    bool accepts(RowIndex row)
    {
        m_outcome = nullptr;
        m_hasCells = false;
        return std::ranges::all_of(m_clauses, [row](const auto& alternatives) {
            return std::ranges::any_of(alternatives,
                                       [row](const auto& test) { return test.first(row) != test.second; });
        });
    }

    std::vector<RowIndex> accepted;

private:
    Test testFor(const FilterTerm& term)
    {
        if (term.subject.empty() && term.kind != Kind::Text && term.kind != Kind::Parameter) {
            misuse(Wording::tr("Something must follow %1").arg(printable(filterText({term}).remove("\"\""_L1))));
        }
        switch (term.kind) {
        case Kind::Site:
        case Kind::Host:
            return hostTest(term);
        case Kind::Path:
            return linkTest([pattern = Pattern(
                                 (term.subject[0] == '/' || term.subject[0] == '*' ? "" : "/") + term.subject, false)](
                                std::string_view link) mutable { return pattern.matchesEscaped(pathOfCleaned(link)); });
        case Kind::Extension:
            return linkTest([choices = choicesIn(term.subject)](std::string_view link) {
                return std::ranges::any_of(choices, [extension = extensionOf(link)](std::string_view choice) {
                    return equalsAnyCase(extension, choice.substr(choice.rfind('.') + 1));
                });
            });
        case Kind::Parameter:
            return parameterTest(term);
        case Kind::Is:
            return kindTest(term);
        case Kind::Differs:
            return [this, &links = m_facts.differing.at(term.subject)](RowIndex row) {
                return std::ranges::binary_search(links, m_result.firstOf(row));
            };
        case Kind::File:
            return fileTest(term);
        case Kind::Column:
            return columnTest(term);
        case Kind::Text:
            break;
        }
        return [this, search = std::make_shared<TextSearch>(toQString(term.subject))](RowIndex index) {
            const Row& row = m_result.rows[index];
            return search->isIn(row.original()) || (row.cleanedText != row.originalText && search->isIn(row.cleaned()));
        };
    }

    template <class Holds>
    Test linkTest(Holds holds) const
    {
        return [this, holds = std::move(holds)](RowIndex index) mutable {
            const Row& row = m_result.rows[index];
            return row.problem == Problem::None && holds(row.cleaned());
        };
    }

    Test hostTest(const FilterTerm& term) const
    {
        std::vector<Site> sites;
        for (std::string_view list = term.subject; !list.empty();) {
            sites.push_back(Site::of(takeUntil(list, ','), term.kind == Kind::Site));
        }
        return linkTest([sites](std::string_view link) {
            return std::ranges::any_of(sites, [link](const Site& site) { return site.holds(link); });
        });
    }

    Test kindTest(const FilterTerm& term) const
    {
        const std::vector<std::string> kinds = choicesIn(term.subject);
        for (const std::string& kind : kinds) {
            if (!std::ranges::contains(kRowKinds, kind)) {
                QStringList known;
                std::ranges::transform(kRowKinds, std::back_inserter(known), toQString);
                misuse(Wording::tr("is: takes one of %1, not \"%2\".").arg(known.join(", "_L1), printable(kind)));
            }
        }
        return [this, kinds](RowIndex row) {
            return std::ranges::any_of(kinds,
                                       [&](std::string_view kind) { return isOfKind(m_result.rows[row], kind); });
        };
    }

    Test fileTest(const FilterTerm& term) const
    {
        std::set<const Part*> parts;
        Pattern pattern(term.subject, true);
        for (const auto& part : m_result.input->parts) {
            if (pattern.matches(viewOf(part->name.toUtf8())) ||
                pattern.matches(viewOf(part->name.section(u'/', -1).toUtf8()))) {
                parts.insert(part.get());
            }
        }
        return [this, parts](RowIndex row) { return parts.contains(&m_result.partOf(row)); };
    }

    Test parameterTest(const FilterTerm& term)
    {
        const Settings& settings = m_result.policy->settings();
        const Pattern names(term.subject, !settings.caseSensitive);
        auto fits = [name = names, value = Pattern(term.relation == Relation::None ? "*" : term.value, false),
                     &settings, scratch = std::make_shared<ByteBuffer>()](const Piece& piece) mutable {
            return name.matchesEscaped(piece.name()) &&
                   (value.matches(piece.value()) ||
                    value.matches(decodedForReading(piece.value(), settings.plusAsSpace, *scratch)));
        };
        return [this, fits,
                search = std::make_shared<TextSearch>(toQString(names.longestLiteral()))](RowIndex index) mutable {
            const Row& row = m_result.rows[index];
            if (row.removedCount == 0 && !row.cleaned().contains('?')) {
                return false;
            }
            // Looking for the name is far quicker than cleaning again.
            const bool showsItsNames =
                row.notes().bits() == 0 && row.original().contains('?') && !row.original().contains('%');
            if (showsItsNames && !search->isIn(row.original())) {
                return false;
            }
            m_outcome = m_outcome != nullptr ? m_outcome : &m_cleaner.clean(m_result.candidateAt(index));
            return std::ranges::any_of(m_outcome->pieces, std::ref(fits)) ||
                   std::ranges::any_of(m_outcome->removedElsewhere, std::ref(fits));
        };
    }

    Test columnTest(const FilterTerm& term)
    {
        const QString label = toQString(term.subject);
        Pattern pattern(term.value, true);
        if (term.relation == Relation::Matches && !m_result.columns.find(label) && m_result.columns.namesLinks(label)) {
            return [this, pattern](RowIndex row) mutable { return pattern.matches(m_result.rows[row].original()); };
        }
        const std::size_t column = m_result.columns.require(label);
        if (term.relation == Relation::Matches) {
            return [this, column, pattern](RowIndex row) mutable {
                return cellsOf(row).has(column) && pattern.matches(trimPadding(m_cells.text(column)));
            };
        }
        const std::optional<Number> byPoint = readNumber(term.value, DecimalMark::Point);
        const std::optional<Number> byComma = readNumber(term.value, DecimalMark::Comma);
        if (!byPoint && !byComma) {
            misuse(Wording::tr("\"%1\" is no number to compare %2 with.").arg(printable(term.value), printable(label)));
        }
        return [=, this, relation = term.relation](RowIndex row) {
            const std::optional<Number> cell = cellsOf(row).number(column);
            const bool takesComma = !byPoint || (byComma && m_cells.mark(column) == DecimalMark::Comma);
            return cell && compares(*cell, relation, takesComma ? *byComma : *byPoint);
        };
    }

    /// 5 is compared with a percentage as it is shown, and 5% with a fraction as 0.05.
    static bool compares(const Number& cell, Relation relation, const Number& bound)
    {
        const Decimal limit = cell.isPercent ? bound.value : bound.asFraction();
        if (cell.value == limit) {
            return relation == Relation::AtMost || relation == Relation::AtLeast;
        }
        return (cell.value < limit) == (relation == Relation::Less || relation == Relation::AtMost);
    }

    const RowCells& cellsOf(RowIndex row)
    {
        if (!std::exchange(m_hasCells, true)) {
            m_cells.read(row);
        }
        return m_cells;
    }

    const Result& m_result;
    const ListFacts& m_facts;
    Cleaner m_cleaner;
    RowCells m_cells;
    /// One test of each must give another answer than whether it is negated.
    std::vector<std::vector<std::pair<Test, bool>>> m_clauses;
    const Outcome* m_outcome = nullptr;
    bool m_hasCells = false;
};

ListFacts factsFor(const std::vector<FilterTerm>& terms, const Result& result, std::vector<Diagnostic>& warnings,
                   const Work& work)
{
    ListFacts facts;
    std::shared_ptr<const ColumnNumbers>& numbers = facts.numbers;
    std::set<std::size_t> compared;
    for (const FilterTerm& term : terms) {
        if (term.relation > Relation::Matches) {
            compared.insert(result.columns.require(toQString(term.subject)));
        } else if (term.kind == Kind::Differs && !facts.differing.contains(term.subject)) {
            facts.differing[term.subject] = linksThatDifferBy(differenceNamed(toQString(term.subject)), result, work);
        }
    }
    for (const std::size_t column : compared) {
        numbers = ColumnNumbers::of(result, work);
        numbers->requireDecided(column);
        if (const std::optional<RowIndex> row = (*numbers)[column].firstOther) {
            const QString sentence = Wording::tr("%1 is no number, so it is neither greater nor less.");
            Diagnostic& warning = warnings.emplace_back(aboutCell("not-a-number", sentence, result, *row, column));
            warning.cause += u' ' + counted((*numbers)[column].others, Wording::tr("%1 cell is like that."),
                                            Wording::tr("%1 cells are like that."));
        }
    }
    return facts;
}

} // namespace

FoundRows filterRows(const std::shared_ptr<const Result>& result, const std::vector<FilterTerm>& terms,
                     const Work& work)
{
    FoundRows found{{result, nullptr}};
    if (terms.empty()) {
        return found;
    }
    const ListFacts facts = factsFor(terms, *result, found.warnings, work);
    auto indexes = std::make_shared<RowIndexes>();
    indexes->reserve(result->rows.size());
    forEachRangeInOrder<RowMatcher>(
        result->rows.size(), work,
        [](RowMatcher& matcher, std::size_t begin, std::size_t end) {
            matcher.accepted.clear();
            for (auto row = static_cast<RowIndex>(begin); row < end; ++row) {
                if (matcher.accepts(row)) {
                    matcher.accepted.push_back(row);
                }
            }
        },
        [&](RowMatcher& matcher) { indexes->append_range(matcher.accepted); }, *result, terms, facts);
    found.rows.indexes = indexes;
    return found;
}

std::string_view extensionOf(std::string_view link)
{
    constexpr std::size_t kLongest = 8;
    std::string_view name = pathOfCleaned(link);
    name.remove_prefix(name.rfind('/') + 1);
    name = name.substr(0, name.find(';'));
    const std::string_view ending = name.substr(std::min(name.size(), name.rfind('.') + 1));
    // Not the end of /v1.2, /St._Louis or /@jane.example-name.
    const bool isExtension = ending.size() < name.size() && ending.size() <= kLongest && kAlphanumeric.covers(ending) &&
                             kLetters.anyIn(ending);
    return isExtension ? ending : std::string_view();
}

} // namespace linkrinse
