#pragma once

#include "core/base/Work.h"

#include <functional>
#include <span>
#include <string_view>

namespace linkrinse {

/// An element as it opens. Names are without their prefix.
class XmlElement {
public:
    XmlElement(std::string_view elementName, const char** attributes) : name(elementName), m_attributes(attributes) {}

    /// Empty if it is absent. A wanted name that has a prefix must match it too.
    std::string_view attribute(std::string_view wanted) const;

    std::string_view name;

private:
    const char** m_attributes;
};

class XmlHandler {
public:
    XmlHandler() = default;
    XmlHandler(const XmlHandler&) = delete;
    XmlHandler& operator=(const XmlHandler&) = delete;
    virtual ~XmlHandler() = default;

    virtual void open(const XmlElement& element) = 0;
    virtual void close(std::string_view /*name*/) {}
    /// A run of text may come in several calls.
    virtual void text(std::string_view /*text*/) {}

    /// Set by the parser: gives the tag or text that is being handled, as it stands in the document.
    std::function<std::string_view()> source;
};

/// For a handler that needs only the elements' attributes.
class XmlVisitor : public XmlHandler {
public:
    explicit XmlVisitor(std::function<void(const XmlElement&)> visit) : m_visit(std::move(visit)) {}
    void open(const XmlElement& element) override { m_visit(element); }

private:
    std::function<void(const XmlElement&)> m_visit;
};

/// Reads UTF-8 as a stream of events, and loads nothing from elsewhere. The document is the pieces,
/// end to end; `entities` declares those that it uses without declaring them.
/// Throws a Failure that names the line of the first fault.
void parseXml(std::span<const std::string_view> pieces, XmlHandler& handler, const Work& work,
              std::string_view entities = {});

/// The value of an attribute as it stands in a start tag; empty if it is absent.
std::string_view attributeInTag(std::string_view tag, std::string_view name);

/// The encoding in a leading <?xml …?>, or empty.
std::string_view declaredXmlEncoding(std::string_view head);

/// The name of the first element of XML or HTML, in lower case and without its prefix; "!doctype" for an HTML one.
std::string firstTag(std::string_view text);

} // namespace linkrinse
