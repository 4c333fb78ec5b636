#include "core/input/TextBlocks.h"

#include "core/base/Pipeline.h"
#include "core/input/Delimited.h"
#include "core/scan/WrappedLinks.h"

namespace linkrinse {
namespace {

std::uint64_t unendedLines(std::string_view text)
{
    return text.empty() || text.back() == '\n' || text.back() == '\r' ? 0 : 1;
}

std::string_view takeLines(std::string_view& text, std::size_t leastBytes)
{
    LineCursor lines(text, std::min(leastBytes, text.size()) - 1);
    do {
        lines.next();
    } while (!lines.atEnd() && findUnfinishedLink(text.substr(0, lines.position())) != npos);
    return std::exchange(text, text.substr(lines.position())).substr(0, lines.position());
}

/// The records that start from `begin` up to `limit`. The last may run past it.
Block recordsFrom(std::size_t begin, std::size_t limit, std::string_view text, char separator)
{
    if (const std::string_view lines = text.substr(begin, limit - std::min(begin, limit)); !lines.contains('"')) {
        return {nullptr, lines, 1, countLineEnds(lines) + unendedLines(lines)};
    }
    Block block;
    Cells cells;
    DelimitedCursor cursor(text, separator, begin);
    for (; cursor.position() < limit; ++block.lineCount) {
        CellCopies copies;
        cursor.next(cells, copies);
    }
    block.bytes = text.substr(begin, cursor.position() - begin);
    return block;
}

void numberBlocks(Part& part)
{
    part.expectedRows = 0;
    for (Block& block : part.blocks) {
        block.firstLine = part.expectedRows + 1;
        part.expectedRows += block.lineCount;
    }
}

} // namespace

void cutIntoLines(Part& part, const Work& work)
{
    std::vector<Block>& blocks = part.blocks;
    for (std::string_view rest = part.text.view; !rest.empty();) {
        std::string_view piece = takeLines(rest, work.chunkBytes);
        // Minified JSON is one line, and should still be shared out among the cores.
        for (std::size_t cut = 0; part.shape == Shape::Prose && piece.size() > 2 * kMaxLinkBytes &&
                                  (cut = lastCutInLine(piece.substr(0, kMaxLinkBytes))) != 0;) {
            blocks.push_back({nullptr, piece.substr(0, cut)});
            piece.remove_prefix(cut);
        }
        blocks.push_back({nullptr, piece});
    }
    forEachInParallel(blocks.size(), work, [&blocks](std::size_t index) {
        Block& block = blocks[index];
        block.lineCount = countLineEnds(block.bytes) + (index + 1 == blocks.size() ? unendedLines(block.bytes) : 0);
    });
    numberBlocks(part);
}

void cutIntoRecords(std::string_view records, Part& part, const Work& work)
{
    const std::vector<std::string_view> chunks = splitAtLines(records, work.chunkBytes);
    const auto recordsOf = [&](std::size_t index, std::size_t begin) {
        return recordsFrom(begin, offsetIn(records, chunks[index]) + chunks[index].size(), records,
                           part.table.separator);
    };
    // Each chunk is parsed on the guess that it starts a record, and again where it began inside quotes.
    std::size_t parsedTo = 0;
    forEachInOrder<Block>(
        chunks.size(), work,
        [&](Block& block, std::size_t index) { block = recordsOf(index, offsetIn(records, chunks[index])); },
        [&](const Block& block, std::size_t index) {
            part.blocks.push_back(offsetIn(records, block.bytes) == parsedTo ? block : recordsOf(index, parsedTo));
            parsedTo += part.blocks.back().bytes.size();
        });
    numberBlocks(part);
}

std::size_t lastCutInLine(std::string_view line)
{
    // In JSON a value stays with its key, which may say that it is only an icon.
    const std::size_t betweenValues = line.rfind("\",");
    return betweenValues != npos ? betweenValues + 2 : line.find_last_of(" \t\"<") + 1;
}

} // namespace linkrinse
