#include "core/markup/FeedLinks.h"

namespace linkrinse {

void FeedLinks::open(const XmlElement& element)
{
    if (m_depth++ == 0) {
        m_root = lowered(element.name);
        m_isSitemap = m_root == "urlset" || m_root == "sitemapindex";
    }
    if (equalsAnyCase(element.name, "loc")) {
        // Deeper ones are the pictures and videos of a page.
        if (!m_isSitemap || m_depth <= 3) {
            collect(Rank::Page);
        }
    } else if (!m_isSitemap) {
        openInFeed(element);
    }
}

void FeedLinks::openInFeed(const XmlElement& element)
{
    if (const std::string_view address = trimBlanks(element.attribute("xml:base")); !address.empty()) {
        const auto& outer = base() != 0 ? m_part.ownBases[base() - 1] : m_part.base;
        m_part.ownBases.push_back(BaseAddress::parse(address, outer.get()));
        m_bases.emplace_back(m_depth, m_part.ownBases.size());
    }
    if (element.name == "item" || element.name == "entry" || !element.attribute("xmlUrl").empty()) {
        endEntry();
        m_entryLacksPage = true;
    }
    if (element.name == "outline") {
        addAttribute(element, element.attribute("htmlUrl").empty() ? "url" : "htmlUrl", Rank::Page);
        endEntry();
    } else if (element.name == "guid" && !equalsAnyCase(element.attribute("isPermaLink"), "false")) {
        collect(Rank::StandIn);
    } else if (equalsAnyCase(element.name, "link") && element.attribute("href").empty()) {
        collect(Rank::Page);
    } else if (equalsAnyCase(element.name, "link") && isOneOf(element.attribute("rel"), {"", "alternate"})) {
        addAttribute(element, "href", element.attribute("hreflang").empty() ? Rank::Page : Rank::StandIn);
    }
}

void FeedLinks::close(std::string_view name)
{
    if (const std::optional<Rank> rank = std::exchange(m_collecting, std::nullopt); rank && !m_text.empty()) {
        constexpr std::string_view kOpening = "<![CDATA[";
        constexpr std::string_view kClosing = "]]>";
        const char* start = m_startTag.data() + m_startTag.size();
        const std::string_view written = trimBlanks({start, std::max(start, source().data())});
        const bool isCdata = written.starts_with(kOpening) && written.ends_with(kClosing);
        const std::string_view text = trimBlanks(m_text.view());
        // A guid that is no address only names its entry.
        if (*rank == Rank::Page || webSchemeLength(text) != 0) {
            add(text,
                isCdata ? written.substr(kOpening.size(), written.size() - kOpening.size() - kClosing.size()) : written,
                isCdata ? Escaping::Cdata : Escaping::Xml, *rank);
        }
    }
    if (!m_isSitemap && (name == "item" || name == "entry")) {
        endEntry();
    }
    if (!m_bases.empty() && m_bases.back().first == m_depth) {
        m_bases.pop_back();
    }
    --m_depth;
}

void FeedLinks::text(std::string_view text)
{
    if (m_collecting) {
        m_text.append(text);
    }
}

void FeedLinks::collect(Rank rank)
{
    m_collecting = rank;
    m_startTag = source();
    m_text.clear();
}

void FeedLinks::addAttribute(const XmlElement& element, std::string_view name, Rank rank)
{
    add(trimBlanks(element.attribute(name)), attributeInTag(source(), name), Escaping::Xml, rank);
}

void FeedLinks::add(std::string_view text, std::string_view written, Escaping escaping, Rank rank)
{
    if (text.empty()) {
        return;
    }
    written = trimBlanks(written);
    const bool isWhole = written == text || SpanFinder(written, text, escaping).spanOf(text).size() == written.size();
    // Without an xml:base, an address that has no scheme is an ordinary slip and not a relative one.
    const DocumentLink link{text, base() != 0 ? Origin::Href : Origin::Cell, isWhole ? written : std::string_view(),
                            escaping, base()};
    if (rank == Rank::Page) {
        m_entryLacksPage = false;
        m_add(link);
    } else if (m_entryLacksPage && !m_standIn) {
        m_standIn = {std::string(text), link};
    }
}

void FeedLinks::endEntry()
{
    if (m_entryLacksPage && m_standIn) {
        m_standIn->link.text = m_standIn->text;
        m_add(m_standIn->link);
    } else if (m_entryLacksPage) {
        ++m_entriesWithoutPage;
    }
    m_entryLacksPage = false;
    m_standIn.reset();
}

} // namespace linkrinse
