#include "core/input/tables/Delimited.h"

#include "core/base/Pipeline.h"
#include "core/text/Lines.h"

#include <csv.h>

namespace linkrinse {
namespace {

/// Parses whole records with libcsv, a line at a time so that it can go back on one.
class RecordParser {
public:
    RecordParser(std::string_view text, char separator)
        : m_text(text), m_separator(static_cast<unsigned char>(separator))
    {
    }
    RecordParser(const RecordParser&) = delete;
    RecordParser& operator=(const RecordParser&) = delete;
    ~RecordParser() { csv_free(&m_parser); }

    /// Parses the records that start from `begin` up to `limit`. The last may run past it.
    void parse(std::size_t begin, std::size_t limit)
    {
        m_writer.clear();
        m_count = 0;
        m_begin = begin;
        restart(Mode::Strict);
        LineCursor lines(m_text, begin);
        while (lines.position() < limit) {
            const LineCursor start = lines;
            if (!parseRecord(lines)) {
                lines = start;
                parseDamagedLine(lines.next());
            }
            m_writer.endRecord(m_count++);
        }
        m_end = lines.position();
    }

    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_end; }
    std::uint64_t count() const { return m_count; }
    std::string_view records() const { return m_writer.records(); }

private:
    enum class Mode { Strict, Lenient };

    void restart(Mode mode)
    {
        csv_free(&m_parser);
        csv_init(&m_parser, mode == Mode::Strict ? CSV_STRICT | CSV_STRICT_FINI : 0);
        csv_set_delim(&m_parser, m_separator);
        csv_set_blk_size(&m_parser, std::size_t{1} << 16U);
        if (mode == Mode::Strict) {
            // RFC 4180: spaces are part of a cell.
            csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
        }
        m_writer.abandonRecord();
    }

    bool feed(std::string_view bytes)
    {
        const auto cell = [](void* data, std::size_t size, void* self) {
            static_cast<RecordParser*>(self)->m_writer.addCell({static_cast<const char*>(data), size});
        };
        const auto record = [](int, void* self) { static_cast<RecordParser*>(self)->m_ended = true; };
        return csv_parse(&m_parser, bytes.data(), bytes.size(), cell, record, this) == bytes.size();
    }

    bool parseRecord(LineCursor& lines)
    {
        m_ended = false;
        for (bool first = true; !m_ended && !lines.atEnd(); first = false) {
            const std::size_t start = lines.position();
            if (lines.next().empty() && first) {
                return true;
            }
            if (!feed(m_text.substr(start, lines.position() - start))) {
                return false;
            }
        }
        return m_ended || (feed("\n") && m_ended);
    }

    /// A stray quote must not swallow the rows behind it, so its record ends with its line.
    void parseDamagedLine(std::string_view line)
    {
        restart(Mode::Lenient);
        m_ended = false;
        const bool closed = feed(line) && feed("\n") && m_ended;
        if (!closed || opensQuoteInVain(line)) {
            m_writer.abandonRecord();
            for (bool more = true; more;) {
                more = contains(line, static_cast<char>(m_separator));
                m_writer.addCell(withoutQuotes(takeUntil(line, static_cast<char>(m_separator))));
            }
        }
        m_writer.endRecord(m_count);
        restart(Mode::Strict);
    }

    /// Whether a cell such as "Best" tents starts with a quote that does not enclose it, in a line
    /// where no cell needs its quotes. libcsv would run on to the next quoted cell.
    bool opensQuoteInVain(std::string_view line) const
    {
        bool found = false;
        while (!line.empty()) {
            const std::string_view cell = trimBlanks(takeUntil(line, static_cast<char>(m_separator)));
            if (cell.starts_with('"') && std::count(cell.begin(), cell.end(), '"') % 2 != 0 && !cell.ends_with('"')) {
                return false;
            }
            found = found || (cell.starts_with('"') && !cell.ends_with('"'));
        }
        return found;
    }

    static std::string_view withoutQuotes(std::string_view cell)
    {
        const bool enclosed = cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"');
        const bool neverClosed = cell.starts_with('"') && !contains(cell.substr(1), '"');
        return cell.substr(enclosed || neverClosed ? 1 : 0, enclosed ? cell.size() - 2 : npos);
    }

    std::string_view m_text;
    unsigned char m_separator;
    csv_parser m_parser{};
    RecordWriter m_writer;
    bool m_ended = false;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
    std::uint64_t m_count = 0;
};

struct Slot {
    Slot(std::string_view text, char separator) : parser(text, separator) {}
    RecordParser parser;
    std::string_view kept;
};

} // namespace

void readDelimited(std::string_view text, char separator, RecordStore& store, const Work& work)
{
    const std::vector<std::string_view> chunks = splitAtLines(text, work.chunkBytes);
    const auto parse = [&](Slot& slot, std::size_t index, std::optional<std::size_t> begin) {
        const auto start = static_cast<std::size_t>(chunks[index].data() - text.data());
        slot.parser.parse(begin.value_or(start), start + chunks[index].size());
        slot.kept = store.keep(slot.parser.records());
    };
    // Each chunk is parsed on the guess that it starts a record, and again where it began inside quotes.
    std::size_t parsedTo = 0;
    forEachInOrder<Slot>(
        chunks.size(), work, [&](Slot& slot, std::size_t index) { parse(slot, index, std::nullopt); },
        [&](Slot& slot, std::size_t index) {
            if (slot.parser.begin() != parsedTo) {
                parse(slot, index, parsedTo);
            }
            parsedTo = slot.parser.end();
            store.addBlock(slot.kept, slot.parser.count());
        },
        text, separator);
}

} // namespace linkrinse
