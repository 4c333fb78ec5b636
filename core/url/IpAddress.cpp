#include "core/url/IpAddress.h"

#include "core/text/Ascii.h"
#include "core/url/Host.h"

#include <charconv>
#include <optional>

namespace linkrinse {
namespace {

using Groups = std::array<std::uint32_t, 8>;

std::optional<std::uint32_t> parseNumber(std::string_view digits, int radix)
{
    std::uint32_t value = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, radix);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

std::optional<std::uint32_t> parseIpv4Number(std::string_view part)
{
    if (part.starts_with("0x")) {
        return part.size() == 2 ? 0 : parseNumber(part.substr(2), 16);
    }
    return parseNumber(part, part.starts_with('0') ? 8 : 10);
}

/// Inside an IPv6 address only four plain decimal numbers will do.
std::optional<std::uint32_t> parseEmbeddedIpv4(std::string_view text)
{
    if (std::count(text.begin(), text.end(), '.') != 3) {
        return std::nullopt;
    }
    std::uint32_t address = 0;
    for (int index = 0; index < 4; ++index) {
        const std::string_view part = takeUntil(text, '.');
        const std::optional<std::uint32_t> value = parseNumber(part, 10);
        if (!value || *value > 255 || (part.size() > 1 && part.front() == '0')) {
            return std::nullopt;
        }
        address = address << 8U | *value;
    }
    return address;
}

/// Reads the groups on one side of "::" and returns how many there are.
std::optional<std::size_t> parseGroups(std::string_view text, bool endsAddress, Groups& groups)
{
    if (text.ends_with(':')) {
        return std::nullopt;
    }
    std::size_t count = 0;
    while (!text.empty()) {
        const std::string_view group = takeUntil(text, ':');
        const bool embedded = endsAddress && text.empty() && group.contains('.');
        const std::optional<std::uint32_t> value = embedded ? parseEmbeddedIpv4(group) : parseNumber(group, 16);
        if (!value || (!embedded && group.size() > 4) || count + (embedded ? 2 : 1) > groups.size()) {
            return std::nullopt;
        }
        if (embedded) {
            groups[count++] = *value >> 16U;
        }
        groups[count++] = *value & 0xFFFFU;
    }
    return count;
}

std::optional<Groups> parseIpv6(std::string_view text)
{
    Groups address{};
    const std::size_t gap = text.find("::");
    if (gap == npos) {
        return parseGroups(text, true, address) == address.size() ? std::optional(address) : std::nullopt;
    }
    Groups tail{};
    const std::optional<std::size_t> before = parseGroups(text.substr(0, gap), false, address);
    const std::optional<std::size_t> after = parseGroups(text.substr(gap + 2), true, tail);
    if (!before || !after || *before + *after >= address.size()) {
        return std::nullopt;
    }
    std::copy_n(tail.begin(), *after, address.end() - static_cast<std::ptrdiff_t>(*after));
    return address;
}

} // namespace

bool endsInNumber(std::string_view host)
{
    host = withoutFinalDot(host);
    if (host.empty() || !(kHexDigits.has(host.back()) || host.back() == 'x')) {
        return false;
    }
    const std::string_view last = host.substr(host.rfind('.') + 1);
    return isDigits(last) || (last.starts_with("0x") && kHexDigits.covers(last.substr(2)));
}

bool appendIpv4(ByteBuffer& out, std::string_view host)
{
    host = withoutFinalDot(host);
    std::uint64_t address = 0;
    unsigned bitsLeft = 32;
    while (host.contains('.')) {
        const std::optional<std::uint32_t> part = parseIpv4Number(takeUntil(host, '.'));
        if (!part || *part > 255 || bitsLeft == 8) {
            return false;
        }
        bitsLeft -= 8;
        address |= std::uint64_t{*part} << bitsLeft;
    }
    // The last number fills all the bytes that are left.
    const std::optional<std::uint32_t> last = parseIpv4Number(host);
    if (!last || std::uint64_t{*last} >> bitsLeft != 0) {
        return false;
    }
    address |= *last;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        appendNumber(out, address >> shift & 0xFFU);
        out.append(shift != 0 ? "." : "");
    }
    return true;
}

bool appendIpv6(ByteBuffer& out, std::string_view bracketed)
{
    const std::optional<Groups> address =
        bracketed.ends_with(']') ? parseIpv6(bracketed.substr(1, bracketed.size() - 2)) : std::nullopt;
    if (!address) {
        return false;
    }
    // The first longest run of two or more zeros becomes "::".
    std::size_t gapEnd = 0;
    std::size_t gapLength = 0;
    for (std::size_t index = 0, run = 0; index < address->size(); ++index) {
        run = (*address)[index] == 0 ? run + 1 : 0;
        if (run > std::max<std::size_t>(gapLength, 1)) {
            gapLength = run;
            gapEnd = index + 1;
        }
    }
    out.append('[');
    for (std::size_t index = 0; index < address->size(); ++index) {
        if (gapLength != 0 && index == gapEnd - gapLength) {
            out.append("::");
            index = gapEnd - 1;
        } else {
            out.append(index != 0 && index != gapEnd ? ":" : "");
            appendNumber(out, (*address)[index], 16);
        }
    }
    out.append(']');
    return true;
}

} // namespace linkrinse
