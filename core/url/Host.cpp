#include "core/url/Host.h"

#include "core/base/Hash.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/IpAddress.h"

#include <unicode/uidna.h>

#include <memory>

namespace linkrinse {
namespace {

constexpr ByteSet kForbiddenInDomain = ByteSet::range(0, ' ') | ByteSet("#%/:<>?@[\\]^|\x7F");

/// Far past any name that DNS can hold. ICU's time grows faster than a name's length.
constexpr std::size_t kMostInternationalBytes = 8192;

const UIDNA* uts46()
{
    static const std::unique_ptr<UIDNA, decltype(&uidna_close)> instance = [] {
        UErrorCode status = U_ZERO_ERROR;
        constexpr std::uint32_t kOptions =
            UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ | UIDNA_NONTRANSITIONAL_TO_ASCII | UIDNA_NONTRANSITIONAL_TO_UNICODE;
        return std::unique_ptr<UIDNA, decltype(&uidna_close)>(uidna_openUTS46(kOptions, &status), &uidna_close);
    }();
    return instance.get();
}

using Conversion = decltype(&uidna_nameToASCII_UTF8);

std::optional<std::string> convert(Conversion conversion, std::string_view name)
{
    if (name.size() > kMostInternationalBytes || uts46() == nullptr) {
        return std::nullopt;
    }
    // The standard runs UTS 46 with CheckHyphens and VerifyDnsLength off.
    constexpr std::uint32_t kIgnored = UIDNA_ERROR_EMPTY_LABEL | UIDNA_ERROR_LABEL_TOO_LONG |
                                       UIDNA_ERROR_DOMAIN_NAME_TOO_LONG | UIDNA_ERROR_LEADING_HYPHEN |
                                       UIDNA_ERROR_TRAILING_HYPHEN | UIDNA_ERROR_HYPHEN_3_4;
    std::string result(name.size() * 16 + 64, '\0');
    UIDNAInfo info = UIDNA_INFO_INITIALIZER;
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t length = conversion(uts46(), name.data(), static_cast<std::int32_t>(name.size()), result.data(),
                                           static_cast<std::int32_t>(result.size()), &info, &status);
    if (status > U_ZERO_ERROR || (info.errors & ~kIgnored) != 0) {
        return std::nullopt;
    }
    result.resize(static_cast<std::size_t>(length));
    return result;
}

/// Empty for a name that has no such form. ICU costs several times as much as cleaning a link, so answers are kept.
const std::string& asciiFormOf(std::string_view name)
{
    constexpr std::size_t kMostBytes = std::size_t{2} << 20;
    thread_local TextMap<std::string, std::string> answers;
    thread_local std::size_t bytes = 0;
    if (const auto known = answers.find(name); known != answers.end()) {
        return known->second;
    }
    if (bytes > kMostBytes) {
        answers.clear();
        bytes = 0;
    }
    bytes += name.size();
    const std::optional<std::string> ascii = isValidUtf8(name) ? convert(&uidna_nameToASCII_UTF8, name) : std::nullopt;
    return answers.emplace(name, ascii.value_or("")).first->second;
}

} // namespace

Problem parseHost(std::string_view text, ByteBuffer& out)
{
    out.clear();
    if (text.empty()) {
        return Problem::NoHost;
    }
    if (text.front() == '[') {
        return appendIpv6(out, text) ? Problem::None : Problem::BadIpv6;
    }
    appendDecoded(out, text);
    if (kNonAscii.anyIn(out.view())) {
        const std::string& ascii = asciiFormOf(out.view());
        if (ascii.empty()) {
            return Problem::BadInternationalHost;
        }
        out.assign(ascii);
    } else {
        copyLowered(out.view(), out.data());
    }
    if (kForbiddenInDomain.anyIn(out.view())) {
        return out.view().contains(' ') ? Problem::SpaceInHost : Problem::BadHost;
    }
    if (endsInNumber(out.view())) {
        const std::string numbers(out.view());
        out.clear();
        return appendIpv4(out, numbers) ? Problem::None : Problem::BadIpv4;
    }
    return Problem::None;
}

std::string hostInUnicode(std::string_view host)
{
    return convert(&uidna_nameToUnicodeUTF8, host).value_or(std::string(host));
}

} // namespace linkrinse
