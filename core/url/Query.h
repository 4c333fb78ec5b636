#pragma once

#include "core/text/Ascii.h"

#include <iterator>

namespace linkrinse {

/// The range of a query's pieces, as typed. An & at the very end opens none.
class PiecesOf {
public:
    class Iterator {
    public:
        using value_type = std::string_view;
        using difference_type = std::ptrdiff_t;

        constexpr explicit Iterator(std::string_view query) : m_rest(query) { ++*this; }

        constexpr std::string_view operator*() const { return m_piece; }
        constexpr bool operator==(std::default_sentinel_t /*end*/) const { return m_isPastEnd; }
        constexpr void operator++(int) { ++*this; }
        constexpr Iterator& operator++()
        {
            m_isPastEnd = m_rest.empty();
            m_piece = m_isPastEnd ? m_rest : takeUntil(m_rest, '&');
            return *this;
        }

    private:
        std::string_view m_rest;
        std::string_view m_piece;
        bool m_isPastEnd = false;
    };

    constexpr explicit PiecesOf(std::string_view query) : m_query(query) {}

    constexpr Iterator begin() const { return Iterator(m_query); }
    static constexpr std::default_sentinel_t end() { return {}; }

private:
    std::string_view m_query;
};

/// For what follows a separator. Text that was escaped for HTML twice has &amp;amp;.
constexpr std::string_view withoutAmpersandEscapes(std::string_view rest)
{
    while (rest.starts_with("amp;")) {
        rest.remove_prefix(4);
    }
    return rest;
}

constexpr std::string_view nameOfPiece(std::string_view piece)
{
    return piece.substr(0, piece.find('='));
}

constexpr std::string_view valueOfPiece(std::string_view piece)
{
    takeUntil(piece, '=');
    return piece;
}

} // namespace linkrinse
