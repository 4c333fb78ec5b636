#include "core/base/Hash.h"
#include "core/rules/formats/FilterConditions.h"
#include "core/rules/formats/FilterLine.h"
#include "core/rules/formats/Import.h"
#include "core/text/Lines.h"
#include "core/text/Percent.h"

namespace linkrinse {
namespace {

void readValue(std::string_view value, Rule& rule)
{
    rule.inverted = value.empty() || value.starts_with('~');
    value.remove_prefix(value.starts_with('~') ? 1 : 0);
    if (value.starts_with('/')) {
        const std::size_t close = value.rfind('/');
        const std::string_view flags = value.substr(close + 1);
        if (close < 2 || !isOneOf(flags, {"", "i"})) {
            reject(Wording::tr("its expression is not understood"));
        }
        rule.removePieces.emplace(std::string(value.substr(1, close - 1)), flags == "i");
    } else if (value.contains('|') || value.contains('*') || value.contains('=')) {
        reject(Wording::tr("its parameter is neither a name nor an expression"));
    } else if (!value.empty()) {
        rule.removeNames.push_back(decoded(value));
    }
}

class RuleBuilder {
public:
    RuleBuilder(const std::vector<FilterLine>& lines, Import& batch) : m_import(batch)
    {
        for (const FilterLine& line : lines) {
            if (line.cancels) {
                m_cancelled[line.identity].push_back(&line);
            }
        }
        for (const FilterLine& line : lines) {
            if (line.exception && isLive(line)) {
                addException(line);
            }
        }
        for (const FilterLine& line : lines) {
            if (!line.exception && isLive(line)) {
                batch.attempt(line.text, [&] { addRule(line); });
            }
        }
    }

private:
    struct Exceptions {
        std::vector<LinkPattern> scopes;
        bool understood = true;
    };

    const std::vector<const FilterLine*>& cancellersOf(const FilterLine& line) { return m_cancelled[line.identity]; }

    /// A $badfilter with domains of its own switches off just those of a line that lists its domains.
    LinkPattern scopeOf(const FilterLine& line)
    {
        LinkPattern scope = line.scope();
        for (const FilterLine* canceller : cancellersOf(line)) {
            if (line.namesDomains() && canceller->namesDomains()) {
                std::ranges::move(hostsIn(canceller->domains, false), std::back_inserter(scope.exceptHosts));
            }
        }
        return scope;
    }

    bool isLive(const FilterLine& line)
    {
        if (line.cancels || std::ranges::contains(cancellersOf(line), line.domains, &FilterLine::domains)) {
            ++m_import.switchedOff;
            m_import.skip(line.text, Wording::tr("it is switched off by $badfilter"));
        } else if (!line.coversPages) {
            m_import.skip(line.text, Wording::tr("it is limited to requests that pages make, such as scripts or XHR"));
        } else {
            return true;
        }
        return false;
    }

    /// Leaving an exception out would widen the rules it limits, so it is taken in its widest
    /// sense, and where even its scope cannot be read those rules go with it.
    void addException(const FilterLine& line)
    {
        Exceptions& exceptions = m_exceptions[line.value];
        const bool understoodSoFar = std::exchange(exceptions.understood, false);
        m_import.attempt(line.text, [&] {
            exceptions.scopes.push_back(scopeOf(line));
            exceptions.understood = understoodSoFar;
            if (!line.notUnderstood.empty()) {
                reject(Wording::tr("\"%1\" is not understood, so the exception holds whatever that says")
                           .arg(printable(line.notUnderstood, 60)));
            }
            ++m_import.taken;
        });
    }

    void addExclusions(const std::string& value, Rule& rule) const
    {
        if (const auto found = m_exceptions.find(value); found != m_exceptions.end()) {
            if (!found->second.understood) {
                reject(Wording::tr("an exception to it is not understood"));
            }
            rule.exclude.append_range(found->second.scopes);
        }
    }

    void addRule(const FilterLine& line)
    {
        if (!line.notUnderstood.empty()) {
            reject(Wording::tr("\"%1\" is not understood").arg(printable(line.notUnderstood, 60)));
        }
        Rule rule;
        readValue(line.value, rule);
        // Hundreds of names often share one scope; as one rule they cost a link one test.
        const bool mergeable =
            !rule.inverted && !rule.removePieces && !m_exceptions.contains(line.value) && cancellersOf(line).empty();
        const std::string scopeKey = line.pattern + '$' + line.domains + '$' + line.targets + '$' + line.deniedTargets +
                                     (line.matchCase ? "$" : "");
        if (const auto twin = m_byScope.find(scopeKey); mergeable && twin != m_byScope.end()) {
            m_import.rules[twin->second].removeNames.push_back(rule.removeNames.front());
            m_import.rules[twin->second].source += QByteArray::fromStdString("   " + line.text);
        } else {
            rule.title = line.title();
            rule.source = QByteArray::fromStdString("filter " + line.text);
            rule.include.push_back(scopeOf(line));
            addExclusions({}, rule);
            if (!line.value.empty()) {
                addExclusions(line.value, rule);
            }
            if (mergeable) {
                m_byScope[scopeKey] = m_import.rules.size();
            }
            m_import.rules.push_back(std::move(rule));
        }
        ++m_import.taken;
    }

    Import& m_import;
    TextMap<std::string, std::vector<const FilterLine*>> m_cancelled;
    /// By the value they switch off; those under the empty value switch off every rule.
    TextMap<std::string, Exceptions> m_exceptions;
    TextMap<std::string, std::size_t> m_byScope;
};

} // namespace

void importRemoveParam(std::string_view text, Import& batch)
{
    if (!text.contains("removeparam") && !text.contains("queryprune")) {
        return;
    }
    std::vector<FilterLine> lines;
    FilterConditions conditions;
    for (LineCursor cursor(text); !cursor.atEnd();) {
        const std::string_view line = trimPadding(cursor.next());
        if (line.starts_with("!#include")) {
            batch.skip(line, Wording::tr("other files are not read"));
        }
        if (conditions.take(line) || line.empty() || line.starts_with('!') || line.starts_with("# ") ||
            startsAnyCase(line, "[adblock")) {
            continue;
        }
        batch.attempt(line, [&] {
            if (conditions.state() == FilterConditions::State::Fails) {
                ++batch.switchedOff;
                reject(Wording::tr("its !#if does not hold here"));
            }
            FilterLine& parsed = lines.emplace_back(FilterLine::parse(line));
            parsed.notUnderstood = conditions.state() == FilterConditions::State::Holds ? parsed.notUnderstood : "!#if";
        });
    }
    const RuleBuilder builder(lines, batch);
}

} // namespace linkrinse
