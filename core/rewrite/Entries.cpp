#include "core/rewrite/Entries.h"

#include "core/base/Wording.h"
#include "core/markup/XmlParser.h"
#include "core/scan/BareLinks.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

constexpr ByteSet kSpaces(" \t");

/// Steps from tag to tag of a text that a parser has accepted already.
struct Tag {
    std::string_view text;
    /// Where its < stands, or npos past either end.
    std::size_t start;

    /// In lower case, with the / of an end tag.
    std::string name() const
    {
        static constexpr ByteSet kEnds = kBlank | ByteSet("><");
        const std::string_view rest = start == npos ? std::string_view() : text.substr(start + 1, 64);
        return lowered(rest.substr(0, kEnds.findIn(rest)));
    }
    std::size_t end() const { return std::min(text.size() - 1, text.find('>', start)) + 1; }
    Tag next() const { return {text, text.find('<', start + 1)}; }
    Tag previous() const { return {text, start == 0 ? npos : text.rfind('<', start - 1)}; }

    /// The first from here on that has the name, unless one named `limit` or the end comes first.
    Tag seek(Tag (Tag::*step)() const, const std::string& wanted, const std::string& limit) const
    {
        Tag tag = (this->*step)();
        while (tag.start != npos && tag.name() != wanted && tag.name() != limit) {
            tag = (tag.*step)();
        }
        return {text, tag.name() == wanted ? tag.start : npos};
    }
};

/// An entry that has its lines to itself takes them along.
std::string_view withOwnLines(std::string_view text, std::size_t start, std::size_t end)
{
    const std::size_t lineStart = text.substr(0, start).find_last_not_of(" \t") + 1;
    const std::size_t lineEnd = kSpaces.skipIn(text, end);
    if ((lineStart == 0 || kLineEnds.contains(text[lineStart - 1])) &&
        (lineEnd == text.size() || kLineEnds.contains(text[lineEnd]))) {
        LineCursor rest(text, lineEnd);
        rest.next();
        return text.substr(lineStart, rest.position() - lineStart);
    }
    return text.substr(start, end - start);
}

/// <DT><A …>Title</A>, and perhaps <DD>Description.
std::string_view bookmarkAt(const Tag& anchor)
{
    const Tag term = anchor.previous();
    Tag last = anchor.name() == "a" && term.name() == "dt" ? anchor.seek(&Tag::next, "/a", "dt") : Tag{{}, npos};
    if (last.start == npos) {
        return {};
    }
    std::size_t end = last.end();
    for (const std::string_view name : {"/dt", "dd", "/dd"}) {
        if (last.next().name() == name) {
            last = last.next();
            const std::string_view upToNext = last.text.substr(0, last.next().start);
            end = name == "dd" ? upToNext.find_last_not_of(" \t\r\n") + 1 : last.end();
        }
    }
    return withOwnLines(anchor.text, term.start, end);
}

std::string_view sitemapEntryAt(Tag location)
{
    location = location.name().starts_with("![cdata[") ? location.previous() : location;
    const std::string name = location.name();
    const std::string prefix = name.substr(0, name.find(':') + 1);
    for (const std::string& entry : {prefix + "url", prefix + "sitemap"}) {
        const Tag first = location.seek(&Tag::previous, entry, '/' + name);
        const Tag last = location.seek(&Tag::next, '/' + entry, name);
        if (first.start != npos && last.start != npos) {
            return withOwnLines(location.text, first.start, last.end());
        }
    }
    return {};
}

/// A bullet, a Markdown title and a label behind a tab or a bar belong to the link. Other words do not.
bool isAmongWords(std::span<const SourceRow> rows, std::string_view lines)
{
    const std::size_t bullet = bulletLength(lines);
    const bool followsWords = rows.front().origin == Origin::Prose && offsetIn(lines, rows.front().text) > bullet + 1 &&
                              !lines.substr(bullet).starts_with('[');
    const std::string_view link = typedLinkOf(rows.back().text, rows.back().origin).text;
    const std::string_view behind = lines.substr(offsetIn(lines, link) + link.size());
    return followsWords || std::ranges::any_of(toQString(behind.substr(0, findLabel(behind))),
                                               [](QChar character) { return character.isLetterOrNumber(); });
}

} // namespace

Entries entriesOf(const Part& part)
{
    if (part.shape == Shape::Lines || part.shape == Shape::Table) {
        return part.shape == Shape::Lines ? Entries::Lines : Entries::Records;
    }
    const std::string_view head = part.text.view.substr(0, 4096);
    if (part.format == "xml"_L1) {
        const bool isSitemap =
            isOneOf(firstTag(head.substr(std::min(head.size(), head.find('<')))), {"urlset", "sitemapindex"});
        return isSitemap ? Entries::Sitemap : Entries::None;
    }
    return part.format == "html"_L1 && lowered(head).contains("netscape-bookmark-file") ? Entries::Bookmarks
                                                                                        : Entries::None;
}

std::string_view linesOf(std::span<const SourceRow> rows, const Block& block)
{
    const std::string_view text = block.bytes;
    if (block.part->shape == Shape::Table) {
        const auto start = static_cast<std::size_t>(rows.front().record - text.data());
        DelimitedCursor cursor(text, block.part->table.separator, start);
        Cells cells;
        CellCopies copies;
        cursor.next(cells, copies);
        return text.substr(start, cursor.position() - start);
    }
    const std::size_t start = text.substr(0, offsetIn(text, rows.front().text)).find_last_of(kLineEnds) + 1;
    LineCursor rest(text, offsetIn(text, rows.back().text) + rows.back().text.size());
    rest.next();
    return text.substr(start, rest.position() - start);
}

std::string_view entryOf(std::span<const SourceRow> rows, const Block& block, Entries entries)
{
    const SourceRow& row = rows.front();
    if (entries == Entries::Lines || entries == Entries::Records) {
        const std::string_view lines = linesOf(rows, block);
        return entries == Entries::Lines && isAmongWords(rows, lines) ? std::string_view() : lines;
    }
    if (entries == Entries::None || row.span.empty() || row.origin == Origin::Prose) {
        return {};
    }
    const std::string_view text = block.part->text.view;
    const Tag tag = Tag{text, offsetIn(text, row.span)}.previous();
    return entries == Entries::Bookmarks ? bookmarkAt(tag) : sitemapEntryAt(tag);
}

} // namespace linkrinse
