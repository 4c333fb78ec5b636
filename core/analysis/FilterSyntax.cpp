#include "core/analysis/FilterSyntax.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

using Kind = FilterTerm::Kind;
using Relation = FilterTerm::Relation;

constexpr std::array<std::pair<std::string_view, Kind>, 8> kKeywords{{{"site:", Kind::Site},
                                                                      {"host:", Kind::Host},
                                                                      {"path:", Kind::Path},
                                                                      {"ext:", Kind::Extension},
                                                                      {"param:", Kind::Parameter},
                                                                      {"is:", Kind::Is},
                                                                      {"differs:", Kind::Differs},
                                                                      {"file:", Kind::File}}};
/// The longer ones first.
constexpr std::array<std::pair<std::string_view, Relation>, 7> kRelations{{{"<=", Relation::AtMost},
                                                                           {">=", Relation::AtLeast},
                                                                           {"=<", Relation::AtMost},
                                                                           {"=>", Relation::AtLeast},
                                                                           {"<", Relation::Less},
                                                                           {">", Relation::Greater},
                                                                           {"=", Relation::Matches}}};
constexpr ByteSet kEndsName = kBlank | ByteSet("=");

class FilterParser {
public:
    explicit FilterParser(std::string_view text) : m_rest(text) {}

    /// Skips blanks, and returns what is left.
    std::string_view rest() { return m_rest = m_rest.substr(kBlank.skipIn(m_rest)); }

    bool takeOr()
    {
        const bool isOr = m_rest.starts_with("OR ") && !trimBlanks(m_rest.substr(2)).empty();
        m_rest.remove_prefix(isOr ? 2 : 0);
        rest();
        return isOr;
    }

    FilterTerm takeTerm()
    {
        FilterTerm term;
        term.isNegated = m_rest.size() > 1 && !kBlank.has(m_rest[1]) && take("-");
        if (takeColumnTerm(term)) {
            return term;
        }
        for (const auto& [keyword, kind] : kKeywords) {
            // file://host/a is a line that people look for.
            if (term.kind == Kind::Text && !startsAnyCase(m_rest, "file://") && take(keyword)) {
                term.kind = kind;
            }
        }
        term.subject = takeWord(term.kind == Kind::Parameter ? kEndsName : kBlank);
        if (term.kind == Kind::Parameter && take("=")) {
            term.relation = Relation::Matches;
            term.value = takeWord(kBlank);
        }
        return term;
    }

private:
    bool take(std::string_view lower)
    {
        const bool isThere = startsAnyCase(m_rest, lower);
        m_rest.remove_prefix(isThere ? lower.size() : 0);
        return isThere;
    }

    /// In quotes, two quotes are one. A quote that is never closed runs to the end.
    std::string takeWord(const ByteSet& ends)
    {
        if (take("“") || take("„")) {
            const std::string_view word = m_rest.substr(0, std::min(m_rest.find("”"), m_rest.find("“")));
            m_rest.remove_prefix(std::min(m_rest.size(), word.size() + std::string_view("”").size()));
            return std::string(word);
        }
        if (!take("\"")) {
            const std::string_view word = m_rest.substr(0, ends.findIn(m_rest));
            m_rest.remove_prefix(word.size());
            return std::string(word);
        }
        std::string word(takeUntil(m_rest, '"'));
        while (take("\"")) {
            word.append("\"").append(takeUntil(m_rest, '"'));
        }
        return word;
    }

    /// The label ends at the bracket that closes the first, so that it may hold brackets, as in [Size [kB]].
    bool takeColumnTerm(FilterTerm& term)
    {
        const std::string_view start = m_rest;
        if (!take("[")) {
            return false;
        }
        std::string label;
        if (m_rest.starts_with('"')) {
            label = takeWord(kBlank);
        }
        for (int depth = 1; !m_rest.empty() && (depth += m_rest[0] == '[' ? 1 : -int{m_rest[0] == ']'}) != 0;) {
            label += m_rest.front();
            m_rest.remove_prefix(1);
        }
        take("]");
        rest();
        const bool isUnequal = m_rest.starts_with("!=") && take("!");
        for (const auto& [sign, relation] : kRelations) {
            if (take(sign)) {
                rest();
                term = {Kind::Column, label, relation, takeWord(kBlank), term.isNegated != isUnequal};
                return true;
            }
        }
        m_rest = start;
        return false;
    }

    std::string_view m_rest;
};

std::string quotedIf(bool mustBe, std::string_view word)
{
    if (!mustBe && !word.empty() && !kBlank.anyIn(word) && !word.starts_with('"') && !word.starts_with("“") &&
        !word.starts_with("„")) {
        return std::string(word);
    }
    return '"' + toByteView(word).toByteArray().replace('"', "\"\"").toStdString() + '"';
}

std::string textOf(const FilterTerm& term)
{
    static constexpr ByteSet kLooksLikeTerm(":[-");
    static constexpr ByteSet kBrackets("[]\"");
    std::string text = term.isNegated ? "-" : "";
    if (term.kind == Kind::Column) {
        text += '[' + (kBrackets.anyIn(term.subject) ? quotedIf(true, term.subject) : term.subject) + ']';
    } else if (term.kind == Kind::Text) {
        text += quotedIf(kLooksLikeTerm.anyIn(term.subject) || term.subject == "OR", term.subject);
    } else {
        text += std::ranges::find(kKeywords, term.kind, &decltype(kKeywords)::value_type::second)->first;
        text += quotedIf(term.subject.contains('=') || term.subject.starts_with("//"), term.subject);
    }
    if (term.relation != Relation::None) {
        text += std::ranges::find(kRelations, term.relation, &decltype(kRelations)::value_type::second)->first;
        text += quotedIf(ByteSet("=<>").anyIn(term.value.substr(0, 1)), term.value);
    }
    return text;
}

} // namespace

std::vector<FilterTerm> parseFilter(const QString& filter)
{
    const QByteArray text = filter.toUtf8();
    std::vector<FilterTerm> terms;
    for (FilterParser parser(viewOf(text)); !parser.rest().empty();) {
        const bool isAlternative = !terms.empty() && parser.takeOr();
        terms.emplace_back(parser.takeTerm()).isAlternative = isAlternative;
    }
    return terms;
}

QString filterText(const std::vector<FilterTerm>& terms)
{
    std::string text;
    for (const FilterTerm& term : terms) {
        if (!text.empty()) {
            text += term.isAlternative ? " OR " : " ";
        }
        text += textOf(term);
    }
    return toQString(text);
}

QStringList filterKeywords()
{
    QStringList keywords;
    for (const auto& keyword : kKeywords) {
        keywords.append(toQString(keyword.first));
    }
    return keywords;
}

qsizetype startOfLastTerm(const QString& filter)
{
    const QByteArray text = filter.toUtf8();
    std::string_view last;
    for (FilterParser parser(viewOf(text)); !parser.rest().empty(); parser.takeTerm()) {
        // A label that is still being typed may hold blanks.
        const bool isInLabel = (last.starts_with('[') || last.starts_with("-[")) && !last.contains(']');
        last = isInLabel ? last : parser.rest();
    }
    return filter.size() - toQString(last).size();
}

std::string literalPattern(std::string_view text)
{
    std::string pattern;
    for (const char byte : text) {
        pattern.append(byte == '*' || byte == '\\' ? "\\" : "").push_back(byte);
    }
    return pattern;
}

} // namespace linkrinse
