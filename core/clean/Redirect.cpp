#include "core/clean/Redirect.h"

#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/Schemeless.h"

#include <span>

namespace linkrinse {
namespace {

using Arguments = std::vector<std::string>;

std::optional<QByteArray> fromBase64(std::string_view text)
{
    // Both alphabets are in use, with and without padding.
    QByteArray standard = toByteView(text.substr(0, text.find('='))).toByteArray().replace('-', '+').replace('_', '/');
    QByteArray::FromBase64Result result =
        QByteArray::fromBase64Encoding(std::move(standard), QByteArray::AbortOnBase64DecodingErrors);
    return result ? std::optional(std::move(result.decoded)) : std::nullopt;
}

/// Tries each parameter that has one of the names, until `decode` makes an address of its value.
template <class Decode>
bool fromParameter(std::string_view query, std::span<const std::string> names, ByteBuffer& target, Decode decode)
{
    bool found = false;
    for (const std::string_view piece : PiecesOf(query)) {
        if (webSchemeLength(trimPadding(target.view())) != 0) {
            break;
        }
        if (std::ranges::contains(names, nameOfPiece(piece))) {
            found = true;
            target.clear();
            decode(valueOfPiece(piece));
        }
    }
    return found;
}

void decodeBase64(std::string_view value, std::string_view prefix, ByteBuffer& target)
{
    if (value.starts_with(prefix)) {
        target.append(viewOf(fromBase64(decoded(value.substr(prefix.size()))).value_or(QByteArray())));
    }
}

void decodeProofpointV2(std::string_view value, ByteBuffer& target)
{
    std::string escaped(value);
    std::ranges::replace(escaped, '-', '%');
    std::ranges::replace(escaped, '_', '/');
    appendDecoded(target, escaped);
}

/// /v3/__BODY__;QUEUE!... where each * in the body stands for bytes of the queue.
bool decodeProofpointV3(std::string_view typed, ByteBuffer& target)
{
    constexpr std::string_view kOpening = "/v3/__";
    constexpr std::string_view kRunLengths = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const std::size_t opening = typed.find(kOpening);
    const std::size_t closing = typed.rfind("__;");
    if (opening == npos || closing == npos || closing < opening + kOpening.size()) {
        return false;
    }
    std::string_view body = typed.substr(opening + kOpening.size(), closing - opening - kOpening.size());
    std::string_view tail = typed.substr(closing + 3);
    const std::optional<QByteArray> bytes = tail.contains('!') ? fromBase64(takeUntil(tail, '!')) : std::nullopt;
    if (!bytes) {
        return false;
    }
    std::string_view queue = viewOf(*bytes);
    while (body.contains('*')) {
        target.append(takeUntil(body, '*'));
        std::size_t run = 1;
        if (body.size() > 1 && body.front() == '*' && kRunLengths.contains(body[1])) {
            run = kRunLengths.find(body[1]) + 2;
            body.remove_prefix(2);
        }
        if (run > queue.size()) {
            return false;
        }
        target.append(queue.substr(0, run));
        queue.remove_prefix(run);
    }
    target.append(body);
    // Bytes left over mean that the link was damaged, and the target would be a wrong one.
    return queue.empty();
}

bool fromRestOfLink(std::string_view typed, const std::string& name, ByteBuffer& target)
{
    const std::size_t start = std::min(typed.find('?' + name + '='), typed.find('&' + name + '='));
    const std::string_view rest = start == npos ? std::string_view() : typed.substr(start + name.size() + 2);
    const std::size_t scheme = webSchemeLength(rest);
    target.append(rest);
    return scheme != 0 && rest.substr(scheme).starts_with("//");
}

bool fromBehind(std::string_view typed, std::string_view marker, ByteBuffer& target)
{
    const std::size_t start = typed.find(marker);
    const std::string_view rest = start == npos ? std::string_view() : typed.substr(start + marker.size());
    const std::size_t scheme = webSchemeLength(rest);
    // An escaped target has no & or # of its own, so one there is the wrapper's.
    scheme != 0 && rest.substr(scheme).starts_with("//")
        ? target.append(rest)
        : appendDecoded(target, rest.substr(0, rest.find_first_of("&#")));
    return start != npos;
}

bool fromEmbedded(std::string_view typed, ByteBuffer& target)
{
    const std::size_t start = std::min(typed.find("/http:"), typed.find("/https:"));
    const std::size_t escaped = std::min({typed.find("/http%3"), typed.find("/https%3"), start});
    return escaped != npos && fromBehind(typed.substr(escaped), "/", target);
}

bool fromPathBetween(std::string_view path, const Arguments& markers, ByteBuffer& target)
{
    const std::size_t start = path.find(markers.front());
    if (start == npos) {
        return false;
    }
    path.remove_prefix(start + markers.front().size());
    for (std::size_t closing = 1; closing < markers.size(); ++closing) {
        path = path.substr(0, path.find(markers[closing]));
    }
    appendDecoded(target, path);
    return true;
}

/// PREFIX[s/]HOST/PATH. The query is the page's own, less the names that the rule removes.
bool fromAmpPath(const Rule& rule, const Url& url, const Arguments& prefixes, ByteBuffer& target)
{
    const auto prefix =
        std::ranges::find_if(prefixes, [&url](const std::string& text) { return url.path.starts_with(text); });
    if (prefix == prefixes.end()) {
        return false;
    }
    std::string_view rest = url.path.substr(prefix->size());
    const bool secure = rest.starts_with("s/");
    rest.remove_prefix(secure ? 2 : 0);
    if (UrlParser parser; parseSchemeless(rest, parser) != Problem::None) {
        return false;
    }
    target.append(secure ? "https://" : "http://");
    // Google writes the page's own ? as %3F, with all that follows it escaped once.
    const std::size_t escapedQuery = std::min({rest.find("%3F"), rest.find("%3f"), rest.size()});
    target.append(rest.substr(0, escapedQuery));
    appendDecoded(target, rest.substr(escapedQuery));
    appendPiecesLeftBy(rule, url.query, escapedQuery == rest.size() ? '?' : '&', target);
    return true;
}

bool fromExpression(const Regex& expression, int groups, std::string_view text, ByteBuffer& target)
{
    const std::optional<std::string> found = expression.groupsIn(text, groups);
    appendDecoded(target, found.value_or(""));
    return found.has_value();
}

bool extract(const Rule& rule, const Redirect& redirect, Subject& wrapper, std::string_view typed, ByteBuffer& target)
{
    const Url& url = wrapper.url();
    const Arguments& arguments = redirect.arguments;
    switch (redirect.method) {
    case Redirect::Method::Parameter:
        return fromParameter(url.query, arguments, target,
                             [&](std::string_view value) { appendDecoded(target, value); });
    case Redirect::Method::Base64Parameter:
        return fromParameter(url.query, std::span(arguments).first(1), target, [&](std::string_view value) {
            decodeBase64(value, arguments.size() > 1 ? arguments[1] : "", target);
        });
    case Redirect::Method::ProofpointV2:
        return fromParameter(url.query, arguments, target,
                             [&](std::string_view value) { decodeProofpointV2(value, target); });
    case Redirect::Method::ProofpointV3:
        return decodeProofpointV3(typed, target);
    case Redirect::Method::RestOfLink:
        return fromRestOfLink(typed, arguments.front(), target);
    case Redirect::Method::Behind:
        return fromBehind(typed, arguments.front(), target);
    case Redirect::Method::PathBetween:
        return fromPathBetween(url.path, arguments, target);
    case Redirect::Method::LastSegment:
        appendDecoded(target, url.path.substr(url.path.rfind('/') + 1));
        return true;
    case Redirect::Method::Base64Segment:
        decodeBase64(url.path.substr(url.path.rfind('/') + 1), {}, target);
        return true;
    case Redirect::Method::Embedded:
        return fromEmbedded(typed, target);
    case Redirect::Method::SignedParameter:
        return fromParameter(url.query, arguments, target, [&](std::string_view value) {
            appendDecoded(target, value);
            target.truncate(std::min(target.size(), target.view().rfind(':')));
        });
    case Redirect::Method::AmpPath:
        return fromAmpPath(rule, url, arguments, target);
    case Redirect::Method::LinkExpression:
        return fromExpression(*redirect.expression, 1, wrapper.text(), target);
    case Redirect::Method::PathExpression:
        return fromExpression(*redirect.expression, redirect.expression->groupCount(), url.path, target);
    }
    return false;
}

} // namespace

bool extractTarget(const Rule& rule, const Redirect& redirect, Subject& wrapper, std::string_view typed,
                   ByteBuffer& target)
{
    target.clear();
    if (!extract(rule, redirect, wrapper, typed, target)) {
        return false;
    }
    const std::string_view found = target.view();
    if (rule.takesRelativeTargets && found.starts_with('/') && !kEndsAuthority.anyIn(found.substr(1, 1))) {
        const std::string path(found);
        target.clear();
        Url{.secure = wrapper.url().secure, .host = wrapper.url().host, .port = wrapper.url().port, .path = path}
            .appendTo(target);
    } else if ((rule.takesSchemelessTargets || !redirect.scheme.empty()) && webSchemeLength(found) == 0) {
        if (UrlParser parser; isValidUtf8(found) && parseSchemeless(found, parser) == Problem::None) {
            target.assign((redirect.scheme.empty() ? "https" : redirect.scheme) + "://" + std::string(found));
        }
    }
    return true;
}

const Rule* openOtherScheme(const RuleSet& rules, std::string_view typed, ByteBuffer& target)
{
    std::string_view rest = typed;
    const std::string scheme = lowered(takeUntil(rest, ':'));
    rest = rest.substr(0, rest.find('#'));
    const std::string_view path = takeUntil(rest, '?');
    Subject address;
    address.reset({.path = path, .query = rest});
    for (const Rule* rule : rules.forOtherSchemes()) {
        const LinkPattern& scope = rule->include.front();
        const auto opens = [&](const Redirect& redirect) {
            return extractTarget(*rule, redirect, address, typed, target) && webSchemeLength(target.view()) != 0;
        };
        if (std::ranges::contains(scope.schemes, scheme) && scope.matches(address) &&
            std::ranges::any_of(rule->redirects, opens)) {
            return rule;
        }
    }
    return nullptr;
}

void appendPiecesLeftBy(const Rule& rule, std::string_view query, char separator, ByteBuffer& out)
{
    for (const std::string_view piece : PiecesOf(query)) {
        if (!rule.matchesName(nameOfPiece(piece))) {
            out.append(std::exchange(separator, '&'));
            out.append(piece);
        }
    }
}

} // namespace linkrinse
