#include "core/text/Lines.h"

#include <algorithm>

namespace linkrinse {

std::uint64_t countLineEnds(std::string_view text)
{
    // Counting in runs that fit a byte lets the compiler test many bytes at once.
    constexpr std::size_t kRun = 240;
    std::uint64_t count = 0;
    std::string_view rest = text;
    for (; rest.size() >= kRun; rest.remove_prefix(kRun)) {
        std::uint8_t feeds = 0;
        for (std::size_t at = 0; at < kRun; ++at) {
            feeds = static_cast<std::uint8_t>(feeds + (rest[at] == '\n' ? 1 : 0));
        }
        count += feeds;
    }
    count += static_cast<std::uint64_t>(std::count(rest.begin(), rest.end(), '\n'));
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        count += at + 1 == text.size() || text[at + 1] != '\n' ? 1U : 0U;
    }
    return count;
}

std::vector<std::string_view> splitAtLines(std::string_view text, std::size_t size)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        LineCursor cursor(text, std::min(size, text.size()) - 1);
        cursor.next();
        pieces.push_back(text.substr(0, cursor.position()));
        text.remove_prefix(cursor.position());
    }
    return pieces;
}

} // namespace linkrinse
