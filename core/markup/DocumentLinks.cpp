#include "core/markup/DocumentLinks.h"

#include "core/scan/ProseScanner.h"
#include "core/scan/WrappedLinks.h"
#include "core/text/Encoding.h"

namespace linkrinse {

void DocumentLinks::addText(std::string_view text, std::string_view source)
{
    if (m_inLink) {
        appendCollapsed(m_title, text);
        addToLabel(source);
    } else {
        m_pieces.push_back({m_text.size(), source});
        m_text.append(text);
    }
}

/// Of the pieces of a link's text, the longest with a dot in it is the one that may repeat its address.
void DocumentLinks::addToLabel(std::string_view source)
{
    if (source.empty()) {
        return;
    }
    const char* end = m_lastPiece.data() + m_lastPiece.size();
    const bool continues = !m_lastPiece.empty() && end < source.data() && source.data() - end < 16 &&
                           withoutBreakHints({end, source.data()}).empty();
    m_lastPiece = continues ? std::string_view(m_lastPiece.data(), source.data() + source.size()) : source;
    if (m_lastPiece.size() > m_label.size() && (m_lastPiece.data() == m_label.data() || source.contains('.'))) {
        m_label = m_lastPiece;
    }
}

void DocumentLinks::endText()
{
    if (m_inLink) {
        appendCollapsed(m_title, " ");
    }
    const std::string_view text = m_text.view();
    auto piece = m_pieces.begin();
    std::optional<SpanFinder> spans;
    for (UnwrappedLines lines(text); !lines.atEnd();) {
        ProseScanner scanner(lines.next());
        for (std::string_view link = scanner.next(); !link.empty(); link = scanner.next()) {
            const std::size_t start = offsetIn(text, link);
            for (; piece + 1 != m_pieces.end() && piece[1].start <= start; ++piece) {
                spans.reset();
            }
            const std::size_t end = piece + 1 != m_pieces.end() ? piece[1].start : text.size();
            if (!spans) {
                spans.emplace(piece->source, text.substr(piece->start, end - piece->start), Escaping::Html);
            }
            const bool isInOnePiece = start + link.size() <= end;
            add({link, Origin::Prose, isInOnePiece ? spans->spanOf(link) : std::string_view(), Escaping::Html}, {});
        }
    }
    m_text.clear();
    m_pieces.clear();
}

void DocumentLinks::openLink(std::string_view target, std::string_view source)
{
    closeLink();
    endText();
    const std::string_view trimmed = trimBlanks(target);
    m_inLink = !trimmed.empty();
    m_target = trimmed;
    m_targetSpan = m_inLink ? SpanFinder(source, target, Escaping::Html).spanOf(trimmed) : std::string_view();
    m_label = m_lastPiece = {};
    m_title.clear();
    m_offeredTitle.clear();
}

void DocumentLinks::closeLink()
{
    // "#top" leads nowhere without the page's own address.
    if (std::exchange(m_inLink, false) && (!m_target.starts_with('#') || m_part.base)) {
        add({m_target, Origin::Href, m_targetSpan, Escaping::Html, 0, m_label},
            trimBlanks(m_title.empty() ? m_offeredTitle : m_title));
    }
}

void DocumentLinks::offerTitle(std::string_view title)
{
    if (m_inLink && m_offeredTitle.empty()) {
        appendCollapsed(m_offeredTitle, title);
    }
}

void DocumentLinks::startPage()
{
    m_hasBase = false;
    m_part.ownBases.push_back(m_part.base);
}

void DocumentLinks::setBase(std::string_view address)
{
    if (trimBlanks(address).empty() || std::exchange(m_hasBase, true)) {
        return;
    }
    if (const auto base = BaseAddress::parse(trimBlanks(address), m_part.base.get())) {
        m_part.ownBases.back() = base;
    }
}

void DocumentLinks::add(DocumentLink link, std::string_view title)
{
    // A parser has put U+FFFD where the bytes were bad, and the link must not pass as good.
    m_marked.clear();
    appendMarkingReplacements(m_marked, link.text);
    link.text = m_marked.view();
    link.base = static_cast<std::uint32_t>(m_part.ownBases.size());
    m_store.writer().addLink(link);
    m_store.writer().addCell({title});
    m_store.writer().addCell({m_folder});
    m_store.endRecord();
    m_hasTitles = m_hasTitles || !title.empty();
    m_hasFolders = m_hasFolders || !m_folder.empty();
}

Part DocumentLinks::finish()
{
    closeLink();
    endText();
    m_part.shape = Shape::Links;
    m_part.table.columns.assign(DocumentLink::kCells, {.isHidden = true});
    m_part.table.columns.push_back({.name = "title", .isHidden = !m_hasTitles});
    m_part.table.columns.push_back({.name = "folder", .isHidden = !m_hasFolders});
    m_store.moveInto(m_part);
    return std::move(m_part);
}

std::string withoutBreakHints(std::string_view html)
{
    std::string text;
    while (!html.empty()) {
        const std::string_view tag = startsAnyCase(html, "<wbr") ? html.substr(0, html.substr(0, 8).find('>') + 1) : "";
        text += tag.empty() ? html.substr(0, 1) : "";
        html.remove_prefix(std::max<std::size_t>(tag.size(), 1));
    }
    return text;
}

void appendCollapsed(std::string& out, std::string_view text)
{
    for (const char byte : text) {
        if (!kBlank.has(byte)) {
            out += byte;
        } else if (!out.empty() && out.back() != ' ') {
            out += ' ';
        }
    }
}

} // namespace linkrinse
