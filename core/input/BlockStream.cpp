#include "core/input/BlockStream.h"

#include "core/input/Detection.h"
#include "core/input/InputReader.h"
#include "core/input/TextBlocks.h"
#include "core/scan/WrappedLinks.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

#include <QFileInfo>

namespace linkrinse {
namespace {

constexpr std::string_view kLineEnds = "\r\n";
/// Room for the longest link with a label as long again.
constexpr std::size_t kLongestLine = 2 * kMaxLinkBytes;

} // namespace

BlockStream::BlockStream(const Source& source, const ReadOptions& options, const Work& work)
    : m_work(work), m_name(printable(source.name()))
{
    if (source.kind == Source::Kind::File || source.kind == Source::Kind::StandardInput) {
        namingFailures(m_name, [&] { open(source, optionsFor(source, options)); });
    }
    if (!m_input) {
        m_input = readInput({source}, options, work);
    }
}

std::unique_ptr<BlockStream> BlockStream::ofList(const std::vector<Source>& sources, const ReadOptions& options,
                                                 const Work& work)
{
    const QFileInfo file(sources.size() == 1 && sources.front().kind == Source::Kind::File ? sources.front().path
                                                                                           : QString());
    if (file.isFile() && static_cast<std::uint64_t>(file.size()) <= work.limits.bytes) {
        auto stream = std::make_unique<BlockStream>(sources.front(), options, work);
        stream->m_keepsLongLines = true;
        if (!stream->m_decoder || (!stream->m_unpacked && stream->input().expectedRows < work.limits.rows / 2)) {
            return stream;
        }
    }
    return std::make_unique<BlockStream>(readInput(sources, options, work), work);
}

void BlockStream::open(const Source& source, const ReadOptions& options)
{
    auto part = std::make_unique<Part>();
    part->name = source.name();
    part->base = baseAddressOf(options);
    m_stream = &m_file.emplace(source);
    const bool detects = options.format == Format::Auto || options.format == Format::Table;
    m_ended = !readHead(detects);
    if (isGzip(m_raw.view())) {
        std::swap(m_packedHead, m_raw);
        m_unpacked = ArchiveStream::gzip(m_packed.emplace(m_packedHead.view(), m_ended ? nullptr : m_stream));
        m_stream = m_unpacked.get();
        part->name = nameInsideGzip(part->name);
        m_ended = !readHead(true);
    }
    const bool packed = isZip(m_raw.view()) || isGzip(m_raw.view());
    if (!packed) {
        detect(m_raw.view(), options, false, *part);
    }
    if (packed || part->holdsRecords()) {
        // A file can be read again, which is quicker and measures it first; a pipe cannot.
        if (source.kind == Source::Kind::File && m_file->size() != 0) {
            return;
        }
        if (!m_ended) {
            m_stream->readRest(m_raw, m_work);
        }
        m_input = readLoaded(part->name, Bytes::owning(std::move(m_raw)), options, m_work);
        return;
    }
    m_decoder.emplace(m_raw.view(), part->encoding);
    m_decoder->decode(m_decoder->passesThrough() ? withoutByteOrderMark(m_raw.view()) : m_raw.view(), m_unfinished);
    m_bytesRead = m_raw.size();
    m_line += source.linesBefore;
    auto input = std::make_shared<Input>();
    input->parts.push_back(std::move(part));
    input->expectedRows = (countLineEnds(m_unfinished.view()) + 1) * m_file->size() / (m_raw.size() + 1);
    m_input = input;
}

bool BlockStream::readHead(bool wholeHead)
{
    if (wholeHead) {
        return m_stream->fill(m_raw, kHeadBytes);
    }
    // Enough for any signature, but never more than the first line: its writer may be waiting.
    while (m_raw.size() < 8 && m_raw.view().find_first_of(kLineEnds) == npos) {
        if (!m_stream->readSome(m_raw, kHeadBytes)) {
            return false;
        }
    }
    return true;
}

void BlockStream::readMore(ByteBuffer& text)
{
    ByteBuffer& target = m_decoder->passesThrough() ? text : m_raw;
    m_raw.clear();
    const std::size_t before = target.size();
    m_ended = !namingFailures(m_name, [&] { return m_stream->readSome(target, m_work.chunkBytes); });
    m_work.report(m_bytesRead += target.size() - before, m_unpacked ? 0 : m_file->size());
    m_decoder->decode(m_raw.view(), text);
    if (m_ended) {
        m_decoder->finish(text);
    }
}

/// How much of the text is whole lines. Its first `searched` bytes hold no line end.
std::size_t BlockStream::takeableLength(ByteBuffer& text, std::size_t searched)
{
    if (m_ended) {
        return text.size();
    }
    if (const std::size_t last = text.view().substr(searched).find_last_of(kLineEnds); last != npos) {
        std::string_view lines = text.view().substr(0, searched + last + 1);
        for (std::size_t open = 0; text.size() <= kLongestLine && (open = findUnfinishedLink(lines)) != npos;) {
            lines = lines.substr(0, lines.find_last_of(kLineEnds, open) + 1);
        }
        return lines.size();
    }
    if (text.size() <= kLongestLine) {
        return 0;
    }
    const std::size_t cut =
        m_input->parts.front()->format == Format::Text ? lastCutInLine(text.view().substr(0, kLongestLine)) : 0;
    // What is kept of an endless line is enough to answer it.
    text.truncate(cut == 0 && !m_keepsLongLines ? kLongestLine : text.size());
    return cut;
}

std::optional<Block> BlockStream::next(ByteBuffer& storage)
{
    if (!m_decoder) {
        m_work.report(m_nextBlock, m_input->blocks.size());
        return m_nextBlock < m_input->blocks.size() ? std::optional(m_input->blocks[m_nextBlock++]) : std::nullopt;
    }
    while (!m_ended || !m_unfinished.empty()) {
        storage.assign(m_unfinished.view());
        std::size_t length = takeableLength(storage, 0);
        while (length == 0 && !m_ended) {
            const std::size_t searched = storage.size();
            readMore(storage);
            length = takeableLength(storage, searched);
        }
        m_unfinished.assign(storage.view().substr(length));
        std::string_view lines = storage.view().substr(0, length);
        // A CR is answered at once; the LF that may follow it is no second line.
        lines.remove_prefix(std::exchange(m_afterReturn, lines.ends_with('\r')) && lines.starts_with('\n') ? 1 : 0);
        if (!lines.empty()) {
            const std::uint64_t ends = countLineEnds(lines);
            return Block{m_input->parts.front().get(), lines, std::exchange(m_line, m_line + ends),
                         ends + (contains(kLineEnds, lines.back()) ? 0 : 1)};
        }
    }
    return std::nullopt;
}

} // namespace linkrinse
