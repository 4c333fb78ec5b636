#include "core/input/markup/MarkupParser.h"

#include "core/base/Wording.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

#include <memory>
#include <mutex>
#include <vector>

namespace linkrinse {
namespace {

std::string_view textOf(const xmlChar* text)
{
    return text != nullptr ? reinterpret_cast<const char*>(text) : std::string_view();
}

std::string_view textOf(const xmlChar* text, std::ptrdiff_t size)
{
    return {reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)};
}

/// One run of libxml2. No exception may cross its C frames, so the first is kept for later.
class Parse {
public:
    Parse(std::span<const std::string_view> pieces, MarkupHandler& handler, const Work& work)
        : m_pieces(pieces.rbegin(), pieces.rend()), m_handler(handler), m_work(work)
    {
        static std::once_flag initialised;
        std::call_once(initialised, xmlInitParser);
        for (const std::string_view piece : pieces) {
            m_total += piece.size();
        }
        m_sax.initialized = XML_SAX2_MAGIC;
        m_sax.characters = m_sax.cdataBlock =
            m_sax.ignorableWhitespace = [](void* self, const xmlChar* text, int size) {
                guarded(self, [&](Parse& parse) { parse.m_handler.text(textOf(text, size)); });
            };
    }

    void runXml()
    {
        m_sax.startElementNs = [](void* self, const xmlChar* name, const xmlChar*, const xmlChar* space, int,
                                  const xmlChar**, int count, int, const xmlChar** attributes) {
            guarded(self, [&](Parse& parse) {
                parse.open({textOf(name), textOf(space), count != 0 ? attributes : nullptr, count});
            });
        };
        m_sax.endElementNs = [](void* self, const xmlChar* name, const xmlChar*, const xmlChar*) { close(self, name); };
        m_sax.serror = [](void* self, auto* error) { guarded(self, [&](Parse&) { refuseIfFatal(*error); }); };
        m_sax.getEntity = htmlEntity;
        m_context.reset(xmlNewParserCtxt());
        install();
        // With no handler that stores entities, NOENT expands none that the document declares.
        xmlFreeDoc(xmlCtxtReadIO(m_context.get(), read, nullptr, this, nullptr, nullptr,
                                 XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC));
        finish();
    }

    void runHtml()
    {
        m_sax.startElement = [](void* self, const xmlChar* name, const xmlChar** attributes) {
            guarded(self, [&](Parse& parse) {
                parse.open({textOf(name), {}, attributes, 0});
                parse.closeUnclosedItem(textOf(name));
            });
        };
        m_sax.endElement = close;
        m_sax.serror = [](void*, auto*) {};
        m_context.reset(htmlNewParserCtxt());
        install();
        constexpr int kOptions =
            HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NOIMPLIED | HTML_PARSE_IGNORE_ENC;
        xmlFreeDoc(
            htmlCtxtReadIO(m_context.get(), read, nullptr, this, nullptr, "UTF-8", kOptions | int{XML_PARSE_HUGE}));
        finish();
    }

private:
    template <class Action>
    static void guarded(void* self, Action action)
    {
        Parse& parse = *static_cast<Parse*>(self);
        try {
            if (!parse.m_error) {
                action(parse);
            }
        } catch (...) {
            parse.m_error = std::current_exception();
        }
    }

    /// After an error it gives no more, which ends the parse.
    static int read(void* self, char* buffer, int size)
    {
        std::size_t count = 0;
        guarded(self, [&](Parse& parse) {
            parse.m_work.checkStop();
            parse.checkAttributes();
            while (count == 0 && !parse.m_pieces.empty()) {
                count = parse.m_pieces.back().copy(buffer, static_cast<std::size_t>(size));
                parse.m_pieces.back().remove_prefix(count);
                parse.m_pieces.resize(parse.m_pieces.size() - (count == 0 ? 1 : 0));
            }
            parse.m_work.report(parse.m_done += count, parse.m_total);
        });
        return static_cast<int>(count);
    }

    static void close(void* self, const xmlChar* name)
    {
        guarded(self, [&](Parse& parse) {
            parse.m_depth -= parse.m_depth != 0 ? 1 : 0;
            parse.m_handler.close(textOf(name));
        });
    }

    static void refuseIfFatal(const xmlError& error)
    {
        if (error.level != XML_ERR_FATAL && error.code != XML_WAR_UNDECLARED_ENTITY) {
            return;
        }
        const std::string_view cause = trimBlanks(error.message != nullptr ? error.message : "");
        const QString remedy = contains(cause, "UTF-8")
                                   ? Wording::tr("Set the encoding (--encoding) to the one it was saved in.")
                                   : Wording::tr("Mend it, or set the format (--format) to text.");
        throw Failure(Failure::Kind::Refused,
                      Wording::tr("The XML is damaged on line %1 (%2). %3")
                          .arg(QString::number(error.line), printable(cause.substr(0, cause.find('\n')), 120), remedy));
    }

    /// libxml2 compares each attribute of an element with all before it. Its room for them shows how many it has met.
    void checkAttributes() const
    {
        constexpr int kMostSlots = 20'000;
        if (m_context->maxatts > kMostSlots) {
            throw Failure(
                Failure::Kind::Refused,
                Wording::tr(
                    "An element has thousands of attributes. Set the format (--format) to text to get its links."));
        }
    }

    /// Feeds often use HTML's &nbsp; and its kin without declaring them.
    static xmlEntity* htmlEntity(void* self, const xmlChar* name)
    {
        const htmlEntityDesc* known = htmlEntityLookup(name);
        if (known == nullptr) {
            return nullptr;
        }
        Parse& parse = *static_cast<Parse*>(self);
        parse.m_entityText = {};
        parse.m_entity = {};
        parse.m_entity.type = XML_ENTITY_DECL;
        parse.m_entity.etype = XML_INTERNAL_PREDEFINED_ENTITY;
        parse.m_entity.name = name;
        parse.m_entity.content = parse.m_entityText.data();
        parse.m_entity.length = xmlCopyCharMultiByte(parse.m_entityText.data(), static_cast<int>(known->value));
        return &parse.m_entity;
    }

    void install()
    {
        if (!m_context) {
            throw std::bad_alloc();
        }
        *m_context->sax = m_sax;
        m_context->userData = this;
    }

    void open(const Element& element)
    {
        m_work.limits.checkNesting(++m_depth);
        m_handler.open(element);
    }

    /// HTML lets <dt> end the <dt> before it, and bookmark files rely on that. libxml2 nests them
    /// instead, until an ordinary file is too deep.
    void closeUnclosedItem(std::string_view name)
    {
        xmlParserCtxt& context = *m_context;
        const bool repeatsItem =
            context.nameNr > 1 && isOneOf(name, {"dt", "dd"}) && textOf(context.nameTab[context.nameNr - 2]) == name;
        if (repeatsItem) {
            --context.nameNr;
            --m_depth;
        }
    }

    void finish()
    {
        xmlFreeDoc(std::exchange(m_context->myDoc, nullptr));
        if (m_error) {
            std::rethrow_exception(m_error);
        }
    }

    /// What is left to read, last piece first.
    std::vector<std::string_view> m_pieces;
    MarkupHandler& m_handler;
    const Work& m_work;
    xmlSAXHandler m_sax{};
    xmlEntity m_entity{};
    std::array<xmlChar, 8> m_entityText{};
    std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> m_context{nullptr, &xmlFreeParserCtxt};
    std::exception_ptr m_error;
    std::size_t m_depth = 0;
    std::uint64_t m_done = 0;
    std::uint64_t m_total = 0;
};

} // namespace

std::string_view Element::attribute(std::string_view wanted) const
{
    if (m_attributes == nullptr) {
        return {};
    }
    for (std::ptrdiff_t index = 0; index < m_xmlCount; ++index) {
        if (const xmlChar** fields = m_attributes + 5 * index; textOf(fields[0]) == wanted) {
            return textOf(fields[3], fields[4] - fields[3]);
        }
    }
    for (const xmlChar** pair = m_attributes; m_xmlCount == 0 && pair[0] != nullptr; pair += 2) {
        if (textOf(pair[0]) == wanted) {
            return textOf(pair[1]);
        }
    }
    return {};
}

void parseXml(std::span<const std::string_view> pieces, MarkupHandler& handler, const Work& work)
{
    Parse(pieces, handler, work).runXml();
}

void parseXml(std::string_view text, MarkupHandler& handler, const Work& work)
{
    parseXml(std::span(&text, 1), handler, work);
}

void parseHtml(std::string_view text, MarkupHandler& handler, const Work& work)
{
    Parse(std::span(&text, 1), handler, work).runHtml();
}

} // namespace linkrinse
