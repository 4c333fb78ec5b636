#include "core/input/Delimited.h"

namespace linkrinse {
namespace {

/// The next quote that is not one of a pair, or npos.
std::size_t findLoneQuote(std::string_view text, std::size_t from)
{
    std::size_t quote = text.find('"', from);
    while (quote != npos && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

Cell bareCell(std::string_view text)
{
    return {text, Cell::Kind::Plain, text};
}

Cell quotedCell(std::string_view inside, CellCopies& copies)
{
    if (!inside.contains("\"\"")) {
        return {inside, Cell::Kind::Quoted, inside};
    }
    std::string& text = copies.emplace_front();
    for (std::size_t position = 0; position < inside.size(); ++position) {
        text += inside[position];
        position += inside.substr(position).starts_with("\"\"") ? 1U : 0U;
    }
    return {text, Cell::Kind::Quoted, inside};
}

} // namespace

void DelimitedCursor::next(Cells& cells, CellCopies& copies)
{
    cells.clear();
    const std::size_t start = position();
    const std::string_view line = m_lines.next();
    if (!line.contains('"')) {
        splitPlain(line, cells);
    } else if (const std::size_t length = splitStrictly(m_text.substr(start), line, cells, copies); length != npos) {
        while (!atEnd() && position() <= start + length) {
            m_lines.next();
        }
    } else {
        cells.clear();
        splitDamaged(line, cells, copies);
    }
}

void DelimitedCursor::splitPlain(std::string_view line, Cells& cells) const
{
    for (std::size_t end = 0; (end = line.find(m_separator)) != npos; line.remove_prefix(end + 1)) {
        cells.push_back(bareCell(line.substr(0, end)));
    }
    cells.push_back(bareCell(line));
}

/// Returns the record's length without its line end, or npos if a quote is out of place.
std::size_t DelimitedCursor::splitStrictly(std::string_view rest, std::string_view line, Cells& cells,
                                           CellCopies& copies) const
{
    std::size_t lineEnd = line.size();
    for (std::size_t start = 0, end = 0;; start = end + 1) {
        if (const std::size_t open = skipSpaces(rest, start); rest.substr(open).starts_with('"')) {
            const std::size_t close = findLoneQuote(rest, open + 1);
            if (close == npos) {
                return npos;
            }
            end = skipSpaces(rest, close + 1);
            if (!endsCell(rest, end)) {
                return npos;
            }
            cells.push_back(quotedCell(rest.substr(open + 1, close - open - 1), copies));
            lineEnd = end > lineEnd ? std::min(rest.size(), rest.find_first_of(kLineEnds, end)) : lineEnd;
        } else {
            end = std::min(lineEnd, rest.substr(0, lineEnd).find(m_separator, start));
            cells.push_back(bareCell(rest.substr(start, end - start)));
        }
        if (end == lineEnd) {
            return end;
        }
    }
}

void DelimitedCursor::splitDamaged(std::string_view line, Cells& cells, CellCopies& copies) const
{
    bool mayClose = true;
    for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1) {
        end = std::min(line.size(), line.find(m_separator, start));
        const std::string_view bare = line.substr(start, end - start);
        const std::size_t open = skipSpaces(line, start);
        // In "Best" tents the quotes enclose a word, not the cell.
        const bool enclosesWord = std::ranges::count(bare, '"') % 2 == 0 && !trimBlanks(bare).ends_with('"');
        if (!line.substr(open).starts_with('"') || enclosesWord) {
            cells.push_back(bareCell(bare));
            continue;
        }
        std::size_t close = mayClose ? line.find('"', open + 1) : npos;
        while (close != npos && !endsCell(line, skipSpaces(line, close + 1))) {
            close = line.find('"', close + (line.substr(close).starts_with("\"\"") ? 2 : 1));
        }
        mayClose = close != npos;
        cells.push_back(mayClose ? quotedCell(line.substr(open + 1, close - open - 1), copies)
                                 : bareCell(line.substr(open + 1, end - open - 1)));
        end = mayClose ? skipSpaces(line, close + 1) : end;
    }
}

/// People write "a", "b" with a space between.
std::size_t DelimitedCursor::skipSpaces(std::string_view text, std::size_t from) const
{
    while (from < text.size() && text[from] == ' ' && m_separator != ' ') {
        ++from;
    }
    return from;
}

bool DelimitedCursor::endsCell(std::string_view text, std::size_t position) const
{
    return position == text.size() || text[position] == m_separator || text[position] == '\n' || text[position] == '\r';
}

} // namespace linkrinse
