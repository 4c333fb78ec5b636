#pragma once

#include <cstddef>
#include <cstdint>

namespace linkrinse {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;
constexpr std::size_t kMaxLinkBytes = 2 * kMebibyte;

/// The limits on one list. Tests lower them.
struct Limits {
    std::uint64_t bytes = std::uint64_t{4096} * kMebibyte;
    std::uint64_t rows = 50'000'000;
    std::size_t nesting = 10'000;

    /// Each throws a Failure that names the limit.
    void checkBytes(std::uint64_t count) const;
    void checkRows(std::uint64_t count) const;
    void checkNesting(std::size_t depth) const;
};

} // namespace linkrinse
