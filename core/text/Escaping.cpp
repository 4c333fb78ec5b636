#include "core/text/Escaping.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

/// How many bytes of the source make how many of the text. None where they differ.
struct Step {
    std::size_t source = 0;
    std::size_t text = 0;
};

/// The parser has resolved the references; the text shows how much of each it took.
Step stepOverReference(std::string_view source, std::string_view text)
{
    const std::size_t character = firstCodePoint(text).length;
    const auto withSemicolon = [source](std::size_t end) {
        return end + (source.substr(end).starts_with(';') ? 1 : 0);
    };
    if (startsAnyCase(source, "&#x") || source.starts_with("&#")) {
        const std::size_t first = startsAnyCase(source, "&#x") ? 3 : 2;
        const std::size_t end = (first == 3 ? kHexDigits : kDigits).skipIn(source, first);
        return end == first ? Step{1, 1} : Step{withSemicolon(end), character};
    }
    const std::size_t nameEnd = kAlphanumeric.skipIn(source, 1);
    const std::string_view reference = source.substr(0, withSemicolon(nameEnd));
    if (equalsAnyCase(reference, "&amp;")) {
        return {reference.size(), 1};
    }
    if (text.starts_with(reference)) {
        return {1, 1};
    }
    // An old name needs no semicolon, so "&region" is "®ion".
    constexpr std::size_t kLongestOldName = 7;
    for (std::size_t end = 3; end < nameEnd && end <= kLongestOldName; ++end) {
        if (text.substr(character).starts_with(reference.substr(end))) {
            return {end, character};
        }
    }
    return {reference.size(), character};
}

Step stepAt(std::string_view source, std::string_view text, Escaping escaping)
{
    const bool isMarkup = escaping >= Escaping::Html;
    if (escaping == Escaping::QuotedCell && source.starts_with("\"\"")) {
        return {2, 1};
    }
    if (isMarkup && escaping != Escaping::Cdata && source.starts_with('&')) {
        return stepOverReference(source, text);
    }
    if (isMarkup && kBlank.has(source.front()) && kBlank.has(text.front())) {
        return {source.starts_with("\r\n") ? 2U : 1U, 1};
    }
    if (source.front() == text.front()) {
        return {1, 1};
    }
    return text.starts_with(kReplacement) ? Step{1, kReplacement.size()} : Step();
}

} // namespace

std::string_view SpanFinder::spanOf(std::string_view part)
{
    const std::size_t start = offsetIn(m_text, part);
    if (m_source.size() == m_text.size() && m_source.substr(start, part.size()) == part) {
        return m_source.substr(start, part.size());
    }
    if (!advanceTo(start)) {
        return {};
    }
    const std::size_t begin = m_inSource;
    return advanceTo(start + part.size()) ? m_source.substr(begin, m_inSource - begin) : std::string_view();
}

bool SpanFinder::advanceTo(std::size_t position)
{
    constexpr std::size_t kRun = 128;
    while (m_inText < position && m_inSource < m_source.size()) {
        // Most bytes stand for themselves.
        const std::string_view source = m_source.substr(m_inSource, std::min(kRun, position - m_inText));
        const std::string_view plain = source.substr(0, source.find(m_escaping == Escaping::QuotedCell ? '"' : '&'));
        if (!plain.empty() && m_text.substr(m_inText).starts_with(plain)) {
            m_inSource += plain.size();
            m_inText += plain.size();
            continue;
        }
        const Step step = stepAt(m_source.substr(m_inSource), m_text.substr(m_inText), m_escaping);
        if (step.source == 0) {
            return false;
        }
        m_inSource += step.source;
        m_inText += step.text;
    }
    return m_inText == position;
}

} // namespace linkrinse
