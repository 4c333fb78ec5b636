// Sitemaps, feeds and OPML.

#include "core/base/Pipeline.h"
#include "core/formats/Format.h"
#include "core/input/RecordStore.h"
#include "core/markup/FeedLinks.h"
#include "core/markup/HtmlParser.h"
#include "core/markup/XmlPieces.h"
#include "core/text/Encoding.h"
#include "core/text/Unicode.h"

#include <set>

namespace linkrinse {
namespace {

/// XML allows it and no link has it, so it can carry a bad byte through the parser.
constexpr char kStandIn = '\x7F';

bool isKnownRoot(std::string_view name)
{
    return isOneOf(name, {"urlset", "sitemapindex", "rss", "feed", "opml"});
}

bool recognises(const Clues& clues)
{
    const std::string tag = firstTag(clues.text);
    // A sitemap copied from a browser comes with a sentence above it.
    const std::string_view markup = clues.text.substr(std::min(clues.text.size(), clues.text.substr(0, 200).find('<')));
    return isKnownRoot(tag) || tag == "rdf" || markup.starts_with("<urlset xmlns=") ||
           (trimBlanks(clues.text).starts_with("<?xml") && !isOneOf(tag, {"!doctype", "html"}));
}

/// Empty if there are none.
std::string withBadBytesReplaced(std::string_view xml)
{
    std::string copy(isValidUtf8(xml) ? std::string_view() : xml);
    for (std::size_t position = 0; (position = kNonAscii.findIn(copy, position)) < copy.size();) {
        const CodePoint point = firstCodePoint(xml.substr(position));
        copy[position] = point.valid ? copy[position] : kStandIn;
        position += point.length;
    }
    return copy;
}

/// Feeds often use HTML's &nbsp; and its kin without declaring them. A name that HTML lacks too stays as it is written.
std::string declareHtmlEntities(std::string_view xml, const Work& work)
{
    constexpr std::size_t kMostNames = 2500;
    constexpr std::size_t kLongestName = 32;
    std::set<std::string_view> names;
    for (std::size_t mark = xml.find('&'); mark != npos && names.size() < kMostNames; mark = xml.find('&', mark + 1)) {
        const std::string_view rest = xml.substr(mark + 1, kLongestName);
        const std::string_view name = rest.substr(0, kAlphanumeric.skipIn(rest));
        if (rest.substr(name.size()).starts_with(';') && kLetters.has(rest.front()) &&
            !isOneOf(name, {"amp", "lt", "gt", "quot", "apos"})) {
            names.insert(name);
        }
    }
    std::string declarations;
    for (const std::string_view name : names) {
        struct : HtmlHandler {
            void text(const HtmlText& found) override { meaning = toQString(found.text); }
            QString meaning;
        } handler;
        parseHtml("<p>&" + std::string(name) + ';', handler, work);
        declarations.append("<!ENTITY ").append(name).append(" '");
        for (const uint point : handler.meaning.toUcs4()) {
            declarations += "&#38;#" + std::to_string(point) + ';';
        }
        declarations += "'>";
    }
    return declarations;
}

class XmlReader {
public:
    XmlReader(Part& part, const Work& work)
        : m_part(part), m_work(work), m_repaired(withBadBytesReplaced(part.text.view)),
          m_whole(m_repaired.empty() ? part.text.view : m_repaired)
    {
        // Servers and browsers put blank lines or a sentence before the document, which XML forbids.
        const std::string_view before = m_whole.substr(0, m_whole.find('<'));
        m_xml =
            trimBlanks(m_whole.substr(before.contains("://") || before.size() == m_whole.size() ? 0 : before.size()));
    }

    /// Returns false if it must be read whole.
    bool readSitemapInPieces()
    {
        const XmlPieces pieces(m_xml, "url", "</urlset>", m_work);
        if (pieces.size() == 0 || firstTag(pieces.opening()) != "urlset" || pieces.opening().contains("</")) {
            return false;
        }
        struct Slot {
            RecordWriter writer;
            std::uint64_t count = 0;
            std::string_view kept;
        };
        RecordStore store(m_work);
        const auto parsePiece = [&](Slot& slot, std::size_t index) {
            slot.writer.clear();
            slot.count = 0;
            FeedLinks links(m_part, [&](const DocumentLink& link) {
                write(link, slot.writer);
                slot.writer.endRecord(slot.count++);
            });
            pieces.parse(index, links);
            slot.kept = store.keep(slot.writer.records());
        };
        try {
            forEachInOrder<Slot>(pieces.size(), m_work, parsePiece,
                                 [&store](Slot& slot, std::size_t) { store.addBlock(slot.kept, slot.count); });
        } catch (const Failure&) {
            return false;
        }
        store.moveInto(m_part);
        return true;
    }

    void readWhole()
    {
        RecordStore store(m_work);
        FeedLinks links(m_part, [&](const DocumentLink& link) {
            write(link, store.writer());
            store.endRecord();
        });
        parseXml({&m_xml, 1}, links, m_work, declareHtmlEntities(m_xml, m_work));
        if (store.count() == 0 && !isKnownRoot(links.root())) {
            refuseAsNoList(
                {"unknown-xml", Wording::tr("This XML is not a sitemap, a feed or an OPML file."), Remedy::ReadAsText});
        }
        store.moveInto(m_part);
        if (links.root() == "sitemapindex") {
            m_part.warnings.push_back(
                {"sitemap-index",
                 Wording::tr(
                     "This is a sitemap index: it lists only sitemaps, not pages. Nothing is fetched, so open those files.")});
        }
        if (links.entriesWithoutPage() != 0) {
            m_part.warnings.push_back({"entries-without-page",
                                       Wording::tr("Entries with no page address were passed over: %1.")
                                           .arg(number(links.entriesWithoutPage())),
                                       Remedy::ReadAsText});
        }
    }

private:
    void write(DocumentLink link, RecordWriter& writer) const
    {
        std::string marked;
        if (!m_repaired.empty()) {
            std::ranges::replace_copy(link.text, std::back_inserter(marked), kStandIn, kUndecodable);
            link.text = marked;
            link.span =
                link.span.empty() ? link.span : m_part.text.view.substr(offsetIn(m_whole, link.span), link.span.size());
        }
        writer.addLink(link);
    }

    Part& m_part;
    const Work& m_work;
    std::string m_repaired;
    std::string_view m_whole;
    std::string_view m_xml;
};

std::vector<Part> read(Reading& reading)
{
    reading.part.shape = Shape::Links;
    if (XmlReader reader(reading.part, reading.work); !reader.readSitemapInPieces()) {
        reader.readWhole();
    }
    return {std::move(reading.part)};
}

} // namespace

extern const Format kXml{
    .key = "xml",
    .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "sitemap or feed"),
    .recognises = recognises,
    .inspect = [](const Clues& clues,
                  Part& part) { part.encoding = encodingDeclaredAs(declaredXmlEncoding(clues.head)); },
    .read = read};

} // namespace linkrinse
