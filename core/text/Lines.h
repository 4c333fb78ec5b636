#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace linkrinse {

/// Walks through lines that end in LF, CRLF or CR.
class LineCursor {
public:
    explicit LineCursor(std::string_view text, std::size_t from = 0) : m_text(text), m_position(from) {}

    bool atEnd() const { return m_position >= m_text.size(); }
    std::size_t position() const { return m_position; }

    /// The next line, without its ending.
    std::string_view next()
    {
        const std::size_t start = m_position;
        const std::size_t end = findEnd();
        const bool pair = end + 1 < m_text.size() && m_text[end] == '\r' && m_text[end + 1] == '\n';
        m_position = std::min(m_text.size(), end + (pair ? 2 : 1));
        return {m_text.data() + start, end - start};
    }

private:
    /// Most texts lack one of the two bytes. Each search is remembered, so that it is not repeated
    /// for every line, and bounded, so that a cursor costs only what it walks over.
    std::size_t findEnd()
    {
        for (std::size_t from = m_position; from < m_text.size();) {
            if (m_feed <= from) {
                m_feed = findNear('\n', from);
            }
            if (m_return <= from) {
                m_return = findNear('\r', from);
            }
            from = std::min(m_feed, m_return);
            if (from < m_text.size() && (m_text[from] == '\n' || m_text[from] == '\r')) {
                return from;
            }
        }
        return m_text.size();
    }

    std::size_t findNear(char byte, std::size_t from) const
    {
        constexpr std::size_t kReach = 8192;
        const std::string_view window = m_text.substr(from, kReach);
        return from + std::min(window.find(byte), window.size());
    }

    std::string_view m_text;
    std::size_t m_position;
    std::size_t m_feed = 0;
    std::size_t m_return = 0;
};

std::uint64_t countLineEnds(std::string_view text);

/// Cuts text after line ends into pieces of at least `size` bytes, the last one excepted.
std::vector<std::string_view> splitAtLines(std::string_view text, std::size_t size);

} // namespace linkrinse
