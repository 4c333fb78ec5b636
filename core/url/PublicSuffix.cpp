#include "core/url/PublicSuffix.h"

#include "core/text/Ascii.h"
#include "core/url/IpAddress.h"

#include <libpsl.h>

#include <memory>

namespace linkrinse {
namespace {

constexpr std::size_t kLongestDnsName = 253;

const psl_ctx_t* suffixList()
{
    static const std::unique_ptr<psl_ctx_t, decltype(&psl_free)> list(psl_latest(nullptr), &psl_free);
    return list.get();
}

std::string_view withoutRootDot(std::string_view host)
{
    return host.substr(0, host.size() - (host.ends_with('.') ? 1 : 0));
}

/// libpsl wants a terminated string, and a link must not cost an allocation.
class TerminatedName {
public:
    explicit TerminatedName(std::string_view name) { m_bytes[name.copy(m_bytes.data(), kLongestDnsName)] = '\0'; }
    const char* get() const { return m_bytes.data(); }

private:
    std::array<char, kLongestDnsName + 1> m_bytes; // NOLINT(cppcoreguidelines-pro-type-member-init)
};

bool isListed(std::string_view name, int type)
{
    name = withoutRootDot(name);
    return !name.empty() && name.size() <= kLongestDnsName &&
           psl_is_public_suffix2(suffixList(), TerminatedName(name).get(), type) != 0;
}

} // namespace

bool isPublicSuffix(std::string_view name)
{
    return isListed(name, PSL_TYPE_ANY);
}

bool isRegistrySuffix(std::string_view name)
{
    return isListed(name, PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE);
}

bool endsInKnownSuffix(std::string_view host)
{
    host = withoutRootDot(host);
    const std::size_t lastDot = host.rfind('.');
    if (lastDot == npos || host.front() == '.' || host.back() == '.' || contains(host, "..")) {
        return false;
    }
    const std::string_view last = host.substr(lastDot + 1);
    if (isOneOf(last, {"example", "test", "invalid", "localhost", "local", "internal", "lan", "corp", "home"})) {
        return true;
    }
    // Some countries list only their second level: co.za is a suffix, za is not.
    const std::string_view lastTwo = host.substr(host.rfind('.', lastDot - 1) + 1);
    constexpr int kListedOnly = PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE;
    return isListed(last, kListedOnly) || isListed(lastTwo, kListedOnly);
}

std::string_view registrableDomain(std::string_view host)
{
    const std::string_view name = withoutRootDot(host);
    if (name.empty() || name.size() > kLongestDnsName || name.front() == '[' || endsInNumber(name)) {
        return host;
    }
    const TerminatedName terminated(name);
    const char* domain = psl_registrable_domain(suffixList(), terminated.get());
    return domain != nullptr ? name.substr(static_cast<std::size_t>(domain - terminated.get())) : name;
}

} // namespace linkrinse
