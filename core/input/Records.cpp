#include "core/input/Records.h"

namespace linkrinse {
namespace {

constexpr std::size_t kHeaderBytes = 8;
/// Bytes from here on are no lengths: each adds a kind of cell, up to the mark of a long text.
constexpr unsigned char kFirstMark = 0xF0;
constexpr unsigned char kLongText = 0xFF;

/// A DocumentLink without its text.
struct LinkFacts {
    const char* span;
    std::uint32_t spanSize;
    std::uint32_t base;
    /// Counted from the span.
    std::uint32_t labelStart;
    std::uint32_t labelSize;
    Origin origin;
    Escaping escaping;
};

template <class Value>
Value valueAt(const char* bytes)
{
    Value value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

void storeNumber(char* place, std::uint64_t value)
{
    const auto narrow = static_cast<std::uint32_t>(value);
    std::memcpy(place, &narrow, sizeof narrow);
}

std::string_view takeText(const char*& next)
{
    std::size_t size = static_cast<unsigned char>(*next++);
    if (size == kLongText) {
        size = valueAt<std::uint32_t>(std::exchange(next, next + 4));
    }
    return {std::exchange(next, next + size), size};
}

} // namespace

void RecordWriter::addCell(const Cell& cell)
{
    if (m_out.size() == m_start) {
        m_out.extend(kHeaderBytes);
    }
    if (cell.kind != Cell::Kind::Plain) {
        m_out.append(static_cast<char>(kFirstMark + static_cast<unsigned>(cell.kind)));
        addText(cell.written);
    }
    addText(cell.text);
    m_hasText = m_hasText || !cell.isBlank();
}

void RecordWriter::addText(std::string_view text)
{
    m_out.append(static_cast<char>(text.size() < kFirstMark ? text.size() : kLongText));
    if (text.size() >= kFirstMark) {
        storeNumber(m_out.extend(4), text.size());
    }
    m_out.append(text);
}

void RecordWriter::addLink(const DocumentLink& link)
{
    const bool hasLabel = !link.span.empty() && !link.label.empty() && link.label.data() > link.span.data();
    const LinkFacts facts{.span = link.span.data(),
                          .spanSize = static_cast<std::uint32_t>(link.span.size()),
                          .base = link.base,
                          .labelStart = hasLabel ? static_cast<std::uint32_t>(offsetIn(link.span, link.label)) : 0,
                          .labelSize = hasLabel ? static_cast<std::uint32_t>(link.label.size()) : 0,
                          .origin = link.origin,
                          .escaping = link.escaping};
    addCell({{reinterpret_cast<const char*>(&facts), sizeof facts}});
    // Most links have no escapes, and need no copy.
    addCell({link.text == link.span ? std::string_view() : link.text});
}

bool RecordWriter::endRecord(std::uint64_t line)
{
    if (m_hasText) {
        storeNumber(m_out.data() + m_start, line);
        storeNumber(m_out.data() + m_start + 4, m_out.size() - m_start - kHeaderBytes);
        m_start = m_out.size();
    }
    m_out.truncate(m_start);
    return std::exchange(m_hasText, false);
}

void RecordWriter::clear()
{
    m_out.clear();
    m_start = 0;
    m_hasText = false;
}

std::uint32_t lineOfRecord(const char* record)
{
    return valueAt<std::uint32_t>(record);
}

const char* endOfRecord(const char* record)
{
    return record + kHeaderBytes + valueAt<std::uint32_t>(record + 4);
}

void unpackRecord(const char* record, Cells& cells)
{
    cells.clear();
    const char* end = endOfRecord(record);
    for (const char* next = record + kHeaderBytes; next != end;) {
        Cell& cell = cells.emplace_back();
        if (const auto mark = static_cast<unsigned char>(*next); mark >= kFirstMark && mark != kLongText) {
            cell.kind = static_cast<Cell::Kind>(mark - kFirstMark);
            cell.written = takeText(++next);
        }
        cell.text = takeText(next);
    }
}

DocumentLink linkOfRecord(const char* record)
{
    const char* next = record + kHeaderBytes;
    const auto facts = valueAt<LinkFacts>(takeText(next).data());
    const std::string_view span(facts.span, facts.spanSize);
    const std::string_view text = takeText(next);
    return {text.empty() ? span : text,
            facts.origin,
            span,
            facts.escaping,
            facts.base,
            {facts.span + facts.labelStart, facts.labelSize}};
}

} // namespace linkrinse
