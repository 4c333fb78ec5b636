#include "core/url/PublicSuffix.h"

#include "core/base/Hash.h"
#include "core/text/Ascii.h"
#include "core/url/Host.h"
#include "core/url/IpAddress.h"

#include <absl/container/flat_hash_set.h>
#include <libpsl.h>

#include <memory>

namespace linkrinse {
namespace {

constexpr std::size_t kLongestDnsName = 253;

const psl_ctx_t* suffixList()
{
    static const std::unique_ptr<psl_ctx_t, decltype(&psl_free)> list(psl_latest(nullptr), psl_free);
    return list.get();
}

/// libpsl wants a terminated string, and a link must not cost an allocation.
class TerminatedName {
public:
    explicit TerminatedName(std::string_view name) { m_bytes[name.copy(m_bytes.data(), kLongestDnsName)] = '\0'; }
    const char* get() const { return m_bytes.data(); }

private:
    std::array<char, kLongestDnsName + 1> m_bytes;
};

/// A look-up costs half as much as cleaning a link, and a list asks about the same names again and again.
template <int Type>
bool isListed(std::string_view name)
{
    constexpr std::size_t kMostRemembered = 50'000;
    name = withoutFinalDot(name);
    if (name.empty() || name.size() > kLongestDnsName) {
        return false;
    }
    // Keyed by a 64-bit hash with the answer in its last bit, the memory stays within one core's cache.
    thread_local absl::flat_hash_set<std::uint64_t, std::identity> answers;
    const std::uint64_t unlistedKey = hashOf(name) & ~std::uint64_t{1};
    if (answers.contains(unlistedKey)) {
        return false;
    }
    if (answers.contains(unlistedKey + 1)) {
        return true;
    }
    const bool listed = psl_is_public_suffix2(suffixList(), TerminatedName(name).get(), Type) != 0;
    if (answers.size() < kMostRemembered) {
        answers.insert(unlistedKey + (listed ? 1 : 0));
    }
    return listed;
}

} // namespace

bool isPublicSuffix(std::string_view name)
{
    return isListed<PSL_TYPE_ANY>(name);
}

bool isRegistrySuffix(std::string_view name)
{
    return isListed<PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE>(name);
}

bool endsInKnownSuffix(std::string_view host)
{
    host = withoutFinalDot(host);
    const std::size_t lastDot = host.rfind('.');
    if (lastDot == npos || host.front() == '.' || host.back() == '.' || host.contains("..")) {
        return false;
    }
    const std::string_view last = host.substr(lastDot + 1);
    if (isOneOf(last, {"example", "test", "invalid", "localhost", "local", "internal", "lan", "corp", "home"})) {
        return true;
    }
    // Some countries list only their second level: co.za is a suffix, za is not.
    const std::string_view lastTwo = host.substr(host.rfind('.', lastDot - 1) + 1);
    constexpr int kListedOnly = PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE;
    return isListed<kListedOnly>(last) || isListed<kListedOnly>(lastTwo);
}

std::string_view registrableDomain(std::string_view host)
{
    const std::string_view name = withoutFinalDot(host);
    if (name.empty() || name.size() > kLongestDnsName || name.front() == '[' || endsInNumber(name)) {
        return host;
    }
    const TerminatedName terminated(name);
    const char* domain = psl_registrable_domain(suffixList(), terminated.get());
    return domain != nullptr ? name.substr(static_cast<std::size_t>(domain - terminated.get())) : name;
}

} // namespace linkrinse
