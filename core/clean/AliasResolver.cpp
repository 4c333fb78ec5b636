#include "core/clean/AliasResolver.h"

#include "core/clean/Redirect.h"
#include "core/rules/formats/OwnRules.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

/// www-my--site-com stands for www.my-site.com.
std::string withDots(std::string_view label)
{
    std::string host;
    for (; !label.empty(); label.remove_prefix(label.starts_with("--") ? 2 : 1)) {
        host += label.front() == '-' && !label.starts_with("--") ? '.' : label.front();
    }
    return host;
}

std::string caseless(std::string_view path)
{
    static constexpr ByteSet kMustBeEscaped = ~kGraphic | ByteSet("%?#\\");
    ByteBuffer spelled;
    appendEncoded(spelled, lowered(decoded(path)), kMustBeEscaped);
    return std::string(spelled.view());
}

void replaceFirst(const std::vector<Sameness::Replacement>& replacements, std::string& text)
{
    for (const auto& [expression, replacement] : replacements) {
        if (expression.replaceIn(text, replacement)) {
            return;
        }
    }
}

} // namespace

AliasResolver::AliasResolver(const Policy& policy)
    : m_matcher({&builtInAliases()}), m_rounds{Round(policy), Round(policy)}
{
}

Url AliasResolver::usualFormOf(const Url& url)
{
    // A sign-in page, the proxy behind it, a short link behind that, and its site.
    constexpr std::size_t kMostSteps = 4;
    Url usual = url;
    for (std::size_t count = 0; count < kMostSteps; ++count) {
        Round& round = m_rounds[count % 2];
        m_matcher.match(usual);
        if (!step(round.text)) {
            break;
        }
        const Outcome& outcome = round.cleaner.clean({round.text.view(), Origin::Plain, nullptr});
        if (outcome.problem != Problem::None) {
            break;
        }
        usual = outcome.after;
    }
    return usual;
}

bool AliasResolver::step(ByteBuffer& text)
{
    return std::ranges::any_of(m_matcher.matches(), [&](const RuleMatcher::Match& match) {
        return apply(*match.rule, text) && text.view() != m_matcher.link().text() && isValidUtf8(text.view());
    });
}

bool AliasResolver::apply(const Rule& rule, ByteBuffer& text)
{
    Subject& link = m_matcher.link();
    if (!rule.sameness) {
        return std::ranges::any_of(rule.redirects, [&](const Redirect& redirect) {
            return extractTarget(rule, redirect, link, link.text(), text) && webSchemeLength(text.view()) != 0;
        });
    }
    const Sameness& same = *rule.sameness;
    Url url = link.url();
    if (same.isProxied && !takeOutOfProxy(rule, url)) {
        return false;
    }
    if (!same.host.empty()) {
        url.secure = true;
        url.host = same.host;
    }
    m_path = same.isCaseless ? caseless(url.path) : url.path;
    m_path.append(url.query.empty() ? "" : "?").append(std::exchange(url.query, {}));
    replaceFirst(same.paths, m_path);
    url.path = m_path;
    text.clear();
    url.appendTo(text);
    if (!same.links.empty()) {
        std::string whole(text.view());
        replaceFirst(same.links, whole);
        text.assign(whole);
    }
    return true;
}

bool AliasResolver::takeOutOfProxy(const Rule& rule, Url& url)
{
    m_host = withDots(url.host.substr(0, url.host.find('.')));
    if (endsInKnownSuffix(m_host)) {
        url.secure = !url.query.contains("_x_tr_sch=http") || url.query.contains("_x_tr_sch=https");
    } else {
        std::size_t end = npos;
        for (const std::string& label : rule.include.front().labels) {
            end = std::min(end, url.host.find('.' + label + '.'));
        }
        m_host = url.host.substr(0, end);
        if (end == npos || !endsInKnownSuffix(m_host)) {
            return false;
        }
    }
    url.host = m_host;
    url.port = {};
    m_query.clear();
    appendPiecesLeftBy(rule, url.query, '&', m_query);
    url.query = m_query.view().substr(m_query.empty() ? 0 : 1);
    return true;
}

} // namespace linkrinse
