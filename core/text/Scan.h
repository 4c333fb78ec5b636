#pragma once

#include <xsimd/xsimd.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace linkrinse {

/// As many bytes as the baseline processor compares at once. They are signed: what is not ASCII is
/// less than any ASCII byte.
class Lanes {
public:
    using Batch = xsimd::batch<std::int8_t>;
    using Mask = xsimd::batch_bool<std::int8_t>;

    explicit Lanes(const char* bytes) : m_bytes(Batch::load_unaligned(reinterpret_cast<const std::int8_t*>(bytes))) {}

    Mask is(char byte) const { return m_bytes == all(byte); }
    Mask isBelow(char byte) const { return m_bytes < all(byte); }
    Mask isBetween(char first, char last) const
    {
        // Moving the range to the lowest values takes one comparison instead of two.
        constexpr int kLowest = -128;
        return m_bytes + all(static_cast<char>(kLowest - first)) < all(static_cast<char>(kLowest + last - first + 1));
    }
    /// For two bytes that differ in a single bit.
    Mask isEither(char one, char other) const
    {
        return (m_bytes | all(static_cast<char>(one ^ other))) == all(static_cast<char>(one | other));
    }

private:
    static Batch all(char byte) { return Batch(static_cast<std::int8_t>(byte)); }

    Batch m_bytes;
};

/// Whether `test(bytes, nextBytes)` holds at any byte that has a next one. With no branch on a byte
/// this beats a ByteSet on texts as long as a link. A short text is padded with letters.
template <std::size_t Lookahead = 1, class Test>
bool anyPair(std::string_view text, Test test)
{
    constexpr std::size_t kWindow = Lanes::Batch::size + Lookahead;
    const auto testAt = [&test](const char* bytes) { return test(Lanes(bytes), Lanes(bytes + Lookahead)); };
    if (text.size() < kWindow) {
        std::array<char, kWindow> padded{};
        padded.fill('a');
        text.copy(padded.data(), kWindow);
        return xsimd::any(testAt(padded.data()));
    }
    const char* last = text.data() + text.size() - kWindow;
    Lanes::Mask found = testAt(last);
    for (const char* bytes = text.data(); bytes < last; bytes += Lanes::Batch::size) {
        found = found | testAt(bytes);
    }
    return xsimd::any(found);
}

/// Whether `test(bytes)` holds at any byte.
template <class Test>
bool anyByte(std::string_view text, Test test)
{
    return anyPair<0>(text, [&test](const Lanes& bytes, const Lanes&) { return test(bytes); });
}

} // namespace linkrinse
