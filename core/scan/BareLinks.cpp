#include "core/scan/BareLinks.h"

#include "core/url/Doi.h"
#include "core/url/Schemeless.h"

namespace linkrinse {
namespace {

std::size_t markLength(std::string_view text)
{
    static constexpr auto kMarks =
        std::to_array<std::string_view>({"[ ]", "[x]", "-", "*", "+", ">", "•", "·", "–", "—", "◦", "▪", "‣", "●"});
    for (const std::string_view mark : kMarks) {
        if (text.starts_with(mark)) {
            return mark.size();
        }
    }
    const std::size_t start = text.starts_with('[') || text.starts_with('(') ? 1 : 0;
    const std::size_t end = kDigits.skipIn(text, start);
    const bool isClosed = end < text.size() && std::string_view(".)]:").contains(text[end]);
    return end == start ? 0 : end + (isClosed ? 1 : 0);
}

bool startsWord(std::string_view line, std::size_t position)
{
    static constexpr ByteSet kRunsOn = kAlphanumeric | ByteSet("./\\@-%$&#");
    return position == 0 || !kRunsOn.has(line[position - 1]);
}

/// "doi:", "DOI ", BibTeX's "doi = {", JSON's "doi": " and the "DO  - " of RIS.
bool endsInDoiLabel(std::string_view before)
{
    static constexpr ByteSet kBetween(" \t:={\"'");
    if (isOneOf(before, {"DO  - ", "DI "})) {
        return true;
    }
    constexpr int kWidestGap = 32;
    for (int gap = 0; gap < kWidestGap && !before.empty() && kBetween.has(before.back()); ++gap) {
        before.remove_suffix(1);
    }
    return endsAnyCase(before, "doi");
}

std::string_view hostOf(std::string_view word)
{
    return word.substr(0, kEndsAuthority.findIn(word));
}

} // namespace

std::size_t bulletLength(std::string_view line)
{
    std::size_t length = kBlank.skipIn(line);
    while (const std::size_t mark = markLength(line.substr(length))) {
        const std::size_t end = kBlank.skipIn(line, length + mark);
        // "•a.com" has a bullet, while "-a.com" and "1.example.com" have none.
        if (end == length + mark && !kNonAscii.has(line[length])) {
            break;
        }
        length = end;
    }
    return length;
}

std::size_t findBareLink(std::string_view line, std::size_t from, std::size_t to)
{
    const std::string_view searched = line.substr(0, to);
    for (std::size_t dot = searched.find('.', from); dot != npos; dot = searched.find('.', dot + 1)) {
        const std::string_view before = line.substr(from, dot - from);
        if (endsAnyCase(before, "www") && startsWord(line, dot - 3)) {
            return dot - 3;
        }
        if (before.ends_with("10") && startsWithDoi(line.substr(dot - 2)) && endsInDoiLabel(line.substr(0, dot - 2))) {
            return dot - 2;
        }
    }
    return npos;
}

bool isUnmistakablyLink(std::string_view word)
{
    const std::string_view host = hostOf(word);
    const bool hasWww = startsAnyCase(host, "www.") && host.substr(4).contains('.');
    return startsWithDoi(word) ||
           ((hasWww || word.substr(host.size()).starts_with('/')) && !host.contains('@') && isWholeHost(host));
}

bool isLinkAtStart(std::string_view word, bool hasBullet, bool isAlone)
{
    if (!hasBullet || !isAlone || hostOf(word) != word) {
        return (hasBullet || isAlone) && isUnmistakablyLink(word);
    }
    const bool mayBeFile = isOneOf(lowered(word.substr(word.rfind('.') + 1)),
                                   {"md", "py", "sh", "rs", "pl", "pm", "cc", "so", "tf", "ps", "zip", "mov", "java"});
    return !mayBeFile && !word.contains('@') && isWholeHost(word);
}

} // namespace linkrinse
