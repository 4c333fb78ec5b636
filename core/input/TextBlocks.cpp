#include "core/input/TextBlocks.h"

#include "core/base/Pipeline.h"
#include "core/scan/WrappedLinks.h"
#include "core/text/Lines.h"

namespace linkrinse {

std::vector<Block> blocksOfText(std::string_view text, Format format, const Work& work)
{
    std::vector<Block> blocks;
    for (std::string_view rest = text; !rest.empty();) {
        LineCursor lines(rest, std::min(work.chunkBytes, rest.size()) - 1);
        do {
            lines.next();
        } while (!lines.atEnd() && findUnfinishedLink(rest.substr(0, lines.position())) != npos);
        std::string_view piece = rest.substr(0, lines.position());
        rest.remove_prefix(piece.size());
        // Minified JSON is one line, and should still be shared out among the cores.
        for (std::size_t cut = 0; format == Format::Text && piece.size() > 2 * kMaxLinkBytes &&
                                  (cut = lastCutInLine(piece.substr(0, kMaxLinkBytes))) != 0;) {
            blocks.push_back({nullptr, piece.substr(0, cut)});
            piece.remove_prefix(cut);
        }
        blocks.push_back({nullptr, piece});
    }
    forEachInParallel(blocks.size(), work,
                      [&blocks](std::size_t index) { blocks[index].lineCount = countLineEnds(blocks[index].bytes); });
    std::uint64_t line = 1;
    for (Block& block : blocks) {
        block.firstLine = line;
        line += block.lineCount;
    }
    if (!text.empty() && text.back() != '\n' && text.back() != '\r') {
        ++blocks.back().lineCount;
    }
    return blocks;
}

std::size_t lastCutInLine(std::string_view line)
{
    // In JSON a value stays with its key, which may say that it is only an icon.
    const std::size_t betweenValues = line.rfind("\",");
    return betweenValues != npos ? betweenValues + 2 : line.find_last_of(" \t\"<") + 1;
}

} // namespace linkrinse
