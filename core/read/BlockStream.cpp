#include "core/read/BlockStream.h"

#include "core/input/TextBlocks.h"
#include "core/read/Identify.h"
#include "core/read/InputReader.h"
#include "core/scan/WrappedLinks.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

/// Room for the longest link with a label as long again.
constexpr std::size_t kLongestLine = 2 * kMaxLinkBytes;

} // namespace

BlockStream::BlockStream(const std::vector<Source>& sources, const ReadOptions& options, Purpose purpose,
                         const Work& work)
    : m_work(work), m_purpose(purpose)
{
    if (sources.size() == 1 && !sources.front().isLoaded()) {
        const Source& source = sources.front();
        inFile(printable(source.name()), [&] { open(source, options); });
    }
    if (!m_input) {
        m_input = readInput(sources, options, work);
    }
}

/// Starts to stream the source, or else loads it through the descriptor that is open.
void BlockStream::open(const Source& source, const ReadOptions& options)
{
    const ReadOptions own = optionsFor(source, options);
    const bool isWholeList = m_purpose == Purpose::WholeList;
    m_file.emplace(source.path);
    if (isWholeList) {
        m_work.limits.checkBytes(m_file->size());
    }
    m_stream.emplace(*m_file, File{source.name()});
    const bool looksAtHead = isWholeList || (own.format != "lines"_L1 && own.format != "text"_L1);
    const File head = looksAtHead ? m_stream->withHead(kHeadBytes) : m_stream->withSignature();
    auto [format, part] = identify(head, own, m_work);
    part.expectedRows = (countLineEnds(head.bytes.view) + 1) * m_file->size() / (head.bytes.view.size() + 1);
    const bool isWellWithinLimits =
        m_file->size() != 0 && part.packings == 0 && part.expectedRows < m_work.limits.rows / 2;
    if (format->read != nullptr || (isWholeList && !isWellWithinLimits)) {
        source.load(m_work, &*m_file);
        return;
    }
    m_file->streamOnly();
    m_decoder.emplace(head.bytes.view, part.encoding);
    if (part.packings != 0 && m_file->size() != 0) {
        verifyChecksum();
    }
    if (own.format != options.format) {
        m_unseenHead.emplace();
    }
    m_line += source.linesBefore;
    const auto input = std::make_shared<Input>();
    input->add(std::move(part));
    m_input = input;
}

/// The checksum comes last, and links from a damaged file must not be given out before it.
void BlockStream::verifyChecksum()
{
    for (; m_stream->readSome(m_raw, m_work.chunkBytes); m_raw.clear()) {
        m_work.checkStop();
    }
    m_file->rewind();
    m_stream.emplace(*m_file, File());
}

void BlockStream::readMore(ByteBuffer& text)
{
    const Part& part = *m_input->parts.front();
    ByteBuffer& target = m_decoder->passesThrough() ? text : m_raw;
    m_raw.clear();
    const std::size_t before = target.size();
    m_ended = !inFile(printable(part.name), [&] { return m_stream->readSome(target, m_work.chunkBytes); });
    m_work.report(m_bytesRead += target.size() - before, part.packings != 0 ? 0 : m_file->size());
    m_decoder->decode(m_raw.view(), text, m_ended);
}

/// How much of the text is whole lines. Its first `searched` bytes hold no line end that could be cut at.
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
        m_input->parts.front()->shape == Shape::Prose ? lastCutInLine(text.view().substr(0, kLongestLine)) : 0;
    // What is kept of an endless line is enough to answer it.
    text.truncate(cut == 0 && m_purpose == Purpose::LineForLine ? kLongestLine : text.size());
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
        lines = std::exchange(m_atStart, false) ? withoutByteOrderMark(lines) : lines;
        if (m_unseenHead) {
            m_unseenHead->append(lines.substr(0, kHeadBytes - m_unseenHead->size()));
        }
        // A CR is answered at once; the LF that may follow it is no second line.
        lines.remove_prefix(std::exchange(m_afterReturn, lines.ends_with('\r')) && lines.starts_with('\n') ? 1 : 0);
        if (!lines.empty()) {
            const std::uint64_t ends = countLineEnds(lines);
            return Block{m_input->parts.front().get(), lines, std::exchange(m_line, m_line + ends),
                         ends + (kLineEnds.contains(lines.back()) ? 0 : 1)};
        }
    }
    return std::nullopt;
}

std::vector<Diagnostic> BlockStream::warnings() const
{
    std::vector<Diagnostic> all = m_input->warnings();
    if (!m_unseenHead || m_unseenHead->empty()) {
        return all;
    }
    const Place place = m_input->parts.front()->placeOf(1);
    try {
        auto [format, part] = identify({{}, {m_unseenHead->view(), nullptr}}, {}, m_work);
        if (format->read != nullptr) {
            const bool isTable = part.shape == Shape::Table;
            part.warnings = {
                {"may-be-other-format",
                 Wording::tr("It was read as one link a line, but looks like another format: %1.").arg(format->label()),
                 isTable ? Remedy::ReadAsTable : Remedy::ChooseFormat}};
        }
        for (const Diagnostic& warning : part.warnings) {
            all.emplace_back(warning).place = place;
        }
    } catch (const Failure& failure) {
        all.emplace_back(failure.diagnostic()).place = place;
    }
    return all;
}

} // namespace linkrinse
