#include "core/markup/HtmlParser.h"

#include "core/base/Arena.h"
#include "core/markup/HtmlLimits.h"
#include "core/text/Ascii.h"

#include <gumbo.h>

#include <csetjmp>

namespace linkrinse {
namespace {

/// Gumbo cannot be told to stop and does not survive a failed allocation, so its allocator jumps out
/// of it. It has no other resources, and all that it allocated goes with the arena.
class Parse {
public:
    Parse(std::string_view html, const Work& work) : m_html(html), m_work(work), m_budget(memoryForHtml(html.size())) {}

    const GumboNode& run()
    {
        GumboOptions options = kGumboDefaultOptions;
        options.allocator = allocate;
        options.deallocator = [](void*, void*) {};
        options.userdata = this;
        options.max_errors = 0;
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): an exception must not pass through C.
        if (setjmp(m_exit) != 0) {
            m_work.checkStop();
            refuseAsTangled();
        }
        return *gumbo_parse_with_options(&options, m_html.data(), m_html.size())->root;
    }

private:
    static void* allocate(void* self, std::size_t size)
    {
        Parse& parse = *static_cast<Parse*>(self);
        size = (size + alignof(void*)) / alignof(void*) * alignof(void*);
        if (size > parse.m_spare && !parse.refill(size)) {
            std::longjmp(parse.m_exit, 1); // NOLINT(modernize-avoid-setjmp-longjmp)
        }
        parse.m_spare -= size;
        return std::exchange(parse.m_next, parse.m_next + size);
    }

    bool refill(std::size_t size)
    {
        constexpr std::size_t kStep = std::size_t{64} << 10U;
        m_spare = std::max(size, kStep);
        if (m_spare > m_budget || m_work.stop.stop_requested()) {
            return false;
        }
        m_budget -= m_spare;
        try {
            m_next = m_arena.allocate(m_spare);
        } catch (const std::bad_alloc&) {
            return false;
        }
        return true;
    }

    std::string_view m_html;
    const Work& m_work;
    std::uint64_t m_budget;
    Arena m_arena;
    char* m_next = nullptr;
    std::size_t m_spare = 0;
    std::jmp_buf m_exit{};
};

/// Gumbo aborts on CDATA in SVG in a table. Everywhere else in a page it is a comment, so it becomes
/// one here too, with every byte in its place.
std::string withCdataAsComments(std::string_view html)
{
    constexpr std::string_view kOpening = "<![CDATA[";
    std::string copy;
    for (std::size_t found = html.find(kOpening); found != npos; found = html.find(kOpening, found + 1)) {
        copy = copy.empty() ? std::string(html) : std::move(copy);
        copy[found + 2] = '_';
    }
    return copy;
}

std::string_view inPage(const GumboStringPiece& piece, std::string_view parsed, std::string_view page)
{
    const bool isInside = piece.length != 0 && piece.length <= page.size();
    return isInside ? page.substr(offsetIn(parsed, {piece.data, piece.length}), piece.length) : std::string_view();
}

bool isElement(const GumboNode& node)
{
    return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
}

std::string_view nameOf(const GumboNode& node)
{
    return isElement(node) ? gumbo_normalized_tagname(node.v.element.tag) : "";
}

} // namespace

std::string_view HtmlElement::name() const
{
    return nameOf(m_node);
}

std::string_view HtmlElement::parentName() const
{
    return m_node.parent != nullptr ? nameOf(*m_node.parent) : "";
}

HtmlText HtmlElement::attribute(const char* wanted) const
{
    const GumboAttribute* found = gumbo_get_attribute(&m_node.v.element.attributes, wanted);
    if (found == nullptr) {
        return {};
    }
    const std::string_view source = inPage(found->original_value, m_parsed, m_page);
    const bool isQuoted = source.size() > 1 && std::string_view("\"'").contains(source.front());
    return {found->value, isQuoted ? source.substr(1, source.size() - 2) : source};
}

bool HtmlElement::isRepetition() const
{
    constexpr unsigned kCopies =
        GUMBO_INSERTION_RECONSTRUCTED_FORMATTING_ELEMENT | GUMBO_INSERTION_ADOPTION_AGENCY_CLONED;
    return (m_node.parse_flags & kCopies) != 0;
}

void parseHtml(std::string_view html, HtmlHandler& handler, const Work& work)
{
    if (html.empty()) {
        return;
    }
    checkHtmlLimits(html, work);
    const std::string copy = withCdataAsComments(html);
    const std::string_view parsed = copy.empty() ? html : copy;
    Parse parse(parsed, work);
    // Each open element, and how many of its children have been visited.
    std::vector<std::pair<const GumboNode*, unsigned>> path{{&parse.run(), 0}};
    while (!path.empty()) {
        const GumboNode& parent = *path.back().first;
        if (path.back().second == parent.v.element.children.length) {
            handler.close({parent, parsed, html});
            path.pop_back();
            continue;
        }
        const auto& node = *static_cast<const GumboNode*>(parent.v.element.children.data[path.back().second++]);
        if (isElement(node)) {
            work.checkStop();
            handler.open({node, parsed, html});
            path.emplace_back(&node, 0);
        } else if (node.type != GUMBO_NODE_COMMENT) {
            handler.text({node.v.text.text, inPage(node.v.text.original_text, parsed, html)});
        }
    }
}

} // namespace linkrinse
