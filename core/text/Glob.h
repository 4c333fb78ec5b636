#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace linkrinse {

/// A pattern in which * matches any run of bytes. Matching is linear in the text's length.
class Glob {
public:
    /// With `decode`, the parts between stars are percent-decoded, so that %2A is a literal star.
    explicit Glob(std::string_view pattern, bool fold = false, bool decode = false);

    /// A glob built with `fold` expects text that is folded already.
    bool matches(std::string_view text) const;

    bool isLiteral() const { return m_literal; }
    /// The longest run that every match must hold.
    std::string_view longestLiteral() const;

private:
    /// A run between two stars, with its Knuth-Morris-Pratt table.
    struct Inner {
        explicit Inner(std::string run);
        std::size_t endOfFirstIn(std::string_view text) const;
        std::size_t advance(std::size_t matched, char byte) const;

        std::string literal;
        std::vector<std::size_t> borders;
    };

    std::string m_prefix;
    std::vector<Inner> m_inner;
    std::string m_suffix;
    bool m_literal;
};

} // namespace linkrinse
