// A saved mail, a mailbox of them, or a mail's source.

#include "core/formats/Format.h"
#include "core/markup/HtmlLinks.h"
#include "core/text/Encoding.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"
#include "core/url/Escapes.h"

#include <gmime/gmime.h>

#include <mutex>

namespace linkrinse {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, decltype(&g_object_unref)>;

template <class Object>
Owned<Object> owned(Object* object)
{
    return {object, g_object_unref};
}

/// Null if the object is of another type.
template <class Wanted>
Wanted* as(GMimeObject* object, GType type)
{
    auto* instance = reinterpret_cast<GTypeInstance*>(object);
    return g_type_check_instance_is_a(instance, type) != 0 ? reinterpret_cast<Wanted*>(object) : nullptr;
}

std::string_view textOf(const char* text)
{
    return text != nullptr ? text : "";
}

bool isOfType(GMimeObject* object, const char* type, const char* subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype) != 0;
}

std::string_view parameterOf(GMimeObject* object, const char* name)
{
    return textOf(g_mime_object_get_content_type_parameter(object, name));
}

std::string_view withoutLeadingBlanks(std::string_view text)
{
    return text.substr(kBlank.skipIn(text));
}

/// Whether it opens with a block of headers, among them those that only mail has.
bool recognises(const Clues& clues)
{
    static constexpr ByteSet kInName = kAlphanumeric | ByteSet("-_.");
    if (clues.isNamed({"eml", "mbox"}) && (clues.text.contains("From:") || clues.text.contains("Content-Type:"))) {
        return true;
    }
    LineCursor lines(withoutLeadingBlanks(clues.text));
    bool isMail = withoutLeadingBlanks(clues.text).starts_with("From ");
    if (isMail) {
        lines.next();
    }
    std::size_t known = 0;
    for (std::string_view line = lines.next(); !trimBlanks(line).empty(); line = lines.next()) {
        const std::string name = lowered(line.substr(0, kInName.skipIn(line)));
        const std::string_view rest = line.substr(name.size());
        if (name.empty() ? !kBlank.has(line.front()) : (!rest.starts_with(':') || rest.starts_with("://"))) {
            return false;
        }
        isMail = isMail || isOneOf(name, {"from", "received", "mime-version", "content-transfer-encoding"});
        known += isOneOf(name, {"from", "received", "mime-version", "content-transfer-encoding", "to", "subject",
                                "date", "content-type", "message-id"})
                     ? 1U
                     : 0U;
    }
    const bool hasBody = !lines.atEnd() || clues.head.size() > clues.text.size();
    return isMail && known > 1 && hasBody;
}

/// RFC 3676: a space before a line break marks it as soft, and with DelSp the space was added too.
std::string withSoftBreaksJoined(std::string_view text)
{
    std::string joined;
    while (!text.empty()) {
        const std::size_t soft = text.starts_with(" \r\n") || text.starts_with(" \n") ? lineBreakLength(text) : 0;
        joined += soft != 0 ? std::string_view() : text.substr(0, 1);
        text.remove_prefix(std::max<std::size_t>(soft, 1));
    }
    return joined;
}

/// GMime ends lines only at LF, and takes blanks that an editor or a server added at their ends as content.
Owned<GMimeStream> streamOfLines(std::string_view text, bool trimsEach)
{
    Owned<GMimeStream> stream = owned(g_mime_stream_mem_new());
    for (LineCursor lines(text); !lines.atEnd();) {
        const std::string_view line = lines.next();
        const std::size_t filled = line.find_last_not_of(" \t") + 1;
        g_mime_stream_write(stream.get(), line.data(), trimsEach || filled == 0 ? filled : line.size());
        g_mime_stream_write(stream.get(), "\n", 1);
    }
    g_mime_stream_reset(stream.get());
    return stream;
}

/// The part's content with its transfer encoding undone.
ByteBuffer contentOf(GMimePart* leaf)
{
    GMimeDataWrapper* content = g_mime_part_get_content(leaf);
    if (content == nullptr) {
        return {};
    }
    const auto bytesOf = [](GMimeStream* raw, GMimeContentEncoding transfer) {
        const Owned<GMimeStream> decoded = owned(g_mime_stream_mem_new());
        g_mime_data_wrapper_write_to_stream(owned(g_mime_data_wrapper_new_with_stream(raw, transfer)).get(),
                                            decoded.get());
        const GByteArray* array = g_mime_stream_mem_get_byte_array(reinterpret_cast<GMimeStreamMem*>(decoded.get()));
        return ByteBuffer({reinterpret_cast<const char*>(array->data), array->len});
    };
    GMimeStream* raw = g_mime_data_wrapper_get_stream(content);
    const GMimeContentEncoding transfer = g_mime_data_wrapper_get_encoding(content);
    if (transfer != GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE) {
        return bytesOf(raw, transfer);
    }
    return bytesOf(streamOfLines(bytesOf(raw, GMIME_CONTENT_ENCODING_BINARY).view(), true).get(), transfer);
}

bool holdsHtml(GMimeObject* object)
{
    auto* multipart = as<GMimeMultipart>(object, g_mime_multipart_get_type());
    for (int index = 0; multipart != nullptr && index < g_mime_multipart_get_count(multipart); ++index) {
        if (holdsHtml(g_mime_multipart_get_part(multipart, index))) {
            return true;
        }
    }
    return isOfType(object, "text", "html");
}

class BodyReader {
public:
    explicit BodyReader(const Reading& reading) : m_reading(reading), m_links(reading.part, reading.work) {}

    void read(GMimeMessage* message)
    {
        if (GMimeObject* body = message != nullptr ? g_mime_message_get_mime_part(message) : nullptr) {
            read(body);
        }
    }

    Part finish()
    {
        if (!m_unread.isEmpty()) {
            m_unread.removeDuplicates();
            m_links.part().warnings.push_back(
                {"unread-attachments", Wording::tr("Attachments were not read: %1. Save them and open them too.")
                                           .arg(m_unread.join(", "_L1))});
        }
        return m_links.finish();
    }

    void warn(Diagnostic warning) { m_links.part().warnings.push_back(std::move(warning)); }

private:
    void read(GMimeObject* object)
    {
        m_reading.work.checkStop();
        if (auto* multipart = as<GMimeMultipart>(object, g_mime_multipart_get_type())) {
            readParts(multipart, isOfType(object, "multipart", "alternative"));
        } else if (auto* forwarded = as<GMimeMessagePart>(object, g_mime_message_part_get_type())) {
            read(g_mime_message_part_get_message(forwarded));
        } else if (auto* leaf = as<GMimePart>(object, g_mime_part_get_type())) {
            readLeaf(object, leaf);
        }
    }

    void readParts(GMimeMultipart* multipart, bool areAlternatives)
    {
        std::vector<GMimeObject*> parts(static_cast<std::size_t>(g_mime_multipart_get_count(multipart)));
        std::ranges::generate(
            parts, [multipart, index = 0]() mutable { return g_mime_multipart_get_part(multipart, index++); });
        if (parts.empty()) {
            warn({"damaged-mail", Wording::tr("A mail's parts cannot be told apart, so its links were not read."),
                  Remedy::ReadAsText});
        } else if (areAlternatives) {
            const auto html = std::ranges::find_last_if(parts, holdsHtml);
            parts = {html.empty() ? parts.front() : html.front()};
        }
        for (GMimeObject* part : parts) {
            read(part);
        }
    }

    void readLeaf(GMimeObject* object, GMimePart* leaf)
    {
        const bool isHtml = isOfType(object, "text", "html");
        const bool isAttached = g_mime_part_is_attachment(leaf) != 0;
        if (isAttached || !(isHtml || isOfType(object, "text", "plain"))) {
            // A picture that is shown in the body holds no link, and neither does a signature.
            if (isAttached || !(isOfType(object, "image", "*") || isOfType(object, "application", "pgp-signature"))) {
                const std::string_view name = textOf(g_mime_part_get_filename(leaf));
                const std::string_view type =
                    textOf(g_mime_content_type_get_media_subtype(g_mime_object_get_content_type(object)));
                m_unread.append(printable(name.empty() ? type : name));
            }
            return;
        }
        const ByteBuffer text = decodedText(object, leaf);
        if (isHtml) {
            addHtmlLinks(text.view(), m_links, m_reading.work);
        } else if (equalsAnyCase(parameterOf(object, "format"), "flowed") &&
                   equalsAnyCase(parameterOf(object, "delsp"), "yes")) {
            m_links.addText(withSoftBreaksJoined(text.view()));
        } else {
            m_links.addText(text.view());
        }
        m_links.closeLink();
        m_links.endText();
    }

    ByteBuffer decodedText(GMimeObject* object, GMimePart* leaf) const
    {
        const ByteBuffer content = contentOf(leaf);
        const std::string_view bytes = content.view();
        ByteBuffer text;
        Decoder(bytes, encodingOf(object, leaf, bytes)).decode(bytes, text, true);
        return ByteBuffer(withoutByteOrderMark(text.view()));
    }

    QString encodingOf(GMimeObject* object, GMimePart* leaf, std::string_view bytes) const
    {
        const GMimeContentEncoding transfer = g_mime_part_get_content_encoding(leaf);
        const bool isEncoded =
            transfer == GMIME_CONTENT_ENCODING_BASE64 || transfer == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE;
        const bool isChosen = !m_reading.options.encoding.isEmpty() && !m_reading.isPasted;
        const bool wasDecoded = m_reading.isPasted || isChosen || m_reading.part.encoding != "UTF-8"_L1;
        if (!isEncoded && wasDecoded && kNonAscii.anyIn(bytes)) {
            return {};
        }
        const std::string_view charset = parameterOf(object, "charset");
        if (!charset.empty()) {
            return encodingForLabel(charset);
        }
        if (isChosen && isEncoded) {
            return m_reading.options.encoding;
        }
        return isOfType(object, "text", "html") ? encodingDeclaredAs(declaredCharset(bytes.substr(0, 4096)))
                                                : QString();
    }

    const Reading& m_reading;
    DocumentLinks m_links;
    QStringList m_unread;
};

std::vector<Part> read(Reading& reading)
{
    static std::once_flag initialised;
    std::call_once(initialised, g_mime_init);
    const std::string_view text = withoutLeadingBlanks(reading.part.text.view);
    // GLib counts an array's bytes in 32 bits, and doubles its room.
    Limits{.bytes = std::min<std::uint64_t>(reading.work.limits.bytes, 2048 * kMebibyte)}.checkBytes(text.size());
    const Owned<GMimeStream> stream = streamOfLines(text, false);
    const Owned<GMimeParser> parser = owned(g_mime_parser_new_with_stream(stream.get()));
    const bool isMailbox = text.starts_with("From ");
    g_mime_parser_set_format(parser.get(), isMailbox ? GMIME_FORMAT_MBOX : GMIME_FORMAT_MESSAGE);
    BodyReader reader(reading);
    for (bool more = !text.empty(); more; more = isMailbox && g_mime_parser_eos(parser.get()) == 0) {
        const Owned<GMimeMessage> message = owned(g_mime_parser_construct_message(parser.get(), nullptr));
        if (!message) {
            refuse({"damaged-mail", Wording::tr("This cannot be read as mail."), Remedy::ReadAsText});
        }
        reader.read(message.get());
        reading.work.report(static_cast<std::uint64_t>(g_mime_parser_tell(parser.get())), text.size());
    }
    return {reader.finish()};
}

} // namespace

extern const Format kMail{.key = "mail",
                          .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "mail"),
                          .hasEncodedParts = true,
                          .recognises = recognises,
                          .read = read};

} // namespace linkrinse
