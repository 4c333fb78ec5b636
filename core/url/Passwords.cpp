#include "core/url/Passwords.h"

#include "core/text/Percent.h"
#include "core/text/Scan.h"

#include <vector>

namespace linkrinse {
namespace {

using Range = std::pair<std::size_t, std::size_t>;

constexpr ByteSet kSlashes("/\\");
constexpr ByteSet kEndsLine("\r\n\t");

bool mayHoldPassword(std::string_view text)
{
    return anyPair(text, [](const Lanes& bytes,
                            const Lanes& next) { return next.is('@') | (bytes.is('4') & next.is('0')); }) &&
           (text.contains('@') || text.contains("%40") || text.contains("2540"));
}

/// Whether a user's name may start here: behind "://" however it is written, or at the start of the text.
bool opensAuthority(std::string_view before, std::string_view user)
{
    if (before.size() <= 4 && kBlank.covers(before)) {
        return !isOneOf(lowered(user), {"mailto", "sip", "sips", "xmpp", "acct", "smtp", "email", "e-mail", "mail",
                                        "from", "to", "cc", "contact"});
    }
    const std::string_view tail = lastBytes(before, 8);
    return tail.ends_with("//") || tail.ends_with("\\/") || tail.ends_with("\\\\") || tail.ends_with("://]") ||
           tail.ends_with(":/") || endsAnyCase(tail, "http:") || endsAnyCase(tail, "https:") ||
           endsAnyCase(tail, "\\u002f");
}

/// Where the password that starts here ends, or npos. People type / and # in one without escaping them.
std::size_t findEndOfPassword(std::string_view text, std::size_t start)
{
    static constexpr ByteSet kEndsHost = kEndsLine | ByteSet("/\\?# \"");
    constexpr std::size_t kLongest = 4096;
    const std::string_view rest = text.substr(start, kLongest);
    const std::size_t digits = kDigits.skipIn(rest);
    const bool isPort = digits <= 5 && (digits == rest.size() || kEndsHost.has(rest[digits]) ||
                                        std::string_view(",;").contains(rest[digits]));
    const std::size_t first = rest.substr(0, kEndsLine.findIn(rest)).find('@');
    if (isPort || first == npos) {
        return npos;
    }
    return start + rest.substr(0, kEndsHost.findIn(rest, first)).rfind('@');
}

void findPlainPasswords(std::string_view text, std::vector<Range>& found)
{
    static constexpr ByteSet kBeforeUser = kSlashes | kBlank | ByteSet(":?#\"[]");
    for (std::size_t colon = text.find(':'); colon != npos; colon = text.find(':', colon + 1)) {
        std::size_t user = colon;
        while (user > 0 && !kBeforeUser.has(text[user - 1])) {
            --user;
        }
        const std::string_view name = text.substr(user, colon - user);
        const bool isScheme = equalsAnyCase(name, "http") || equalsAnyCase(name, "https");
        if (const std::size_t end =
                !isScheme && opensAuthority(text.substr(0, user), name) ? findEndOfPassword(text, colon + 1) : npos;
            end != npos) {
            found.emplace_back(colon + 1, end);
            colon = end;
        }
    }
}

/// Looks again with each layer of escapes undone, and traces what it finds back to the text.
std::vector<Range> findPasswords(std::string_view text, int layers)
{
    std::vector<Range> found;
    findPlainPasswords(text, found);
    if (layers == 0 || !text.contains('%')) {
        return found;
    }
    std::string decoded;
    std::vector<std::size_t> origins;
    for (std::size_t position = 0; position < text.size();) {
        const std::optional<char> byte = escapedByteAt(text, position);
        decoded += byte.value_or(text[position]);
        origins.push_back(std::exchange(position, position + (byte ? 3 : 1)));
    }
    if (decoded.size() != text.size()) {
        for (const auto& [start, end] : findPasswords(decoded, layers - 1)) {
            found.emplace_back(origins[start], origins[end]);
        }
    }
    return found;
}

} // namespace

std::string_view withoutPasswords(std::string_view text, ByteBuffer& scratch)
{
    constexpr int kMostLayers = 8;
    std::vector<Range> passwords = mayHoldPassword(text) ? findPasswords(text, kMostLayers) : std::vector<Range>();
    if (passwords.empty()) {
        return text;
    }
    std::ranges::sort(passwords);
    scratch.clear();
    std::size_t done = 0;
    for (const auto& [start, end] : passwords) {
        if (start >= done) {
            scratch.append(text.substr(done, start - done));
            scratch.append("***");
        }
        done = std::max(done, end);
    }
    scratch.append(text.substr(done));
    return scratch.view();
}

} // namespace linkrinse
