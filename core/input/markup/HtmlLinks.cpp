#include "core/input/markup/HtmlLinks.h"

#include "core/base/Hash.h"
#include "core/input/markup/MarkupParser.h"
#include "core/scan/ProseScanner.h"
#include "core/text/Encoding.h"
#include "core/text/Lines.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/Escapes.h"
#include "core/url/LinkText.h"

#include <functional>

namespace linkrinse {
namespace {

class LinkCollector : public MarkupHandler {
public:
    using Add = std::function<void(std::string_view link, bool isHref)>;

    explicit LinkCollector(Add add) : m_add(std::move(add)) {}

    void collect(std::string_view html, const Work& work)
    {
        // Bad bytes go through the parser as U+FFFD and are marked again in the links that had them.
        m_damaged = !isValidUtf8(html) || contains(html, '\0');
        const QByteArray repaired =
            m_damaged ? toQString(html).replace(QChar(), QChar::ReplacementCharacter).toUtf8() : QByteArray();
        parseHtml(m_damaged ? viewOf(repaired) : html, *this, work);
        flushText();
    }

    const std::string& base() const { return m_base; }

    void open(const Element& element) override
    {
        passBoundary(element.name);
        const std::string_view href = trimBlanks(element.attribute("href"));
        if (isOneOf(element.name, {"a", "area"})) {
            m_inLink = element.name == "a" && !href.empty();
            if (!href.empty()) {
                add(href, true);
            }
        } else if (element.name == "base" && m_base.empty()) {
            m_base = href;
        }
        m_inCode = isOneOf(element.name, {"script", "style"});
    }

    void close(std::string_view name) override
    {
        passBoundary(name);
        m_inLink = m_inLink && name != "a";
        m_inCode = false;
    }

    void text(std::string_view text) override
    {
        // The text of an <a> is its label, even where it looks like a link.
        if (!m_inLink && !m_inCode) {
            m_text.append(text);
        }
    }

private:
    /// A link that is written out runs on through <b> or <wbr>, but ends with its paragraph or cell.
    void passBoundary(std::string_view name)
    {
        if (!m_text.empty() && !isOneOf(name, {"b", "i", "u", "em", "strong", "span", "font", "mark", "wbr"})) {
            flushText();
        }
    }

    void flushText()
    {
        for (LineCursor lines(m_text.view()); !lines.atEnd();) {
            ProseScanner scanner(lines.next());
            for (std::string_view link = scanner.next(); !link.empty(); link = scanner.next()) {
                add(unescaped(link, m_unescaped), false);
            }
        }
        m_text.clear();
    }

    void add(std::string_view link, bool isHref)
    {
        if (m_damaged) {
            m_marked.clear();
            appendMarkingReplacements(m_marked, link);
            link = m_marked.view();
        }
        m_add(link, isHref);
    }

    Add m_add;
    std::string m_base;
    ByteBuffer m_text;
    ByteBuffer m_unescaped;
    ByteBuffer m_marked;
    bool m_inLink = false;
    bool m_inCode = false;
    bool m_damaged = false;
};

/// Programs that make links of typed addresses add a scheme, a final slash and escapes.
std::string essenceOf(std::string_view link)
{
    link.remove_prefix(linkOpeningLength(link));
    return decoded(withoutTrailingSlashes(link));
}

} // namespace

void readHtml(std::string_view html, RecordStore& store, Part& part, const Work& work)
{
    LinkCollector collector([&](std::string_view link, bool) {
        // "#top" leads nowhere without the page's own address.
        if (!link.starts_with('#') || part.base) {
            store.addLink(link);
        }
    });
    collector.collect(html, work);
    if (const auto base = collector.base().empty() ? nullptr : BaseAddress::parse(collector.base(), part.base.get())) {
        part.base = base;
    }
}

bool hidesLinks(std::string_view html, std::string_view plain, const Work& work)
{
    TextMap<std::string, bool> written;
    for (std::size_t start = 0; start < plain.size();) {
        const std::string_view word = plain.substr(start, kBlank.findIn(plain, start) - start);
        if (contains(word, '.')) {
            written[essenceOf(word)] = true;
            written[essenceOf(ProseScanner(word).next())] = true;
        }
        start += word.size() + 1;
    }
    bool hidden = false;
    LinkCollector collector([&](std::string_view link, bool isHref) {
        hidden = hidden || (isHref && webSchemeLength(link) != 0 && !written.contains(essenceOf(link)));
    });
    collector.collect(html, work);
    return hidden;
}

} // namespace linkrinse
