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
    while (!query.empty() && webSchemeLength(trimPadding(target.view())) == 0) {
        const std::string_view piece = takeUntil(query, '&');
        if (std::ranges::find(names, nameOfPiece(piece)) != names.end()) {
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
    const std::optional<QByteArray> bytes = contains(tail, '!') ? fromBase64(takeUntil(tail, '!')) : std::nullopt;
    if (!bytes) {
        return false;
    }
    std::string_view queue = viewOf(*bytes);
    while (contains(body, '*')) {
        target.append(takeUntil(body, '*'));
        std::size_t run = 1;
        if (body.size() > 1 && body.front() == '*' && contains(kRunLengths, body[1])) {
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
    char separator = escapedQuery == rest.size() ? '?' : '&';
    for (std::string_view query = url.query; !query.empty();) {
        if (const std::string_view piece = takeUntil(query, '&'); !rule.matchesName(nameOfPiece(piece))) {
            target.append(std::exchange(separator, '&'));
            target.append(piece);
        }
    }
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
    case Redirect::Method::PathBetween:
        return fromPathBetween(url.path, arguments, target);
    case Redirect::Method::LastSegment:
        appendDecoded(target, url.path.substr(url.path.rfind('/') + 1));
        return true;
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
    if (!redirect.scheme.empty() && webSchemeLength(target.view()) == 0) {
        if (UrlParser parser; parseSchemeless(target.view(), parser) == Problem::None) {
            target.assign(redirect.scheme + "://" + std::string(target.view()));
        }
    }
    return true;
}

} // namespace linkrinse
