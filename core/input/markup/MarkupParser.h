#pragma once

#include "core/base/Work.h"

#include <span>
#include <string_view>

namespace linkrinse {

/// An element as it opens. Names have no prefix, and in HTML they are in lower case.
class Element {
public:
    /// libxml2 lists an XML attribute as five pointers, and an HTML one as two.
    Element(std::string_view elementName, std::string_view elementNamespace, const unsigned char** attributes,
            int xmlAttributeCount)
        : name(elementName), space(elementNamespace), m_attributes(attributes), m_xmlCount(xmlAttributeCount)
    {
    }

    /// Empty if it is absent.
    std::string_view attribute(std::string_view wanted) const;

    std::string_view name;
    std::string_view space;

private:
    const unsigned char** m_attributes;
    int m_xmlCount;
};

class MarkupHandler {
public:
    MarkupHandler() = default;
    MarkupHandler(const MarkupHandler&) = delete;
    MarkupHandler& operator=(const MarkupHandler&) = delete;
    virtual ~MarkupHandler() = default;

    virtual void open(const Element& element) = 0;
    virtual void close(std::string_view /*name*/) {}
    /// A run of text may come in several calls.
    virtual void text(std::string_view /*text*/) {}
};

// Both read UTF-8 as a stream of events, load nothing from elsewhere and expand no declared entity.

/// The document is the pieces, end to end. Throws a Failure that names the line of the first fault.
void parseXml(std::span<const std::string_view> pieces, MarkupHandler& handler, const Work& work);
void parseXml(std::string_view text, MarkupHandler& handler, const Work& work);
/// The text must be valid UTF-8, or libxml2 would guess another encoding.
void parseHtml(std::string_view text, MarkupHandler& handler, const Work& work);

} // namespace linkrinse
