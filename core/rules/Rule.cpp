#include "core/rules/Rule.h"

#include "core/text/Percent.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

bool anyMatches(const std::vector<Glob>& globs, std::string_view text)
{
    return std::ranges::any_of(globs, [text](const Glob& glob) { return glob.matches(text); });
}

bool anyMatches(const std::vector<LinkPattern>& patterns, Subject& link)
{
    return std::ranges::any_of(patterns, [&link](const LinkPattern& pattern) { return pattern.matches(link); });
}

bool isOnAny(const std::vector<HostPattern>& patterns, std::string_view host)
{
    return std::ranges::any_of(patterns, [host](const HostPattern& pattern) { return pattern.matches(host); });
}

} // namespace

std::string_view Subject::text()
{
    if (m_text.empty()) {
        Url anonymous = m_url;
        anonymous.credentials = {};
        anonymous.appendTo(m_text);
    }
    return m_text.view();
}

std::string_view Subject::loweredPath()
{
    if (m_loweredPath.empty()) {
        const std::string_view path = withoutTrailingSlashes(m_url.path);
        copyLowered(path, m_loweredPath.extend(path.size()));
    }
    return m_loweredPath.view();
}

bool LinkPattern::matchesHost(std::string_view host) const
{
    return hosts.empty() || isOnAny(hosts, host);
}

bool LinkPattern::exceptsHost(std::string_view host) const
{
    return isOnAny(exceptHosts, host);
}

bool LinkPattern::matchesBeyondHost(Subject& link) const
{
    const Url& url = link.url();
    const auto isParameter = [this](std::string_view piece) {
        return equalsAnyCase(decoded(nameOfPiece(piece)), parameter);
    };
    const auto isHex = [this](std::string_view piece) { return piece.size() == hexDigits && kHexDigits.covers(piece); };
    const auto isOnList = [&url](const std::vector<HostPattern>& list) { return isOnAny(list, url.host); };
    return std::ranges::all_of(alsoHosts, isOnList) && !exceptsHost(url.host) &&
           (paths.empty() || anyMatches(paths, link.loweredPath())) &&
           (parameter.empty() || std::ranges::any_of(PiecesOf(url.query), isParameter)) &&
           (hexDigits == 0 || std::ranges::any_of(PiecesOf(url.query), isHex)) &&
           (inFragment.empty() || url.fragment.contains(inFragment)) &&
           (!expression || expression->isFoundIn(link.text()));
}

std::string_view Shortening::idIn(std::string_view path) const
{
    static constexpr ByteSet kIdBytes = kDigits | ByteSet::range('A', 'Z');
    for (const std::string& marker : markers) {
        if (const std::size_t start = path.find(marker); start != npos) {
            std::string_view rest = path.substr(start + marker.size());
            if (const std::string_view id = takeUntil(rest, '/'); id.size() == idLength && kIdBytes.covers(id)) {
                return id;
            }
        }
    }
    return {};
}

bool Rule::matchesName(std::string_view decodedName) const
{
    return matchesName(decodedName, foldCase(decodedName));
}

bool Rule::matchesName(std::string_view decodedName, std::string_view foldedName) const
{
    return anyMatches(removeGlobs, foldedName) || std::ranges::contains(removeNames, decodedName) ||
           (removeExpression && removeExpression->matchesAll(decodedName));
}

bool Rule::protectsName(std::string_view foldedName) const
{
    return anyMatches(protectedNames, foldedName);
}

bool Rule::excludes(Subject& link) const
{
    return anyMatches(exclude, link);
}

bool Rule::appliesTo(Subject& link) const
{
    return anyMatches(include, link) && !excludes(link);
}

} // namespace linkrinse
