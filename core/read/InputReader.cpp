#include "core/read/InputReader.h"

#include "core/base/Pipeline.h"
#include "core/input/RowScanner.h"
#include "core/input/TextBlocks.h"
#include "core/markup/HtmlLinks.h"
#include "core/read/Identify.h"
#include "core/text/Encoding.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

Bytes decodeAll(const Bytes& bytes, const QString& encoding, const Work& work)
{
    Decoder decoder(bytes.view, encoding);
    Bytes text = bytes;
    if (!decoder.passesThrough()) {
        ByteBuffer decoded;
        for (std::size_t done = 0; done < bytes.view.size(); done += work.chunkBytes) {
            work.checkStop();
            work.report(done, bytes.view.size());
            decoder.decode(bytes.view.substr(done, work.chunkBytes), decoded,
                           done + work.chunkBytes >= bytes.view.size());
            work.limits.checkBytes(decoded.size());
        }
        text = Bytes::owning(std::move(decoded));
    }
    text.view = withoutByteOrderMark(text.view);
    return text;
}

/// Each of these gives at least one row.
std::size_t countFilledLines(std::string_view text)
{
    std::size_t count = 0;
    for (LineCursor lines(text); !lines.atEnd();) {
        count += trimPadding(lines.next()).empty() ? 0U : 1U;
    }
    return count;
}

/// Counting is several times quicker than cleaning, and needs no memory.
std::uint64_t countRows(const Input& input, const Work& work)
{
    struct Slot {
        RowScanner scanner;
        std::size_t rows = 0;
    };
    std::uint64_t rows = 0;
    forEachInOrder<Slot>(
        input.blocks.size(), work,
        [&input](Slot& slot, std::size_t index) {
            const Block& block = input.blocks[index];
            slot.rows =
                block.part->shape == Shape::Lines ? countFilledLines(block.bytes) : slot.scanner.scan(block).size();
        },
        [&](Slot& slot, std::size_t) { work.limits.checkRows(rows += slot.rows); });
    return rows;
}

/// Reads the files of one source.
class FileReader {
public:
    FileReader(const Source& source, const ReadOptions& options, std::uint64_t& bytesSoFar, const Work& work)
        : m_source(source), m_options(optionsFor(source, options)), m_bytesSoFar(bytesSoFar), m_work(work)
    {
    }

    std::vector<Part> readSource()
    {
        const bool isRich = m_options.format.isEmpty() ? isReadAsRichText(m_source, m_work)
                                                       : m_options.format == "html"_L1 && !m_source.html.isEmpty();
        if (!isRich) {
            return read({m_source.name(), m_source.load(m_work)});
        }
        m_options.format = u"html"_s;
        return read({Wording::tr("Pasted rich text"), Source::pasted(m_source.html).load(m_work)});
    }

private:
    std::vector<Part> read(const File& packed)
    {
        const File file = unpack(packed, m_work);
        std::optional<Zip> zip;
        if (isZip(file.bytes.view)) {
            checkPackings(file);
            zip.emplace(file.bytes.view, m_work);
        } else {
            m_work.limits.checkBytes(m_bytesSoFar += file.bytes.view.size());
        }
        auto [format, part] =
            identify(file, m_options, m_work, zip ? &*zip : nullptr, m_source.html.contains("<table"));
        part.wasTyped = m_source.kind == Source::Kind::Typed;
        part.bytes = file.bytes;
        part.text = format->isText ? decodeAll(file.bytes, part.encoding, m_work) : Bytes();
        if (format->read == nullptr) {
            cutIntoLines(part, m_work);
            return {std::move(part)};
        }
        Reading reading{.part = std::move(part),
                        .options = m_options,
                        .isPasted = m_source.isText(),
                        .zip = zip ? &*zip : nullptr,
                        .readMember = [&](const QString& name,
                                          const Bytes& bytes) { return read({name, bytes, file.packings + 1, true}); },
                        .work = m_work};
        return format->read(reading);
    }

    const Source& m_source;
    ReadOptions m_options;
    std::uint64_t& m_bytesSoFar;
    const Work& m_work;
};

void countOnFrom(std::uint64_t linesBefore, Part& part)
{
    part.continues = true;
    for (Block& block : part.blocks) {
        block.firstLine += linesBefore;
    }
}

} // namespace

std::shared_ptr<const Input> readInput(const std::vector<Source>& sources, const ReadOptions& options, const Work& work)
{
    const auto input = std::make_shared<Input>();
    std::uint64_t bytes = 0;
    for (const Source& source : sources) {
        std::vector<Part> parts =
            inFile(printable(source.name()), [&] { return FileReader(source, options, bytes, work).readSource(); });
        if (source.linesBefore != 0 && parts.size() == 1 && !parts.front().holdsRecords()) {
            countOnFrom(source.linesBefore, parts.front());
        }
        for (Part& part : parts) {
            part.table.decimalMark = options.decimalMark;
            input->add(std::move(part));
        }
    }
    if (input->expectedRows > work.limits.rows) {
        input->expectedRows = countRows(*input, work);
    }
    return input;
}

bool isReadAsRichText(const Source& source, const Work& work)
{
    if (source.html.isEmpty()) {
        return false;
    }
    const std::string_view plain = source.load(work).view;
    return plain.empty() || hidesLinks(viewOf(source.html), plain, work);
}

} // namespace linkrinse
