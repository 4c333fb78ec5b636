#include "core/scan/ProseSigns.h"

#include "core/scan/BareLinks.h"
#include "core/scan/Likeness.h"
#include "core/text/Ascii.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

/// "[1/2/24, 10:00:00] Ann:", "1.2.24, 10:00 - Ann:" or "[10:00] <ann>".
bool startsWithTime(std::string_view line)
{
    static constexpr ByteSet kInStamp = kDigits | ByteSet("[/.,-: T");
    const std::string_view stamp = line.substr(0, kInStamp.skipIn(line));
    const std::size_t colon = stamp.find(':');
    return colon != npos && colon != 0 && kDigits.has(stamp[colon - 1]) && isDigits(stamp.substr(colon + 1, 2)) &&
           kBlank.anyIn(line);
}

bool isSentence(std::string_view line)
{
    constexpr std::ptrdiff_t kLeastSpaces = 4;
    // Scripts without spaces take three bytes a character.
    constexpr std::ptrdiff_t kLeastWideBytes = 30;
    return std::ranges::count(line, ' ') >= kLeastSpaces ||
           std::ranges::count_if(line, [](char byte) { return kNonAscii.has(byte); }) >= kLeastWideBytes;
}

/// A [bracketed] line does not.
bool opensAsJson(std::string_view text)
{
    text = trimBlanks(text);
    const std::string_view inside = trimBlanks(text.substr(text.empty() ? 0 : 1));
    const bool opensObject = inside.starts_with('{') && trimBlanks(inside.substr(1)).starts_with('"');
    return (text.starts_with('{') && inside.starts_with('"')) ||
           (text.starts_with('[') && (inside.starts_with('"') || opensObject));
}

} // namespace

bool isMarkedUpProse(std::string_view text)
{
    if (opensAsJson(text)) {
        return true;
    }
    for (LineCursor lines(text); !lines.atEnd();) {
        const std::string_view line = trimBlanks(lines.next());
        if (!line.empty() && !line.starts_with('%')) {
            const bool opensBibtex = line.starts_with('@') && line.substr(kLetters.skipIn(line, 1)).starts_with('{');
            const bool opensTex = line.starts_with('\\') && line.contains('{') && !line.starts_with("\\url");
            return opensBibtex || opensTex || line.starts_with("TY  - ") || line.starts_with("{\\rtf");
        }
    }
    return false;
}

bool isProseExtension(std::string_view extension)
{
    return isOneOf(extension, {"md", "markdown", "mdx", "rst", "json", "jsonl", "log", "bib", "ris", "tex", "adoc",
                               "asciidoc", "org", "wiki"});
}

bool readsAsProse(std::string_view text)
{
    std::size_t filled = 0;
    std::size_t stamped = 0;
    std::size_t links = 0;
    std::size_t sentences = 0;
    for (LineCursor lines(text); !lines.atEnd();) {
        const std::string_view line = trimPadding(lines.next());
        const std::string_view item = line.substr(bulletLength(line));
        const Likeness likeness = likenessOf(item);
        // Prose would drop these without a word.
        if (item == line && (likeness == Likeness::BareHost || likeness == Likeness::Path)) {
            return false;
        }
        filled += line.empty() ? 0U : 1U;
        stamped += startsWithTime(line) ? 1U : 0U;
        links += likeness >= Likeness::Path ? 1U : 0U;
        sentences += likeness == Likeness::None && isSentence(line) ? 1U : 0U;
    }
    return stamped * 2 > filled || (sentences > links && sentences > 1);
}

} // namespace linkrinse
