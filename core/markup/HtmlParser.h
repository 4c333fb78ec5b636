#pragma once

#include "core/base/Work.h"

#include <string_view>

struct GumboInternalNode;

namespace linkrinse {

/// A text or an attribute's value, and the same as it stands in the page.
struct HtmlText {
    std::string_view text;
    std::string_view source;
};

class HtmlElement {
public:
    HtmlElement(const GumboInternalNode& node, std::string_view parsed, std::string_view page)
        : m_node(node), m_parsed(parsed), m_page(page)
    {
    }

    /// In lower case; empty for an element that HTML does not know.
    std::string_view name() const;
    std::string_view parentName() const;
    /// Empty if it is absent.
    HtmlText attribute(const char* wanted) const;
    /// Whether the parser made it to carry on an earlier one that was never closed.
    bool isRepetition() const;

private:
    const GumboInternalNode& m_node;
    std::string_view m_parsed;
    std::string_view m_page;
};

class HtmlHandler {
public:
    HtmlHandler() = default;
    HtmlHandler(const HtmlHandler&) = delete;
    HtmlHandler& operator=(const HtmlHandler&) = delete;
    virtual ~HtmlHandler() = default;

    virtual void open(const HtmlElement& /*element*/) {}
    virtual void close(const HtmlElement& /*element*/) {}
    virtual void text(const HtmlText& /*text*/) {}
};

/// Parses UTF-8 as a browser does, and walks through the tree. Bad bytes come out as U+FFFD.
/// Throws a Failure for a page past the limits.
void parseHtml(std::string_view html, HtmlHandler& handler, const Work& work);

} // namespace linkrinse
