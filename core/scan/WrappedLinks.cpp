#include "core/scan/WrappedLinks.h"

#include "core/text/Ascii.h"
#include "core/url/Escapes.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

constexpr std::size_t kLongestWrappedLink = 4096;

/// Where the link stops, passing over its line breaks; npos if it has none, or is no link.
std::size_t findStop(std::string_view text)
{
    static constexpr ByteSet kStops = kBlank | ByteSet("<>\"");
    std::size_t position = linkOpeningLength(text) != 0 ? kStops.findIn(text) : text.size();
    std::size_t stop = npos;
    while (const std::size_t lineBreak = lineBreakLength(text.substr(position))) {
        stop = kStops.findIn(text, position + lineBreak);
        if (stop == position + lineBreak && stop != text.size()) {
            return npos;
        }
        position = stop;
    }
    return stop;
}

} // namespace

std::size_t findEndOfWrappedLink(std::string_view text)
{
    text = text.substr(0, kLongestWrappedLink);
    const std::size_t stop = findStop(text);
    return stop < text.size() && text[stop] == '>' ? stop : npos;
}

std::string_view UnwrappedLines::withContinuations(std::string_view line)
{
    while (true) {
        const std::string_view tail = lastBytes(line, kLongestWrappedLink);
        const std::size_t start = offsetIn(m_text, tail) + tail.rfind('<') + 1;
        const std::size_t end = tail.contains('<') ? findEndOfWrappedLink(m_text.substr(start)) : npos;
        if (end == npos || start + end < m_lines.position()) {
            return line;
        }
        const std::string_view more = m_lines.next();
        line = {line.data(), more.data() + more.size()};
        ++m_taken;
    }
}

std::size_t findUnfinishedLink(std::string_view lines)
{
    const std::string_view tail = lastBytes(lines, kLongestWrappedLink);
    const std::string_view link = tail.substr(tail.rfind('<') + 1);
    return tail.contains('<') && findStop(link) == link.size() ? offsetIn(lines, link) - 1 : npos;
}

} // namespace linkrinse
