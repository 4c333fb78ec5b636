#include "core/text/Glob.h"

#include "core/text/Percent.h"
#include "core/text/Unicode.h"

namespace linkrinse {

Glob::Glob(std::string_view pattern, bool fold, bool decode) : m_literal(!contains(pattern, '*'))
{
    const auto prepared = [&](std::string_view run) {
        std::string literal = decode ? decoded(run) : std::string(run);
        return fold ? foldCase(literal) : literal;
    };
    m_prefix = prepared(takeUntil(pattern, '*'));
    while (contains(pattern, '*')) {
        if (const std::string_view run = takeUntil(pattern, '*'); !run.empty()) {
            m_inner.emplace_back(prepared(run));
        }
    }
    m_suffix = prepared(pattern);
}

bool Glob::matches(std::string_view text) const
{
    if (m_literal) {
        return text == m_prefix;
    }
    if (text.size() < m_prefix.size() + m_suffix.size() || !text.starts_with(m_prefix) || !text.ends_with(m_suffix)) {
        return false;
    }
    text = text.substr(m_prefix.size(), text.size() - m_prefix.size() - m_suffix.size());
    // The earliest place for each run leaves the most room for the rest, so nothing is retried.
    for (const Inner& inner : m_inner) {
        const std::size_t end = inner.endOfFirstIn(text);
        if (end == npos) {
            return false;
        }
        text.remove_prefix(end);
    }
    return true;
}

std::string_view Glob::longestLiteral() const
{
    std::string_view longest = m_prefix.size() >= m_suffix.size() ? m_prefix : m_suffix;
    for (const Inner& inner : m_inner) {
        if (inner.literal.size() > longest.size()) {
            longest = inner.literal;
        }
    }
    return longest;
}

Glob::Inner::Inner(std::string run) : literal(std::move(run)), borders(literal.size())
{
    for (std::size_t at = 1; at < literal.size(); ++at) {
        borders[at] = advance(borders[at - 1], literal[at]);
    }
}

std::size_t Glob::Inner::advance(std::size_t matched, char byte) const
{
    while (matched > 0 && literal[matched] != byte) {
        matched = borders[matched - 1];
    }
    return literal[matched] == byte ? matched + 1 : 0;
}

std::size_t Glob::Inner::endOfFirstIn(std::string_view text) const
{
    std::size_t matched = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        matched = advance(matched, text[at]);
        if (matched == literal.size()) {
            return at + 1;
        }
    }
    return npos;
}

} // namespace linkrinse
