#include "core/url/Schemeless.h"

#include "core/base/Limits.h"
#include "core/text/Unicode.h"
#include "core/url/Host.h"
#include "core/url/IpAddress.h"
#include "core/url/LinkText.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

bool isFourDecimals(std::string_view host)
{
    static constexpr ByteSet kDigitsAndDots = kDigits | ByteSet(".");
    return kDigitsAndDots.covers(host) && std::count(host.begin(), host.end(), '.') == 3 && !host.ends_with('.');
}

bool isMeantAsHost(std::string_view typed, std::string_view parsed)
{
    if (parsed == "localhost" || parsed.starts_with('[')) {
        return true;
    }
    // Browsers read 404 and 3.14 as IPv4 addresses; nobody means them so.
    return endsInNumber(parsed) ? isFourDecimals(typed) : kPlainHost.covers(parsed) && endsInKnownSuffix(parsed);
}

bool isPlaceholder(std::string_view text)
{
    constexpr std::size_t kLongest = 16;
    return text.size() <= kLongest &&
           isOneOf(lowered(text), {"n/a", "#n/a", "na", "-", "--", "none", "null", "(not set)", "(other)", "(none)"});
}

Problem whatItIsInstead(std::string_view text, std::string_view authority, Problem parseProblem)
{
    if (isFigures(text)) {
        return isFourDecimals(text) ? Problem::BadIpv4 : Problem::Number;
    }
    if (isPlaceholder(text)) {
        return Problem::Placeholder;
    }
    if ((text.starts_with('/') && !text.starts_with("//")) || text.starts_with("./") || text.starts_with("../")) {
        return Problem::PathOnly;
    }
    if (const std::string_view scheme = schemeOf(text); !scheme.empty()) {
        if (scheme.size() == 1) {
            return Problem::FileName;
        }
        return scheme.contains('.') && parseProblem == Problem::BadPort && !authority.ends_with(':')
                   ? Problem::BadPort
                   : Problem::OtherScheme;
    }
    if (findWhiteSpace(authority) != authority.size() || !authority.contains('.')) {
        return Problem::NoLink;
    }
    if (authority.contains('@')) {
        return Problem::Email;
    }
    if (parseProblem != Problem::None) {
        return parseProblem;
    }
    return authority.size() == text.size() && !startsAnyCase(text, "www.") ? Problem::FileName : Problem::UnknownSuffix;
}

} // namespace

Problem parseSchemeless(std::string_view text, UrlParser& parser)
{
    const std::string_view rest = text.substr(text.starts_with("//") ? 2 : 0);
    const std::string_view authority = rest.substr(0, kEndsAuthority.findIn(rest));
    Problem problem = Problem::NoLink;
    // "name@host" is an e-mail address, and "name://" has a scheme however it reads as a host.
    if (!authority.empty() && !authority.contains('@') && !authority.ends_with(':')) {
        problem = parser.parseAfterScheme(rest, true);
        if (problem == Problem::None && isMeantAsHost(authority.substr(0, authority.find(':')), parser.url().host)) {
            return Problem::None;
        }
    }
    return whatItIsInstead(text, authority, problem);
}

bool isWholeHost(std::string_view authority)
{
    // Each cell of a table is asked about, and must not cost an allocation.
    thread_local UrlParser parser;
    ByteBuffer scratch;
    authority.remove_prefix(authority.rfind('@') + 1);
    return !authority.empty() && authority.size() <= kMaxLinkBytes && isValidUtf8(authority) &&
           parseSchemeless(refanged(authority, scratch), parser) == Problem::None;
}

std::string_view schemeOf(std::string_view text)
{
    static constexpr ByteSet kSchemeBytes = kAlphanumeric | ByteSet("+-.");
    const std::size_t colon = kSchemeBytes.skipIn(text);
    // "Note: see below" has no scheme.
    const bool found =
        colon + 1 < text.size() && kLetters.has(text.front()) && text[colon] == ':' && !kBlank.has(text[colon + 1]);
    return found ? text.substr(0, colon) : std::string_view();
}

bool isFigures(std::string_view text)
{
    static constexpr ByteSet kInFigures = kDigits | ByteSet(".,'+-%eE ");
    return kInFigures.covers(text) && kDigits.anyIn(text) && !kLetters.has(text.front());
}

} // namespace linkrinse
