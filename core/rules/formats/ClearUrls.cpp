#include "core/rules/formats/Import.h"
#include "core/rules/formats/JsonOrder.h"

namespace linkrinse {
namespace {

/// The expressions of a list that compile. Leaving one out only ever removes less.
std::vector<Regex> takeExpressions(const QJsonObject& provider, QLatin1StringView key, const Rule& rule, Import& batch)
{
    std::vector<Regex> expressions;
    for (const std::string& pattern : textsOf(provider, key)) {
        batch.attempt(rule.title + ", " + pattern, [&] {
            Regex expression(pattern, true);
            if (key == "redirections"_L1 && expression.groupCount() == 0) {
                reject(Wording::tr("it has no group for the target"));
            }
            expressions.push_back(std::move(expression));
        });
    }
    return expressions;
}

void readScope(const QJsonObject& provider, Rule& rule)
{
    const std::string pattern = provider["urlPattern"_L1].toString().toStdString();
    if (pattern.empty()) {
        reject(Wording::tr("it has no \"urlPattern\""));
    }
    LinkPattern& scope = rule.include.emplace_back();
    if (pattern != ".*") {
        scope.expression.emplace(pattern, true);
    }
    std::vector<Regex> exceptions;
    for (const std::string& exception : textsOf(provider, "exceptions"_L1)) {
        exceptions.emplace_back(exception, true);
    }
    if (!exceptions.empty()) {
        rule.exclude.emplace_back().expression = Regex::anyOf(exceptions);
    }
}

void importProvider(const std::string& name, const QJsonObject& provider, Import& batch)
{
    rejectUnknownKeys(provider, {"urlPattern", "completeProvider", "rules", "rawRules", "referralMarketing",
                                 "exceptions", "redirections", "forceRedirection"});
    Rule rule;
    rule.title = name;
    rule.source = sourceOf(provider);
    readScope(provider, rule);
    if (provider["completeProvider"_L1].toBool()) {
        batch.skip(name + ", completeProvider", Wording::tr("it blocks requests, which is not cleaning"));
    }
    for (const std::string& pattern : textsOf(provider, "referralMarketing"_L1)) {
        batch.skip(rule.title + ", " + pattern, Wording::tr("referralMarketing names are ones that sites may need"));
    }
    const std::vector<Regex> names = takeExpressions(provider, "rules"_L1, rule, batch);
    if (!names.empty()) {
        rule.removeExpression = Regex::anyOf(names);
    }
    rule.deletions = takeExpressions(provider, "rawRules"_L1, rule, batch);
    for (Regex& expression : takeExpressions(provider, "redirections"_L1, rule, batch)) {
        rule.redirects.push_back({Redirect::Method::LinkExpression, {}, std::move(expression), {}});
    }
    if (const std::size_t count = names.size() + rule.deletions.size() + rule.redirects.size(); count != 0) {
        batch.taken += count;
        batch.rules.push_back(std::move(rule));
    }
}

} // namespace

void importClearUrls(const QJsonObject& providers, std::string_view json, Import& batch)
{
    for (const QString& key : keysInFileOrder(providers, json, 2)) {
        const std::string name = key.toStdString();
        batch.attempt(name, [&] { importProvider(name, providers[key].toObject(), batch); });
    }
}

} // namespace linkrinse
