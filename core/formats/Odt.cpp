// OpenDocument text.

#include "core/formats/Format.h"
#include "core/markup/DocumentLinks.h"
#include "core/markup/Package.h"

namespace linkrinse {
namespace {

class TextReader : public XmlHandler {
public:
    explicit TextReader(DocumentLinks& links) : m_links(links) {}

    void open(const XmlElement& element) override
    {
        // Tracked changes hold what was deleted, and the rest is about the text rather than in it.
        if (m_skipped != 0 ||
            isOneOf(element.name, {"tracked-changes", "binary-data", "note-citation", "creator", "date"})) {
            ++m_skipped;
        } else if (element.name == "a") {
            m_links.openLink(element.attribute("href"));
        } else if (element.name == "s") {
            m_links.addText(" ");
        } else {
            passBoundary(element.name);
        }
    }

    void text(std::string_view text) override
    {
        if (m_skipped == 0) {
            m_links.addText(text);
        }
    }

    void close(std::string_view name) override
    {
        if (m_skipped != 0) {
            --m_skipped;
        } else if (name == "a") {
            m_links.closeLink();
        } else {
            passBoundary(name);
        }
    }

private:
    void passBoundary(std::string_view name)
    {
        if (isOneOf(name, {"p", "h", "tab", "line-break", "note", "frame", "title", "desc"})) {
            m_links.endText();
        }
    }

    DocumentLinks& m_links;
    std::size_t m_skipped = 0;
};

std::vector<Part> read(Reading& reading)
{
    const Package package(*reading.zip, reading.work);
    DocumentLinks links(reading.part, reading.work);
    package.parseContent(TextReader(links));
    // Headers and footers are kept with the styles.
    if (const QString styles = u"styles.xml"_s; package.has(styles)) {
        package.parse(styles, TextReader(links));
    }
    return {links.finish()};
}

bool recognises(const Clues& clues)
{
    return clues.zip != nullptr && Package(*clues.zip, clues.work).isOpenDocument("text");
}

} // namespace

extern const Format kOdt{.key = "odt",
                         .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "OpenDocument text"),
                         .isText = false,
                         .recognises = recognises,
                         .read = read};

} // namespace linkrinse
