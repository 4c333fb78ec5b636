#include "core/input/Detection.h"

#include "core/base/Failure.h"
#include "core/base/Wording.h"
#include "core/input/tables/TableSniffer.h"
#include "core/scan/Likeness.h"
#include "core/text/Encoding.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void refuse(const QString& sentence)
{
    throw Failure(Failure::Kind::NotAList, sentence);
}

void refuseBinary(std::string_view head)
{
    const auto startsWithAny = [head](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures,
                                   [head](std::string_view signature) { return head.starts_with(signature); });
    };
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv})) {
        refuse(Wording::tr("This is a picture, not a list of links."));
    }
    if (head.starts_with("%PDF-")) {
        refuse(Wording::tr("This is a PDF, not a list of links; copy its text and paste that."));
    }
    if (startsWithAny({"\177ELF", "MZ\x90", "\xCF\xFA\xED\xFE"})) {
        refuse(Wording::tr("This is a program, not a list of links."));
    }
    if (head.starts_with("\xD0\xCF\x11\xE0")) {
        refuse(Wording::tr("This is an old or password-protected Office file; save it as .xlsx or .csv."));
    }
}

void refuseUnreadable(std::string_view text)
{
    static constexpr ByteSet kNeverInText = ByteSet::range(0, 6) | ByteSet::range(0x0E, 0x19);
    text = text.substr(0, 2048);
    const auto zeros = static_cast<std::size_t>(std::ranges::count(text, '\0'));
    const auto controls =
        static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return kNeverInText.has(byte); }));
    if (zeros > 3 && zeros * 3 > text.size() && zeros * 3 < text.size() * 2 && controls * 10 < zeros * 11) {
        refuse(Wording::tr(
            "This looks like UTF-16 without a byte-order mark; set the encoding (--encoding) to UTF-16LE or UTF-16BE."));
    }
    if (controls > 8 && controls * 25 > text.size()) {
        refuse(Wording::tr("This is not text, so it is not a list of links."));
    }
}

/// The name of the first element, in lower case and without its prefix; "!doctype" for an HTML one.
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
            return isTag ? lowered(name.substr(name.rfind(':') + 1)) : std::string();
        }
        const std::size_t close = text.starts_with("<!--") ? text.find("-->") : 0;
        const std::size_t end = close == npos ? npos : text.find('>', close);
        text = end == npos ? std::string_view() : text.substr(end + 1);
    }
    return {};
}

Format markupFormat(std::string_view text, std::string_view extension)
{
    const std::string tag = firstTag(text);
    if (isOneOf(tag, {"!doctype", "html"})) {
        return Format::Html;
    }
    // A sitemap copied from a browser comes with a sentence above it.
    const std::string_view markup = text.substr(std::min(text.size(), text.substr(0, 200).find('<')));
    if (markup.starts_with("<urlset xmlns=") ||
        isOneOf(tag, {"urlset", "sitemapindex", "rss", "feed", "opml", "rdf"}) ||
        trimBlanks(text).starts_with("<?xml")) {
        return Format::Xml;
    }
    const bool namedHtml = isOneOf(extension, {"html", "htm", "xhtml"});
    // Markdown often opens with a tag, a chat log with <name>, and a list may be saved under any name.
    const bool opensPage = isOneOf(tag, {"head", "body",  "meta", "title", "style", "base", "div",     "p",
                                         "span", "table", "tr",   "ul",    "ol",    "li",   "dl",      "dt",
                                         "a",    "h1",    "h2",   "h3",    "nav",   "main", "section", "article"});
    const bool hasTags = contains(text, "</") || contains(text, "<a ") || contains(text, "<A ") || contains(text, "<!");
    return (opensPage && !isOneOf(extension, {"md", "markdown", "log"})) || (namedHtml && hasTags) ? Format::Html
                                                                                                   : Format::Auto;
}

bool looksLikeJson(std::string_view text)
{
    text = trimBlanks(text);
    const std::string_view inside = trimBlanks(text.substr(text.empty() ? 0 : 1));
    return (text.starts_with('{') && inside.starts_with('"')) ||
           (text.starts_with('[') &&
            (inside.starts_with('"') || inside.starts_with("{\"") || inside.starts_with("{\n") ||
             inside.starts_with("{\r") || inside.starts_with("{ ")));
}

/// A sheet of one column has no separator, but it may have a header and quotes.
bool needsTableReading(std::string_view text)
{
    const std::string_view first = LineCursor(trimBlanks(text)).next();
    return contains(text, '"') || first.starts_with('#') || contains(text, "\n#") ||
           likenessOf(first) == Likeness::None;
}

Format tableOrList(std::string_view text, std::string_view extension, bool expectsTable, Part& part)
{
    const bool chosen = part.format == Format::Table;
    const bool expected = chosen || expectsTable || isOneOf(extension, {"csv", "tsv", "tab"});
    const bool namedText = !chosen && isOneOf(extension, {"md", "markdown", "rst", "json", "jsonl", "log"});
    const TableGuess guess = guessTable(text, expected);
    using enum TableGuess::Evidence;
    const bool hasColumns = guess.evidence > (expected ? Slight : Ambiguous) || (chosen && guess.evidence != None);
    if (namedText && guess.evidence != Header) {
        return Format::Text;
    }
    if (!chosen && contains(text, "//") && (guess.evidence == Ambiguous || (guess.evidence == Slight && expected))) {
        const QString doubt =
            hasColumns
                ? Wording::tr(
                      "There is no header, so each \"%1\" may also be part of a link. If it is, set the format (--format) to lines.")
                : Wording::tr(
                      "Each line holds \"%1\", read as part of its link. If these are columns, set the format (--format) to table.");
        part.warnings.append(doubt.arg(QLatin1Char(guess.separator)));
    }
    if (chosen || hasColumns) {
        part.table.separator = guess.separator;
        return Format::Table;
    }
    return expected && needsTableReading(text) ? Format::Table : Format::Lines;
}

QString declaredEncoding(std::string_view head, Format format)
{
    QString name;
    if (format == Format::Html) {
        name = QString::fromLatin1(QStringDecoder::decoderForHtml(toByteView(head)).name());
    } else if (const std::string_view declaration = head.substr(0, head.find("?>"));
               head.starts_with("<?xml") && contains(declaration, "encoding")) {
        static constexpr ByteSet kQuotes("\"'");
        const std::size_t start =
            std::min(declaration.size(), kQuotes.findIn(declaration, declaration.find("encoding")) + 1);
        name = toQString(declaration.substr(start, kQuotes.findIn(declaration, start) - start));
    }
    // Text whose declaration can be read as ASCII is not UTF-16, whatever it says.
    return name.startsWith("utf"_L1, Qt::CaseInsensitive) || !QStringDecoder(name.toUtf8().constData()).isValid()
               ? QString()
               : name;
}

} // namespace

void detect(std::string_view head, const ReadOptions& options, bool expectsTable, Part& part)
{
    const bool truncated = head.size() >= kHeadBytes;
    head = head.substr(0, kHeadBytes);
    refuseBinary(head);
    Decoder decoder(head, options.encoding);
    ByteBuffer decoded;
    decoder.decode(head, decoded);
    std::string_view text = withoutByteOrderMark(decoded.view());
    refuseUnreadable(text);
    if (const std::size_t lastBreak = text.find_last_of("\r\n"); truncated && lastBreak != npos) {
        text = text.substr(0, lastBreak + 1);
    }

    const std::string extension =
        lowered(part.name.contains(u'.') ? part.name.section(u'.', -1).toStdString() : std::string());
    part.format = options.format;
    if (part.format == Format::Auto) {
        part.format = looksLikeJson(text) ? Format::Text : markupFormat(text, extension);
    }
    if (part.format == Format::Auto || part.format == Format::Table) {
        part.format = tableOrList(text, extension, expectsTable, part);
    }
    if (!options.column.isEmpty() && options.format == Format::Auto && part.format != Format::Table) {
        part.warnings.append(
            Wording::tr("It was not read as a table, so no column was chosen. Set the format (--format) to table."));
    }
    const bool declares = options.encoding.isEmpty() && (part.format == Format::Html || part.format == Format::Xml);
    part.encoding = declares ? Decoder(head, declaredEncoding(head, part.format)).name() : decoder.name();
}

} // namespace linkrinse
