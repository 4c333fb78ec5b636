#include "core/markup/HtmlLimits.h"

#include "core/text/Ascii.h"

#include <vector>

namespace linkrinse {
namespace {

constexpr std::size_t kLargestPage = 256 * kMebibyte;
constexpr std::size_t kMostAttributes = 2000;

bool isVoid(std::string_view name)
{
    return isOneOf(name, {"br",    "img",    "wbr",   "hr",    "meta",  "link",  "input",    "area", "base", "col",
                          "embed", "source", "track", "param", "frame", "image", "basefont", "html", "head", "body"});
}

bool holdsRawText(std::string_view name)
{
    return isOneOf(name, {"script", "style", "textarea", "title", "xmp", "iframe", "noembed", "noframes"});
}

/// The next of its kind ends it.
bool needsNoEndTag(std::string_view name)
{
    return isOneOf(
        name, {"p", "li", "dt", "dd", "td", "th", "tr", "a", "option", "optgroup", "tbody", "nobr", "button", "form"});
}

bool holdsItems(std::string_view name)
{
    return isOneOf(
        name, {"table", "ul", "ol", "dl", "object", "marquee", "template", "svg", "math", "blockquote", "section"});
}

bool isBlock(std::string_view name)
{
    return holdsItems(name) ||
           isOneOf(name, {"div", "p",     "li",     "dt",     "dd",   "td",   "th",  "tr", "tbody", "center", "article",
                          "nav", "aside", "header", "footer", "main", "form", "pre", "h1", "h2",    "h3"});
}

/// An estimate of the elements that are open, and of the steps that the parser takes through them.
class OpenElements {
public:
    OpenElements(std::size_t size, const Work& work) : m_work(work), m_budget(kFreeSteps + kStepsAByte * size) {}

    void open(std::string name, bool closesItself)
    {
        if (needsNoEndTag(name)) {
            closeUpTo(name, holdsItems);
        }
        spend(m_names.size());
        // Only SVG and MathML heed the slash of <path/>.
        if (!isVoid(name) && !(closesItself && !isBlock(name) && name != "span")) {
            m_names.push_back(std::move(name));
            m_work.limits.checkNesting(m_names.size());
        }
    }

    void close(std::string_view name)
    {
        spend(m_names.size());
        closeUpTo(name, isBlock(name) ? [](std::string_view open) { return open == "table"; } : isBlock);
    }

    void spend(std::uint64_t steps)
    {
        if (steps > m_budget) {
            refuseAsTangled();
        }
        m_budget -= steps;
    }

private:
    static constexpr std::uint64_t kFreeSteps = 200'000'000;
    static constexpr std::uint64_t kStepsAByte = 20;
    /// Looking at a name here costs more than a step of the parser.
    static constexpr std::uint64_t kStepsForALook = 4;

    void closeUpTo(std::string_view name, bool (*shields)(std::string_view))
    {
        for (std::size_t depth = m_names.size(); depth-- > 0;) {
            if (m_names[depth] == name) {
                m_names.resize(depth);
                return;
            }
            if (shields(m_names[depth])) {
                return;
            }
            spend(kStepsForALook);
        }
    }

    const Work& m_work;
    std::uint64_t m_budget;
    std::vector<std::string> m_names;
};

/// Moves behind the tag's >, and returns how many attributes it passed.
std::size_t skipAttributes(std::string_view html, std::size_t& position)
{
    static constexpr ByteSet kBetween = kBlank | ByteSet("/");
    static constexpr ByteSet kEndsName = kBetween | ByteSet("=>");
    static constexpr ByteSet kEndsValue = kBlank | ByteSet(">");
    std::size_t count = 0;
    for (; (position = kBetween.skipIn(html, position)) < html.size() && html[position] != '>'; ++count) {
        position = kBlank.skipIn(html, kEndsName.findIn(html, position + 1));
        if (!html.substr(position).starts_with('=')) {
            continue;
        }
        position = kBlank.skipIn(html, position + 1);
        if (position < html.size()) {
            const bool isQuoted = std::string_view("\"'").contains(html[position]);
            position = isQuoted ? std::min(html.size() - 1, html.find(html[position], position + 1)) + 1
                                : kEndsValue.findIn(html, position);
        }
    }
    return count;
}

std::size_t findEndTag(std::string_view html, std::size_t from, std::string_view name)
{
    std::size_t found = html.find("</", from);
    while (found != npos && !startsAnyCase(html.substr(found + 2), name)) {
        found = html.find("</", found + 2);
    }
    return found;
}

} // namespace

void checkHtmlLimits(std::string_view html, const Work& work)
{
    static constexpr ByteSet kEndsName = kBlank | ByteSet("/>");
    if (html.size() > kLargestPage) {
        refuse(
            {"too-large", Wording::tr("The page is larger than the limit of 256 MiB for HTML."), Remedy::ReadAsText});
    }
    OpenElements elements(html.size(), work);
    for (std::size_t position = 0; (position = html.find('<', position)) != npos;) {
        work.checkStop();
        const bool isEnd = html.substr(position).starts_with("</");
        const std::size_t start = position + (isEnd ? 2 : 1);
        if (start == html.size() || !kLetters.has(html[start])) {
            position = html.substr(position).starts_with("<!--") ? html.find("-->", position + 2) : start;
            continue;
        }
        position = kEndsName.findIn(html, start);
        std::string name = lowered(html.substr(start, position - start));
        const std::size_t attributes = skipAttributes(html, position);
        if (attributes > kMostAttributes) {
            refuse({"too-many-attributes", Wording::tr("An element has thousands of attributes."), Remedy::ReadAsText});
        }
        elements.spend(attributes * attributes);
        if (isEnd) {
            elements.close(name);
        } else if (holdsRawText(name)) {
            position = findEndTag(html, position, name);
        } else {
            elements.open(std::move(name), html[position - 1] == '/');
        }
    }
}

std::uint64_t memoryForHtml(std::size_t size)
{
    // An ordinary page takes some twenty times its size, and one of nothing but short tags a hundred.
    constexpr std::uint64_t kMost = std::uint64_t{8192} * kMebibyte;
    return std::min(kMost, 64 * kMebibyte + std::uint64_t{160} * size);
}

void refuseAsTangled()
{
    refuse({"tangled-html",
            Wording::tr("The page has too many elements, nested too deeply or never closed, to be read as HTML."),
            Remedy::ReadAsText});
}

} // namespace linkrinse
