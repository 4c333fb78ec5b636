#pragma once

#include "core/input/Input.h"
#include "core/input/Records.h"
#include "core/markup/XmlParser.h"

#include <optional>

namespace linkrinse {

/// Picks the page addresses out of a sitemap, an RSS or Atom feed, or an OPML file.
class FeedLinks : public XmlHandler {
public:
    using Add = std::function<void(const DocumentLink&)>;

    /// Each xml:base is added to the part's own bases.
    FeedLinks(Part& part, Add add) : m_part(part), m_add(std::move(add)) {}

    void open(const XmlElement& element) override;
    void close(std::string_view name) override;
    void text(std::string_view text) override;

    const std::string& root() const { return m_root; }
    std::size_t entriesWithoutPage() const { return m_entriesWithoutPage; }

private:
    enum class Rank : std::uint8_t { Page, StandIn };

    /// What an entry gives if it names no page: its permalink, or the first of its languages.
    struct StandIn {
        std::string text;
        DocumentLink link;
    };

    void openInFeed(const XmlElement& element);
    void collect(Rank rank);
    void addAttribute(const XmlElement& element, std::string_view name, Rank rank);
    void add(std::string_view text, std::string_view written, Escaping escaping, Rank rank);
    void endEntry();
    std::uint32_t base() const { return m_bases.empty() ? 0 : m_bases.back().second; }

    Part& m_part;
    Add m_add;
    std::string m_root;
    bool m_isSitemap = false;
    std::size_t m_depth = 0;
    /// The depth and the number of each xml:base that is in force.
    std::vector<std::pair<std::size_t, std::uint32_t>> m_bases;

    std::optional<Rank> m_collecting;
    std::string_view m_startTag;
    ByteBuffer m_text;

    bool m_entryLacksPage = false;
    std::optional<StandIn> m_standIn;
    std::size_t m_entriesWithoutPage = 0;
};

} // namespace linkrinse
