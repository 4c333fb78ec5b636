#include "core/input/markup/XmlLinks.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/input/markup/MarkupParser.h"

namespace linkrinse {
namespace {

class AddressCollector : public MarkupHandler {
public:
    explicit AddressCollector(std::function<void(std::string_view)> add) : m_add(std::move(add)) {}

    const std::string& root() const { return m_root; }

    std::size_t entriesWithoutPage() const { return m_entriesWithoutPage; }

    void open(const Element& element) override
    {
        if (!m_isSitemap && (isOneOf(element.name, {"item", "entry"}) || !element.attribute("xmlUrl").empty())) {
            ++m_entriesWithoutPage;
            m_entryLacksPage = true;
        }
        if (m_depth++ == 0) {
            m_root = lowered(element.name);
            m_isSitemap = m_root == "urlset" || m_root == "sitemapindex";
        }
        if (equalsAnyCase(element.name, "loc")) {
            // Deeper ones are the pictures and videos of a page.
            m_collecting = !m_isSitemap || m_depth <= 3;
        } else if (equalsAnyCase(element.name, "link") && !m_isSitemap) {
            const std::string_view href = element.attribute("href");
            m_collecting = href.empty();
            addIfAny(isOneOf(element.attribute("rel"), {"", "alternate"}) ? href : std::string_view());
        } else if (element.name == "outline") {
            const std::string_view page = element.attribute("htmlUrl");
            addIfAny(page.empty() ? element.attribute("url") : page);
        }
    }

    void close(std::string_view /*name*/) override
    {
        --m_depth;
        if (std::exchange(m_collecting, false)) {
            addIfAny(m_text.view());
            m_text.clear();
        }
    }

    void text(std::string_view text) override
    {
        if (m_collecting) {
            m_text.append(text);
        }
    }

private:
    void addIfAny(std::string_view link)
    {
        if (link = trimBlanks(link); !link.empty()) {
            m_entriesWithoutPage -= std::exchange(m_entryLacksPage, false) ? 1U : 0U;
            m_add(link);
        }
    }

    std::function<void(std::string_view)> m_add;
    std::string m_root;
    bool m_isSitemap = false;
    std::size_t m_depth = 0;
    std::size_t m_entriesWithoutPage = 0;
    bool m_entryLacksPage = false;
    bool m_collecting = false;
    ByteBuffer m_text;
};

/// Cuts a sitemap's entries into pieces that are parsed on all cores, each as a sitemap of its own.
/// A cut in the wrong place, such as inside a comment, leaves a piece malformed; then this fails.
bool readSitemapInPieces(std::string_view xml, RecordStore& store, const Work& work)
{
    constexpr std::string_view kEntryEnd = "</url>";
    const std::size_t pieceBytes = 4 * work.chunkBytes;
    const std::string_view opening = xml.substr(0, xml.substr(0, pieceBytes).find("<url>"));
    if (opening.size() >= std::min(xml.size(), pieceBytes) || !contains(opening, "<urlset") ||
        contains(opening, "</")) {
        return false;
    }
    std::vector<std::string_view> pieces;
    for (std::string_view rest = xml.substr(opening.size()); !rest.empty(); rest.remove_prefix(pieces.back().size())) {
        const std::size_t cut = rest.find(kEntryEnd, pieceBytes);
        pieces.push_back(rest.substr(0, cut == npos ? npos : cut + kEntryEnd.size()));
    }
    struct Slot {
        RecordWriter writer;
        std::uint64_t count = 0;
        std::string_view kept;
    };
    Work unreported = work;
    unreported.progress = nullptr;
    const auto parsePiece = [&](Slot& slot, std::size_t index) {
        slot.writer.clear();
        slot.count = 0;
        AddressCollector collector([&slot](std::string_view link) {
            slot.writer.addCell(link);
            slot.writer.endRecord(slot.count++);
        });
        const std::array<std::string_view, 3> document{opening, pieces[index],
                                                       index + 1 < pieces.size() ? "</urlset>" : ""};
        parseXml(document, collector, unreported);
        slot.kept = store.keep(slot.writer.records());
    };
    try {
        forEachInOrder<Slot>(pieces.size(), work, parsePiece,
                             [&store](Slot& slot, std::size_t) { store.addBlock(slot.kept, slot.count); });
        return true;
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

void readXml(std::string_view xml, std::optional<RecordStore>& store, Part& part, const Work& work)
{
    // Servers and browsers put blank lines or a sentence before the document, which XML forbids.
    const std::string_view before = xml.substr(0, xml.find('<'));
    xml = trimBlanks(xml.substr(contains(before, "://") || before.size() == xml.size() ? 0 : before.size()));
    if (readSitemapInPieces(xml, store.emplace(work), work)) {
        return;
    }
    store.emplace(work);
    AddressCollector collector([&store](std::string_view link) { store->addLink(link); });
    parseXml(xml, collector, work);
    if (collector.root() == "sitemapindex") {
        part.warnings.append(Wording::tr(
            "This is a sitemap index: it lists only sitemaps, not pages. Nothing is fetched, so open those files."));
    }
    if (collector.entriesWithoutPage() != 0) {
        part.warnings.append(
            Wording::tr(
                "Entries with no page address were passed over: %1. Set the format (--format) to text to get every link.")
                .arg(number(collector.entriesWithoutPage())));
    }
    if (store->blocks().empty() && !isOneOf(collector.root(), {"urlset", "sitemapindex", "rss", "feed", "opml"})) {
        throw Failure(
            Failure::Kind::NotAList,
            Wording::tr(
                "This XML is not a sitemap, a feed or an OPML file. Set the format (--format) to text to get every link in it."));
    }
}

} // namespace linkrinse
