#include "core/rules/formats/FilterLine.h"

#include "core/rules/formats/Import.h"
#include "core/url/Host.h"

#include <set>

namespace linkrinse {
namespace {

bool isRequestType(std::string_view name)
{
    return isOneOf(name, {"script", "xmlhttprequest", "xhr", "image", "media", "font", "stylesheet", "css",
                          "subdocument", "frame", "ping", "websocket", "object", "other"});
}

/// Takes the next option. A comma inside one is escaped, or stands inside its /expression/.
std::string takeOption(std::string_view& options)
{
    std::string option;
    bool inExpression = false;
    while (!options.empty() && (options.front() != ',' || inExpression)) {
        const bool escaped = options.size() > 1 && options.front() == '\\';
        if (!escaped && options.front() == '/') {
            inExpression = option.ends_with('=') || option.ends_with("=~") ? !inExpression : false;
        }
        option += escaped && options[1] == ',' ? "," : options.substr(0, escaped ? 2 : 1);
        options.remove_prefix(escaped ? 2 : 1);
    }
    options.remove_prefix(options.empty() ? 0 : 1);
    return option;
}

std::string expressionFor(std::string_view pattern)
{
    if (pattern.size() > 2 && pattern.starts_with('/') && pattern.ends_with('/')) {
        return std::string(pattern.substr(1, pattern.size() - 2));
    }
    std::string expression;
    if (pattern.starts_with('|')) {
        expression = pattern.starts_with("||") ? "^https?://(?:[^/?#]*\\.)?" : "^";
        pattern.remove_prefix(pattern.starts_with("||") ? 2 : 1);
    }
    const bool anchoredAtEnd = pattern.ends_with('|');
    pattern.remove_suffix(anchoredAtEnd ? 1 : 0);
    while (pattern.contains('^')) {
        expression += wildcardsToExpression(takeUntil(pattern, '^')) + "(?:[^\\w.%-]|$)";
    }
    return expression + wildcardsToExpression(pattern) + (anchoredAtEnd ? "$" : "");
}

/// The host of "||host^..." or "||host/...". Empty for any other pattern.
std::string_view anchoredHost(std::string_view pattern)
{
    const std::size_t end = pattern.starts_with("||") ? kPlainHost.skipIn(pattern, 2) : pattern.size();
    return end < pattern.size() && (pattern[end] == '^' || pattern[end] == '/') ? pattern.substr(2, end - 2)
                                                                                : std::string_view();
}

} // namespace

std::vector<HostPattern> hostsIn(std::string_view domains, bool negated)
{
    std::vector<HostPattern> hosts;
    while (!domains.empty()) {
        const std::string_view domain = takeUntil(domains, '|');
        if (domain.starts_with('~') == negated) {
            std::optional<HostPattern> host =
                HostPattern::parse(domain.substr(negated ? 1 : 0), HostPattern::Suffixes::Registries);
            if (!host) {
                reject(Wording::tr("the domain \"%1\" is not understood").arg(printable(domain, 60)));
            }
            hosts.push_back(std::move(*host));
        }
    }
    return hosts;
}

FilterLine FilterLine::parse(std::string_view line)
{
    const std::size_t keyword = std::min(line.find("removeparam"), line.find("queryprune"));
    const std::size_t dollar = line.rfind('$', keyword);
    FilterLine parsed;
    parsed.text = line;
    parsed.exception = line.starts_with("@@");
    parsed.identity = line.substr(0, dollar);
    parsed.pattern = parsed.identity.substr(parsed.exception ? 2 : 0);
    std::set<std::string> identifying;
    bool removes = false;
    bool exceptsPages = false;
    bool namesPages = false;
    bool namesOtherTypes = false;
    for (std::string_view options = dollar == npos ? "" : line.substr(dollar + 1); !options.empty();) {
        const std::string option = takeOption(options);
        const std::string_view name = nameOfPiece(option);
        if (!isOneOf(name, {"badfilter", "domain", "from"})) {
            identifying.insert(option);
        }
        if (isOneOf(name, {"removeparam", "queryprune"})) {
            removes = true;
            parsed.value = valueOfPiece(option);
        } else if (isOneOf(name, {"domain", "from"})) {
            parsed.domains = valueOfPiece(option);
        } else if (isOneOf(name, {"to", "denyallow"})) {
            (name == "to" ? parsed.targets : parsed.deniedTargets) = valueOfPiece(option);
        } else if (isOneOf(name, {"~document", "~doc", "third-party", "3p", "~first-party", "~1p"})) {
            parsed.coversPages = false;
        } else if (isOneOf(name, {"document", "doc", "all"}) || (parsed.exception && name == "urlblock")) {
            namesPages = true;
            exceptsPages = parsed.exception;
        } else if (isRequestType(name)) {
            namesOtherTypes = true;
        } else if (name == "match-case") {
            parsed.matchCase = true;
        } else if (name == "badfilter") {
            parsed.cancels = true;
        } else if (!isOneOf(name, {"important", "first-party", "1p", "~third-party", "~3p"}) &&
                   !(name.starts_with('~') && isRequestType(name.substr(1)))) {
            parsed.notUnderstood = option;
        }
    }
    // @@...$document switches off every rule, as @@...$removeparam does.
    if (!removes && !exceptsPages) {
        reject(Wording::tr("it is not a $removeparam rule"));
    }
    for (const std::string& option : identifying) {
        parsed.identity += ',' + option;
    }
    parsed.coversPages = parsed.coversPages && (namesPages || !namesOtherTypes);
    return parsed;
}

LinkPattern FilterLine::scope() const
{
    LinkPattern scope;
    const std::string_view host = anchoredHost(pattern);
    for (const std::string_view list : std::initializer_list<std::string_view>{host, domains, targets}) {
        if (std::vector<HostPattern> hosts = hostsIn(list, false); !hosts.empty()) {
            (scope.hosts.empty() ? scope.hosts : scope.alsoHosts.emplace_back()) = std::move(hosts);
        }
        std::ranges::move(hostsIn(list, true), std::back_inserter(scope.exceptHosts));
    }
    std::ranges::move(hostsIn(deniedTargets, false), std::back_inserter(scope.exceptHosts));
    if (!host.empty() && pattern.size() == host.size() + 3 && pattern.ends_with('^')) {
        return scope;
    }
    if (!isOneOf(pattern, {"", "*"})) {
        scope.expression.emplace(expressionFor(pattern), !matchCase);
    }
    return scope;
}

std::string FilterLine::title() const
{
    if (isOneOf(pattern, {"", "*"})) {
        const std::string& sites = domains.empty() ? targets : domains;
        return sites.empty() ? Wording::tr("every site").toStdString() : sites;
    }
    return pattern;
}

} // namespace linkrinse
