#include "core/input/InputReader.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/input/Detection.h"
#include "core/input/RowScanner.h"
#include "core/input/TextBlocks.h"
#include "core/input/markup/HtmlLinks.h"
#include "core/input/markup/XmlLinks.h"
#include "core/input/tables/Delimited.h"
#include "core/input/tables/TableLayout.h"
#include "core/input/tables/TableSniffer.h"
#include "core/input/tables/Workbook.h"
#include "core/scan/Likeness.h"
#include "core/text/Encoding.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

/// A zip of gzipped sitemaps is two deep; nothing ordinary is deeper than three.
constexpr int kMostPackings = 3;

struct File {
    QString name;
    Bytes bytes;
    ReadOptions options;
    bool expectsTable = false;
    int packings = 0;
};

Bytes decodeAll(const Bytes& bytes, const QString& encoding, const Work& work)
{
    Decoder decoder(bytes.view, encoding);
    Bytes text = bytes;
    if (!decoder.passesThrough()) {
        ByteBuffer decoded;
        for (std::size_t done = 0; done < bytes.view.size(); done += kMebibyte) {
            work.checkStop();
            work.report(done, bytes.view.size());
            decoder.decode(bytes.view.substr(done, kMebibyte), decoded);
        }
        decoder.finish(decoded);
        work.limits.checkBytes(decoded.size());
        text = Bytes::owning(std::move(decoded));
    }
    text.view = withoutByteOrderMark(text.view);
    return text;
}

/// Whether any row is a web link, or most could be: a file of search queries has a few that could.
bool holdsLinks(std::span<const Block> blocks, const Work& work)
{
    RowScanner scanner;
    std::size_t rows = 0;
    std::size_t possibleLinks = 0;
    for (const Block& block : blocks) {
        work.checkStop();
        for (const SourceRow& row : scanner.scan(block)) {
            if (linkOpeningLength(linkOfLine(row.text)) != 0) {
                return true;
            }
            rows += row.text.empty() ? 0U : 1U;
            possibleLinks += likenessOf(row.text) >= Likeness::Path ? 1U : 0U;
        }
    }
    return possibleLinks * 3 > rows * 2;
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

class ListBuilder {
public:
    ListBuilder(const ReadOptions& options, const Work& work)
        : m_options(options), m_work(work), m_base(baseAddressOf(options))
    {
    }

    void addSource(const Source& source)
    {
        File file{source.name(), loadSource(source, m_bytes, m_work), optionsFor(source, m_options)};
        if (!source.html.isEmpty()) {
            const Format chosen = file.options.format;
            if (chosen == Format::Html ||
                (chosen == Format::Auto && hidesLinks(viewOf(source.html), file.bytes.view, m_work))) {
                file.bytes = Bytes::owning(ByteBuffer(viewOf(source.html)));
                file.name = Wording::tr("Pasted rich text");
                file.options.format = Format::Html;
            }
            file.expectsTable = source.html.contains("<table");
        }
        const std::size_t blocksBefore = m_input->blocks.size();
        addFile(file);
        if (source.linesBefore != 0 && m_input->parts.size() == 2 && !m_input->parts.back()->holdsRecords()) {
            m_input->parts.back()->continues = true;
            for (Block& block : std::span(m_input->blocks).subspan(blocksBefore)) {
                block.firstLine += source.linesBefore;
            }
        }
    }

    void addFile(const File& file)
    {
        const std::string_view bytes = file.bytes.view;
        if (!isGzip(bytes) && !isZip(bytes)) {
            addText(file);
        } else if (file.packings == kMostPackings) {
            throw Failure(Failure::Kind::Refused, Wording::tr("It is packed too many times over; unpack it first."));
        } else if (isGzip(bytes)) {
            addGzip(file);
        } else {
            addZip(file);
        }
    }

    std::shared_ptr<const Input> finish()
    {
        std::uint64_t rows = m_input->lineCount();
        // Counting is several times quicker than cleaning, and needs no memory.
        if (rows > m_work.limits.rows) {
            rows = countRows();
        }
        m_input->expectedRows = rows;
        return m_input;
    }

private:
    std::uint64_t countRows() const
    {
        struct Slot {
            RowScanner scanner;
            std::size_t rows = 0;
        };
        std::uint64_t rows = 0;
        forEachInOrder<Slot>(
            m_input->blocks.size(), m_work,
            [this](Slot& slot, std::size_t index) {
                const Block& block = m_input->blocks[index];
                slot.rows = block.part->format == Format::Lines ? countFilledLines(block.bytes)
                                                                : slot.scanner.scan(block).size();
            },
            [&](Slot& slot, std::size_t) { m_work.limits.checkRows(rows += slot.rows); });
        return rows;
    }

    void addGzip(const File& file)
    {
        std::optional<MemoryStream> packed;
        std::unique_ptr<ArchiveStream> stream;
        const auto open = [&]() -> ByteStream& {
            return *(stream = ArchiveStream::gzip(packed.emplace(file.bytes.view)));
        };
        addFile({nameInsideGzip(file.name), Bytes::owning(unpack(open, m_bytes, m_work)), file.options, false,
                 file.packings + 1});
    }

    void addZip(const File& file)
    {
        Zip zip(file.bytes.view, m_bytes, m_work);
        if (isWorkbook(zip)) {
            std::unique_ptr<Part> part = newPart(file);
            std::unique_ptr<RecordStore> store;
            readWorkbook(zip, file.options.column, store, *part, m_work);
            part->storage.push_back(store->storage());
            addPart(std::move(part), store->blocks());
            return;
        }
        if (zip.find(u"[Content_Types].xml"_s) || zip.find(u"META-INF/manifest.xml"_s)) {
            throw Failure(
                Failure::Kind::NotAList,
                Wording::tr(
                    "This kind of document cannot be opened; copy its text and paste that, or save it as .xlsx, .csv or .html."));
        }
        const std::size_t partsBefore = m_input->parts.size();
        for (std::size_t index = 0; index < zip.entries().size(); ++index) {
            if (const QString& name = zip.entries()[index].name; !name.startsWith("__MACOSX/"_L1)) {
                addIfItHoldsLinks(
                    {name, Bytes::owning(zip.unpackEntry(index)), file.options, false, file.packings + 1});
            }
        }
        if (m_input->parts.size() == partsBefore) {
            throw Failure(Failure::Kind::NotAList,
                          file.options.column.isEmpty()
                              ? Wording::tr("No file in this archive holds links.")
                              : Wording::tr("No file in this archive has links in a column \"%1\".")
                                    .arg(printable(file.options.column)));
        }
    }

    void addIfItHoldsLinks(const File& file)
    {
        const std::size_t partsBefore = m_input->parts.size();
        const std::size_t blocksBefore = m_input->blocks.size();
        try {
            addFile(file);
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::NotAList) {
                throw failure.about(printable(file.name));
            }
        }
        if (!holdsLinks(std::span(m_input->blocks).subspan(blocksBefore), m_work)) {
            m_input->blocks.resize(blocksBefore);
            m_input->parts.resize(partsBefore);
        }
    }

    void addText(const File& file)
    {
        m_work.limits.checkBytes(m_bytes += file.bytes.view.size());
        std::unique_ptr<Part> part = newPart(file);
        detect(file.bytes.view, file.options, file.expectsTable, *part);
        const Bytes text = decodeAll(file.bytes, part->encoding, m_work);
        if (!part->holdsRecords()) {

            part->storage.push_back(text);
            const std::vector<Block> blocks = blocksOfText(text.view, part->format, m_work);
            addPart(std::move(part), blocks);
            return;
        }
        std::optional<RecordStore> store(std::in_place, m_work);
        if (part->format == Format::Html) {
            readHtml(text.view, *store, *part, m_work);
        } else if (part->format == Format::Xml) {
            readXml(text.view, store, *part, m_work);
        } else {
            std::string_view records = text.view;
            takeSeparatorLine(records);
            readDelimited(records, part->table.separator, *store, m_work);
            findLayout(store->blocks(), *part, m_work);
            chooseColumn(file.options.column, part->table);
        }
        part->storage.push_back(store->storage());
        addPart(std::move(part), store->blocks());
    }

    std::unique_ptr<Part> newPart(const File& file) const
    {
        auto part = std::make_unique<Part>();
        part->name = file.name;
        part->base = m_base;
        return part;
    }

    void addPart(std::unique_ptr<Part> part, const std::vector<Block>& blocks)
    {
        for (Block block : blocks) {
            block.part = part.get();
            m_input->blocks.push_back(block);
        }
        m_input->parts.push_back(std::move(part));
    }

    const ReadOptions& m_options;
    const Work& m_work;
    std::shared_ptr<const BaseAddress> m_base;
    std::shared_ptr<Input> m_input = std::make_shared<Input>();
    std::uint64_t m_bytes = 0;
};

} // namespace

std::shared_ptr<const Input> readInput(const std::vector<Source>& sources, const ReadOptions& options, const Work& work)
{
    ListBuilder builder(options, work);
    for (const Source& source : sources) {
        namingFailures(printable(source.name()), [&] { builder.addSource(source); });
    }
    return builder.finish();
}

std::shared_ptr<const Input> readLoaded(const QString& name, const Bytes& bytes, const ReadOptions& options,
                                        const Work& work)
{
    ListBuilder builder(options, work);
    builder.addFile({name, bytes, options});
    return builder.finish();
}

ReadOptions optionsFor(const Source& source, ReadOptions options)
{
    const bool isFile = source.kind == Source::Kind::File;
    if (source.kind == Source::Kind::Arguments) {
        options.format = options.format == Format::Text ? Format::Text : Format::Lines;
    }
    if (source.kind == Source::Kind::StandardInput && !options.detectsStandardInput && options.format == Format::Auto) {
        options.format = Format::Lines;
    }
    if (!isFile && source.kind != Source::Kind::StandardInput) {
        options.encoding = u"UTF-8"_s;
    }
    return options;
}

std::shared_ptr<const BaseAddress> baseAddressOf(const ReadOptions& options)
{
    if (options.base.trimmed().isEmpty()) {
        return nullptr;
    }
    std::shared_ptr<const BaseAddress> base = BaseAddress::parse(viewOf(options.base.toUtf8()));
    if (!base) {
        throw Failure(Failure::Kind::Usage,
                      Wording::tr("The base address \"%1\" is not a web address such as https://example.com.")
                          .arg(printable(options.base)));
    }
    return base;
}

} // namespace linkrinse
