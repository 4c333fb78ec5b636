#include "core/rules/HostPattern.h"

#include "core/url/Host.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {

std::optional<HostPattern> HostPattern::parse(std::string_view text, Suffixes suffixes)
{
    HostPattern pattern;
    pattern.m_exact = text.starts_with('=');
    text.remove_prefix(pattern.m_exact ? 1 : 0);
    if (text.ends_with(".*")) {
        pattern.m_suffixes = suffixes;
        text.remove_suffix(2);
    }
    ByteBuffer host;
    if (!kPlainHost.covers(text)) {
        if (parseHost(text, host) != Problem::None || !(kPlainHost.covers(host.view()) || text.starts_with('['))) {
            return std::nullopt;
        }
        text = host.view();
    }
    if (text.empty() || text.front() == '.' || text.back() == '.') {
        return std::nullopt;
    }
    pattern.m_name = text;
    return pattern;
}

bool HostPattern::matches(std::string_view host) const
{
    host = withoutFinalDot(host);
    if (m_suffixes) {
        return matchesUnderSuffix(host);
    }
    if (!host.ends_with(m_name)) {
        return false;
    }
    return host.size() == m_name.size() || (!m_exact && host[host.size() - m_name.size() - 1] == '.');
}

bool HostPattern::matchesUnderSuffix(std::string_view host) const
{
    for (std::size_t start = host.find(m_name); start != npos && (start == 0 || !m_exact);
         start = host.find(m_name, start + 1)) {
        const std::string_view rest = host.substr(start + m_name.size());
        if ((start == 0 || host[start - 1] == '.') && rest.starts_with('.') &&
            (m_suffixes == Suffixes::Any ? isPublicSuffix(rest.substr(1)) : isRegistrySuffix(rest.substr(1)))) {
            return true;
        }
    }
    return false;
}

std::string_view HostPattern::keyLabel() const
{
    std::string_view longest;
    for (std::string_view rest = m_name; m_suffixes ? !rest.empty() : rest.contains('.');) {
        const std::string_view label = takeUntil(rest, '.');
        if (label.size() > longest.size() && label != "www") {
            longest = label;
        }
    }
    return longest;
}

std::string HostPattern::text() const
{
    return m_suffixes ? m_name + ".*" : m_name;
}

} // namespace linkrinse
