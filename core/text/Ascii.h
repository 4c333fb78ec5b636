#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace linkrinse {

constexpr std::size_t npos = std::string_view::npos;

/// A set of bytes, built at compile time and tested with one look-up.
class ByteSet {
public:
    constexpr explicit ByteSet(std::string_view members = {})
    {
        for (const char member : members) {
            m_members[static_cast<unsigned char>(member)] = true;
        }
    }

    static constexpr ByteSet range(unsigned first, unsigned last)
    {
        ByteSet set;
        for (unsigned byte = first; byte <= last; ++byte) {
            set.m_members[byte] = true;
        }
        return set;
    }

    constexpr ByteSet operator|(ByteSet other) const
    {
        for (std::size_t byte = 0; byte < m_members.size(); ++byte) {
            other.m_members[byte] = other.m_members[byte] || m_members[byte];
        }
        return other;
    }

    constexpr ByteSet operator~() const
    {
        ByteSet others;
        for (std::size_t byte = 0; byte < m_members.size(); ++byte) {
            others.m_members[byte] = !m_members[byte];
        }
        return others;
    }

    constexpr bool has(char byte) const { return m_members[static_cast<unsigned char>(byte)]; }

    /// The position of the first member, or the text's size.
    constexpr std::size_t findIn(std::string_view text, std::size_t from = 0) const
    {
        while (from < text.size() && !has(text[from])) {
            ++from;
        }
        return from;
    }

    /// The position of the first byte that is no member, or the text's size.
    constexpr std::size_t skipIn(std::string_view text, std::size_t from = 0) const
    {
        while (from < text.size() && has(text[from])) {
            ++from;
        }
        return from;
    }

    constexpr bool anyIn(std::string_view text) const { return findIn(text) != text.size(); }
    constexpr bool covers(std::string_view text) const { return skipIn(text) == text.size(); }

private:
    std::array<bool, 256> m_members{};
};

inline constexpr ByteSet kDigits = ByteSet::range('0', '9');
inline constexpr ByteSet kLowerCase = ByteSet::range('a', 'z');
inline constexpr ByteSet kLetters = kLowerCase | ByteSet::range('A', 'Z');
inline constexpr ByteSet kAlphanumeric = kLetters | kDigits;
inline constexpr ByteSet kHexDigits = kDigits | ByteSet("abcdefABCDEF");
inline constexpr ByteSet kGraphic = ByteSet::range('!', '~');
inline constexpr ByteSet kNonAscii = ByteSet::range(0x80, 0xFF);
inline constexpr ByteSet kBlank(" \t\r\n\f\v");
inline constexpr std::string_view kLineEnds = "\r\n";

constexpr char toLower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + ('a' - 'A')) : byte;
}

constexpr unsigned hexValue(char digit)
{
    return static_cast<unsigned>(digit <= '9' ? digit - '0' : toLower(digit) - 'a' + 10);
}

inline void copyLowered(std::string_view text, char* out)
{
    std::ranges::transform(text, out, [](char byte) { return toLower(byte); });
}

inline std::string lowered(std::string_view text)
{
    std::string result(text);
    copyLowered(text, result.data());
    return result;
}

/// `lower` must be in lower case already, here and below.
constexpr bool equalsAnyCase(std::string_view text, std::string_view lower)
{
    return text.size() == lower.size() && std::equal(text.begin(), text.end(), lower.begin(),
                                                     [](char left, char right) { return toLower(left) == right; });
}

constexpr bool startsAnyCase(std::string_view text, std::string_view lower)
{
    return equalsAnyCase(text.substr(0, lower.size()), lower);
}

constexpr bool endsAnyCase(std::string_view text, std::string_view lower)
{
    return text.size() >= lower.size() && equalsAnyCase(text.substr(text.size() - lower.size()), lower);
}

constexpr bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices)
{
    return std::ranges::contains(choices, text);
}

constexpr bool containsOneOf(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [text](std::string_view part) { return text.contains(part); });
}

constexpr bool isDigits(std::string_view text)
{
    return !text.empty() && kDigits.covers(text);
}

/// The number that the text starts with, or 0.
inline std::size_t countIn(std::string_view digits)
{
    std::size_t count = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    return count;
}

constexpr std::string_view lastBytes(std::string_view text, std::size_t count)
{
    return text.substr(text.size() - std::min(text.size(), count));
}

/// Where a part of the text starts in it.
constexpr std::size_t offsetIn(std::string_view text, std::string_view part)
{
    return static_cast<std::size_t>(part.data() - text.data());
}

constexpr std::string_view trimBlanks(std::string_view text)
{
    text.remove_prefix(kBlank.skipIn(text));
    while (!text.empty() && kBlank.has(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Removes and returns what stands before the first separator, and drops that separator.
constexpr std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::size_t position = text.find(separator);
    if (position == npos) {
        return std::exchange(text, {text.data() + text.size(), 0});
    }
    const std::string_view taken(text.data(), position);
    text.remove_prefix(position + 1);
    return taken;
}

/// Whether the text is all printable ASCII without spaces, as nearly every link is.
bool isGraphicAscii(std::string_view text);

} // namespace linkrinse
