#include "core/markup/XmlParser.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <expat.h>

#include <memory>

namespace linkrinse {
namespace {

using Expat = std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)>;

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

/// One run of Expat. No exception may cross its C frames, so the first is kept for later.
class Parse {
public:
    Parse(std::span<const std::string_view> pieces, XmlHandler& handler, const Work& work, std::string_view entities)
        : m_pieces(pieces), m_handler(handler), m_work(work), m_entities(entities)
    {
        if (!m_expat) {
            throw std::bad_alloc();
        }
        XML_SetUserData(m_expat.get(), this);
        XML_SetElementHandler(m_expat.get(), open, close);
        XML_SetCharacterDataHandler(m_expat.get(), text);
        XML_SetExternalEntityRefHandler(m_expat.get(), supplyEntities);
        if (!entities.empty()) {
            XML_SetParamEntityParsing(m_expat.get(), XML_PARAM_ENTITY_PARSING_ALWAYS);
            XML_UseForeignDTD(m_expat.get(), XML_TRUE);
        }
        handler.source = [this] { return source(); };
    }

    void run()
    {
        for (const std::string_view piece : m_pieces) {
            for (std::size_t done = 0; done < piece.size(); done += kMebibyte) {
                m_work.checkStop();
                m_work.report(done, piece.size());
                feed(piece.substr(done, kMebibyte), false);
            }
        }
        feed({}, true);
    }

private:
    void feed(std::string_view bytes, bool isLast)
    {
        const XML_Status status =
            XML_Parse(m_expat.get(), bytes.data(), static_cast<int>(bytes.size()), isLast ? 1 : 0);
        if (m_error) {
            std::rethrow_exception(m_error);
        }
        if (status == XML_STATUS_OK) {
            return;
        }
        const XML_Error error = XML_GetErrorCode(m_expat.get());
        if (error == XML_ERROR_NO_MEMORY) {
            throw std::bad_alloc();
        }
        const QString cause = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN
                                  ? Wording::tr("it is cut short")
                                  : QString::fromUtf8(XML_ErrorString(error));
        refuse({"damaged-xml",
                Wording::tr("The XML is damaged: %1.").arg(cause),
                Remedy::ReadAsText,
                {.line = XML_GetCurrentLineNumber(m_expat.get())}});
    }

    std::string_view source() const
    {
        auto position = static_cast<std::size_t>(XML_GetCurrentByteIndex(m_expat.get()));
        for (const std::string_view piece : m_pieces) {
            if (position < piece.size()) {
                return piece.substr(position, static_cast<std::size_t>(XML_GetCurrentByteCount(m_expat.get())));
            }
            position -= piece.size();
        }
        return {};
    }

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
            XML_StopParser(parse.m_expat.get(), XML_FALSE);
        }
    }

    static void open(void* self, const char* name, const char** attributes)
    {
        guarded(self, [&](Parse& parse) {
            parse.m_work.limits.checkNesting(++parse.m_depth);
            parse.m_handler.open({withoutPrefix(name), attributes});
        });
    }

    static void close(void* self, const char* name)
    {
        guarded(self, [&](Parse& parse) {
            --parse.m_depth;
            parse.m_handler.close(withoutPrefix(name));
        });
    }

    static void text(void* self, const char* bytes, int size)
    {
        guarded(self, [&](Parse& parse) { parse.m_handler.text({bytes, static_cast<std::size_t>(size)}); });
    }

    /// Our declarations stand in for any outside DTD. An outside entity, which has a context, is an error.
    static int supplyEntities(XML_Parser parser, const char* context, const char* /*base*/, const char* /*system*/,
                              const char* /*public*/)
    {
        const std::string_view entities = std::exchange(static_cast<Parse*>(XML_GetUserData(parser))->m_entities, {});
        const Expat inner(context == nullptr ? XML_ExternalEntityParserCreate(parser, nullptr, nullptr) : nullptr,
                          XML_ParserFree);
        return inner ? XML_Parse(inner.get(), entities.data(), static_cast<int>(entities.size()), 1) : XML_STATUS_ERROR;
    }

    std::span<const std::string_view> m_pieces;
    XmlHandler& m_handler;
    const Work& m_work;
    std::string_view m_entities;
    Expat m_expat{XML_ParserCreate("UTF-8"), XML_ParserFree};
    std::exception_ptr m_error;
    std::size_t m_depth = 0;
};

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const
{
    for (const char** pair = m_attributes; pair[0] != nullptr; pair += 2) {
        if (const std::string_view attributeName = pair[0];
            attributeName == wanted ||
            (withoutPrefix(attributeName) == wanted && !attributeName.starts_with("xmlns:"))) {
            return pair[1];
        }
    }
    return {};
}

void parseXml(std::span<const std::string_view> pieces, XmlHandler& handler, const Work& work,
              std::string_view entities)
{
    Parse(pieces, handler, work, entities).run();
}

std::string_view attributeInTag(std::string_view tag, std::string_view name)
{
    for (tag.remove_prefix(kBlank.findIn(tag)); tag.contains('=');) {
        const bool isWanted = withoutPrefix(trimBlanks(takeUntil(tag, '='))) == name;
        if (tag = trimBlanks(tag); tag.empty()) {
            break;
        }
        const char quote = tag.front();
        tag.remove_prefix(1);
        if (const std::string_view value = takeUntil(tag, quote); isWanted) {
            return value;
        }
    }
    return {};
}

std::string_view declaredXmlEncoding(std::string_view head)
{
    head = trimBlanks(head);
    return head.starts_with("<?xml") ? attributeInTag(head.substr(0, head.find("?>")), "encoding") : std::string_view();
}

std::string firstTag(std::string_view text)
{
    static constexpr ByteSet kNameBytes = kAlphanumeric | ByteSet(":-_!");
    while ((text = trimBlanks(text)).starts_with('<')) {
        if (startsAnyCase(text, "<!doctype html") || startsAnyCase(text, "<!doctype netscape")) {
            return "!doctype";
        }
        if (!text.starts_with("<?") && !text.starts_with("<!")) {
            const std::size_t end = kNameBytes.skipIn(text, 1);
            const std::string_view name = text.substr(1, end - 1);
            // <https://example.com> is a link in brackets.
            const bool isTag = !name.empty() && !name.ends_with(':') && end < text.size() &&
                               (kBlank.has(text[end]) || text[end] == '>' || text.substr(end).starts_with("/>"));
            return isTag ? lowered(withoutPrefix(name)) : std::string();
        }
        const std::size_t close = text.starts_with("<!--") ? text.find("-->") : 0;
        const std::size_t end = close == npos ? npos : text.find('>', close);
        text = end == npos ? std::string_view() : text.substr(end + 1);
    }
    return {};
}

} // namespace linkrinse
