// Web pages, bookmark files and rich text.

#include "core/formats/Format.h"
#include "core/markup/HtmlLinks.h"
#include "core/markup/XmlParser.h"
#include "core/text/Encoding.h"

namespace linkrinse {
namespace {

bool recognises(const Clues& clues)
{
    const std::string_view text = clues.text;
    const std::string tag = firstTag(text);
    // Markdown often opens with a tag, a chat log with <name>, and a list may be saved under any name.
    const bool opensPage = isOneOf(tag, {"head", "body",  "meta", "title", "style", "base", "div",     "p",
                                         "span", "table", "tr",   "ul",    "ol",    "li",   "dl",      "dt",
                                         "a",    "h1",    "h2",   "h3",    "nav",   "main", "section", "article"});
    const bool hasTags = text.contains("</") || text.contains("<a ") || text.contains("<A ") || text.contains("<!");
    return isOneOf(tag, {"!doctype", "html"}) || (opensPage && !clues.isNamed({"md", "markdown", "mdx", "log"})) ||
           (hasTags && clues.isNamed({"html", "htm", "xhtml"}));
}

void inspect(const Clues& clues, Part& part)
{
    const std::string charset = declaredCharset(clues.head);
    part.encoding = encodingDeclaredAs(charset.empty() ? declaredXmlEncoding(clues.head) : charset);
}

std::vector<Part> read(Reading& reading)
{
    DocumentLinks links(reading.part, reading.work);
    addHtmlLinks(reading.part.text.view, links, reading.work);
    return {links.finish()};
}

} // namespace

extern const Format kHtml{.key = "html",
                          .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "HTML"),
                          .recognises = recognises,
                          .inspect = inspect,
                          .read = read};

} // namespace linkrinse
