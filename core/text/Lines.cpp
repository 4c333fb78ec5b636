#include "core/text/Lines.h"

namespace linkrinse {

std::uint64_t countLineEnds(std::string_view text)
{
    if (text.empty()) {
        return 0;
    }
    std::uint64_t count = text.back() == '\n' || text.back() == '\r' ? 1 : 0;
    // Counting in runs that fit a byte, with no branch, lets the compiler test many bytes at once.
    constexpr std::size_t kRun = 240;
    const std::size_t pairs = text.size() - 1;
    for (std::size_t from = 0; from < pairs; from += kRun) {
        const char* run = text.data() + from;
        const std::size_t length = std::min(kRun, pairs - from);
        std::uint8_t ends = 0;
        for (std::size_t at = 0; at < length; ++at) {
            const auto feed = static_cast<std::uint8_t>(run[at] == '\n');
            const auto loneReturn =
                static_cast<std::uint8_t>(run[at] == '\r') & static_cast<std::uint8_t>(run[at + 1] != '\n');
            ends = static_cast<std::uint8_t>(ends + (feed | loneReturn));
        }
        count += ends;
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
