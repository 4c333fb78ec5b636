#include "core/text/Unicode.h"
#include "tests/support/Laws.h"

#include <QXmlStreamReader>

#include <gumbo.h>

namespace linkrinse::test {
namespace {

std::string textsIn(const GumboNode& node)
{
    if (node.type != GUMBO_NODE_ELEMENT) {
        return node.type == GUMBO_NODE_COMMENT ? "" : node.v.text.text;
    }
    const GumboAttribute* href = gumbo_get_attribute(&node.v.element.attributes, "href");
    std::string text = href != nullptr ? href->value : "";
    for (unsigned index = 0; index < node.v.element.children.length; ++index) {
        text += textsIn(*static_cast<const GumboNode*>(node.v.element.children.data[index]));
    }
    return text;
}

QByteArray fromHtml(QByteArray span, bool isAttribute)
{
    const QByteArray page =
        isAttribute ? "<a href=\"" + span.replace('"', "&quot;") + "\">" : "<p>" + span.replace('<', "&lt;");
    GumboOutput* output =
        gumbo_parse_with_options(&kGumboDefaultOptions, page.constData(), static_cast<std::size_t>(page.size()));
    const std::string text = textsIn(*output->root);
    gumbo_destroy_output(&kGumboDefaultOptions, output);
    return QByteArray::fromStdString(text);
}

QByteArray fromXml(const QByteArray& span)
{
    QXmlStreamReader reader("<a>" + span + "</a>");
    reader.readNextStartElement();
    const QString text = reader.readElementText();
    // A feed may use HTML's names.
    return reader.hasError() ? fromHtml(span, false) : text.toUtf8();
}

QByteArray unescapedSpan(std::string_view span, const SourceRow& row)
{
    QByteArray bytes = toByteView(span).toByteArray();
    switch (row.escaping) {
    case Escaping::QuotedCell:
        return bytes.replace("\"\"", "\"");
    case Escaping::Html:
        return fromHtml(bytes, row.origin != Origin::Prose);
    case Escaping::Xml:
        return fromXml(bytes);
    default:
        // The backslashes of prose are undone by the link's reader, on both sides alike.
        return bytes;
    }
}

/// Empty if it is unusable.
std::string addressOf(const Candidate& candidate)
{
    LinkReader reader;
    ByteBuffer address;
    if (reader.read(candidate, true) == Problem::None) {
        reader.url().appendTo(address);
    }
    return std::string(address.view());
}

} // namespace

SpanCheck checkSpans(const Input& input)
{
    SpanCheck check;
    RowScanner scanner;
    for (const Block& block : input.blocks) {
        const std::string_view text = block.part->text.view;
        for (const SourceRow& row : scanner.scan(block)) {
            Candidate candidate = candidateOf(row, *block.part);
            const std::string address = addressOf(candidate);
            const std::string_view span = address.empty() ? std::string_view() : spanOfLink(row);
            check.usableRows += address.empty() ? 0U : 1U;
            if (span.empty()) {
                continue;
            }
            ++check.rowsWithSpans;
            const QByteArray unescaped = unescapedSpan(span, row);
            candidate.text = viewOf(unescaped);
            const bool isJustTheLink =
                typedLinkOf(row.text, row.origin).text.size() == candidate.text.size() || kBlank.anyIn(span);
            if (offsetIn(text, span) > text.size() - span.size() || addressOf(candidate) != address || !isJustTheLink) {
                check.broken = "the span " + printable(span).toStdString() + " is not " + address;
            }
        }
    }
    return check;
}

} // namespace linkrinse::test
