#include "core/markup/HtmlLinks.h"

#include "core/base/Hash.h"
#include "core/markup/HtmlParser.h"
#include "core/scan/ProseScanner.h"
#include "core/text/Percent.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

/// The path of the folder that a bookmark is in. A bookmarks file names a folder in <dt><h3>, and
/// lists what it holds in the next <dl>.
class Folders {
public:
    void open(std::string_view name, const HtmlElement& element)
    {
        if (name == "h3" && element.parentName() == "dt") {
            m_inName = true;
            m_name.clear();
        } else if (name == "dl") {
            constexpr std::size_t kLongestPath = 1000;
            m_outerLengths.push_back(m_path.size());
            if (!m_name.empty() && m_path.size() + m_name.size() < kLongestPath) {
                m_path.append(m_path.empty() ? "" : "/").append(trimBlanks(m_name));
            }
            m_name.clear();
        }
    }

    void close(std::string_view name)
    {
        m_inName = m_inName && name != "h3";
        if (name == "dl") {
            m_path.resize(m_outerLengths.back());
            m_outerLengths.pop_back();
        }
    }

    void text(std::string_view text) { appendCollapsed(m_name, m_inName ? text : std::string_view()); }
    std::string_view path() const { return m_path; }

private:
    bool m_inName = false;
    std::string m_name;
    std::string m_path;
    std::vector<std::size_t> m_outerLengths;
};

class LinkCollector : public HtmlHandler {
public:
    LinkCollector(DocumentLinks& links, bool keepsSpans) : m_links(links), m_keepsSpans(keepsSpans) {}

    void open(const HtmlElement& element) override
    {
        const std::string_view name = element.name();
        passBoundary(name);
        m_inCode = name == "script" || name == "style";
        m_folders.open(name, element);
        if (name == "a" && element.isRepetition()) {
            m_repetitions += element.attribute("href").text.empty() ? 0 : 1;
        } else if (name == "a" || name == "area") {
            const HtmlText href = element.attribute("href");
            m_links.closeLink();
            m_links.setFolder(m_folders.path());
            m_links.openLink(href.text, m_keepsSpans ? href.source : std::string_view());
        } else if (name == "base") {
            m_links.setBase(element.attribute("href").text);
        }
        if (name == "img" || name == "area") {
            m_links.offerTitle(element.attribute("alt").text);
        }
    }

    void close(const HtmlElement& element) override
    {
        const std::string_view name = element.name();
        passBoundary(name);
        m_inCode = false;
        m_folders.close(name);
        if (name == "a" && element.isRepetition()) {
            m_repetitions -= element.attribute("href").text.empty() ? 0 : 1;
        } else if (name == "a" || name == "area") {
            m_links.closeLink();
        }
    }

    void text(const HtmlText& text) override
    {
        m_folders.text(text.text);
        if (!m_inCode && m_repetitions == 0) {
            m_links.setFolder(m_folders.path());
            m_links.addText(text.text, m_keepsSpans ? text.source : std::string_view());
        }
    }

private:
    /// A link that is written out runs on through <b> or <wbr>, but ends with its paragraph or cell.
    void passBoundary(std::string_view name)
    {
        if (!isOneOf(name, {"b", "i", "u", "em", "strong", "span", "font", "mark", "wbr"})) {
            m_links.endText();
        }
    }

    DocumentLinks& m_links;
    bool m_keepsSpans;
    Folders m_folders;
    bool m_inCode = false;
    int m_repetitions = 0;
};

class ElementVisitor : public HtmlHandler {
public:
    explicit ElementVisitor(std::function<void(const HtmlElement&)> visit) : m_visit(std::move(visit)) {}
    void open(const HtmlElement& element) override { m_visit(element); }

private:
    std::function<void(const HtmlElement&)> m_visit;
};

std::string charsetOf(const HtmlElement& meta)
{
    static constexpr ByteSet kAround("=\"' ");
    static constexpr ByteSet kEnds("\"'; ");
    if (!equalsAnyCase(meta.attribute("http-equiv").text, "content-type")) {
        return std::string(meta.attribute("charset").text);
    }
    const std::string content = lowered(meta.attribute("content").text);
    const std::size_t name = content.find("charset");
    const std::size_t start = name == npos ? content.size() : kAround.skipIn(content, name + 7);
    return content.substr(start, kEnds.findIn(content, start) - start);
}

} // namespace

void addHtmlLinks(std::string_view html, DocumentLinks& links, const Work& work)
{
    LinkCollector collector(links, html.data() == links.part().text.view.data());
    links.startPage();
    parseHtml(html, collector, work);
}

bool hidesLinks(std::string_view html, std::string_view plain, const Work& work)
{
    TextMap<std::string, bool> written;
    for (std::size_t start = 0; start < plain.size();) {
        const std::string_view word = plain.substr(start, kBlank.findIn(plain, start) - start);
        if (word.contains('.')) {
            written[essenceOf(word)] = true;
            written[essenceOf(ProseScanner(word).next())] = true;
        }
        start += word.size() + 1;
    }
    bool hidden = false;
    ElementVisitor visitor([&](const HtmlElement& element) {
        const std::string_view href = element.name() == "a" ? trimBlanks(element.attribute("href").text) : "";
        hidden = hidden || (webSchemeLength(href) != 0 && !written.contains(essenceOf(href)));
    });
    // Cells from a sheet come as a large table, most often with no link in it.
    if (html.contains("href") || html.contains("HREF")) {
        parseHtml(html, visitor, work);
    }
    return hidden;
}

std::string declaredCharset(std::string_view head)
{
    std::string charset;
    ElementVisitor visitor([&charset](const HtmlElement& element) {
        if (charset.empty() && element.name() == "meta") {
            charset = charsetOf(element);
        }
    });
    if (lowered(head).contains("charset")) {
        parseHtml(head, visitor, {});
    }
    return charset;
}

} // namespace linkrinse
