#include "core/rules/formats/Import.h"
#include "core/text/Percent.h"

namespace linkrinse {
namespace {

/// A Chrome match pattern: SCHEME://HOST/PATH, where PATH also covers the query.
LinkPattern parseMatchPattern(std::string_view text)
{
    LinkPattern pattern;
    if (text == "<all_urls>") {
        return pattern;
    }
    const QString invalid = Wording::tr("%1 is not a match pattern for web links").arg(printable(text, 100));
    const std::string_view scheme = takeUntil(text, ':');
    if (!isOneOf(scheme, {"*", "http", "https"}) || !text.starts_with("//") || !text.substr(2).contains('/')) {
        reject(invalid);
    }
    text.remove_prefix(2);
    if (const std::string_view host = takeUntil(text, '/'); host != "*") {
        const std::string site = host.starts_with("*.") ? std::string(host.substr(2)) : '=' + std::string(host);
        std::optional<HostPattern> parsed = HostPattern::parse(site, HostPattern::Suffixes::Registries);
        if (!parsed || site.contains('*')) {
            reject(invalid);
        }
        pattern.hosts.push_back(std::move(*parsed));
    }
    if (scheme != "*" || text != "*") {
        pattern.expression.emplace('^' + std::string(scheme == "*" ? "https?" : scheme) + "://[^/]*/" +
                                       wildcardsToExpression(text) + "(?:#|$)",
                                   false);
    }
    return pattern;
}

Redirect readRedirect(const QJsonObject& entry)
{
    const QString action = entry["action"_L1].toString();
    const std::string parameter = entry["param"_L1].toString().toStdString();
    Redirect redirect;
    redirect.scheme = entry["prepend_scheme"_L1].toString().toStdString();
    if (parameter.empty() || !isOneOf(redirect.scheme, {"", "http", "https"})) {
        reject(Wording::tr("its \"param\" or \"prepend_scheme\" is not usable"));
    }
    if (action == "redirect"_L1 || action == "base64,redirect"_L1) {
        redirect.method = action == "redirect"_L1 ? Redirect::Method::Parameter : Redirect::Method::Base64Parameter;
        redirect.arguments = {parameter};
    } else if (action == "regex-path"_L1) {
        redirect.method = Redirect::Method::PathExpression;
        redirect.expression.emplace(parameter, false);
    } else {
        reject(Wording::tr("the action \"%1\" is not understood").arg(printable(action)));
    }
    return redirect;
}

void importEntry(const QJsonObject& entry, const std::string& title, Import& batch)
{
    Rule rule;
    rule.title = title;
    rule.source = sourceOf(entry);
    if (entry.contains("action"_L1)) {
        rule.redirects.push_back(readRedirect(entry));
        rejectUnknownKeys(entry, {"include", "exclude", "action", "param", "prepend_scheme", "pref"});
    } else {
        rejectUnknownKeys(entry, {"include", "exclude", "params"});
        for (const std::string& name : textsOf(entry, "params"_L1)) {
            rule.removeNames.push_back(decoded(name));
        }
    }
    for (const std::string& text : textsOf(entry, "exclude"_L1)) {
        rule.exclude.push_back(parseMatchPattern(text));
    }
    for (const std::string& text : textsOf(entry, "include"_L1)) {
        batch.attempt(title, [&] { rule.include.push_back(parseMatchPattern(text)); });
    }
    const std::size_t count = rule.removeNames.size() + rule.redirects.size();
    if (rule.include.empty() || count == 0) {
        reject(Wording::tr("it names no links or no parameters"));
    }
    batch.taken += count;
    batch.rules.push_back(std::move(rule));
}

} // namespace

void importBrave(const QJsonArray& entries, Import& batch)
{
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QJsonObject entry = entries[index].toObject();
        const QString first = entry["include"_L1].toArray().at(0).toString();
        const std::string title =
            (Wording::tr("entry %1").arg(index + 1) + (first.isEmpty() ? QString() : ", "_L1 + first)).toStdString();
        batch.attempt(title, [&] { importEntry(entry, title, batch); });
    }
}

} // namespace linkrinse
