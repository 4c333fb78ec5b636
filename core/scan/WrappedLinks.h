#pragma once

#include "core/text/Lines.h"

namespace linkrinse {

// Mail breaks a long <link> over several lines, and the brackets show where it ends.

/// For a text that starts behind the <: where the > stands, if the link is wrapped. Otherwise npos.
std::size_t findEndOfWrappedLink(std::string_view text);

/// Where the < stands of a wrapped link that may go on behind these whole lines; npos if there is none.
std::size_t findUnfinishedLink(std::string_view lines);

/// Walks through lines, taking those that a link is wrapped over as one.
class UnwrappedLines {
public:
    explicit UnwrappedLines(std::string_view text) : m_text(text), m_lines(text), m_mayWrap(text.contains('<')) {}

    bool atEnd() const { return m_lines.atEnd(); }
    std::string_view next()
    {
        m_taken = 1;
        return m_mayWrap ? withContinuations(m_lines.next()) : m_lines.next();
    }
    /// How many lines the last one was.
    std::uint64_t taken() const { return m_taken; }

private:
    std::string_view withContinuations(std::string_view line);

    std::string_view m_text;
    LineCursor m_lines;
    bool m_mayWrap;
    std::uint64_t m_taken = 0;
};

} // namespace linkrinse
