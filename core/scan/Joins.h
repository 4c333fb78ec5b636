#pragma once

#include "core/text/Ascii.h"

namespace linkrinse {

/// The length of a leading , ; | or one of their CJK forms; or 0.
std::size_t separatorLength(std::string_view text);

/// Tells the separators that join a link to the next from those that are part of it.
class Joins {
public:
    /// The text starts with the link.
    explicit Joins(std::string_view text) : m_text(text) {}

    /// Whether the link ends here and another follows. Ask from left to right.
    bool isAt(std::size_t position);
    /// The first such place, or the text's size.
    std::size_t findFirst();

private:
    void advanceTo(std::size_t position);
    bool startsLink(std::string_view next) const;
    bool holdsAsItsOwn(std::string_view next) const;
    bool isOfTheSameKind(std::string_view next) const;

    std::string_view m_text;
    std::size_t m_position = 0;
    /// Each is npos until it has been passed.
    std::size_t m_path = npos;
    std::size_t m_query = npos;
    std::size_t m_value = npos;
    bool m_pathHoldsAddress = false;
};

} // namespace linkrinse
