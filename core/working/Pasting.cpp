#include "core/working/Pasting.h"

#include "core/read/Identify.h"
#include "core/read/InputReader.h"
#include "core/scan/Likeness.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

/// Whether an editor stays quick with this text in it, and can hold it unchanged.
bool suitsEditor(std::string_view text)
{
    constexpr std::size_t kMostLines = 12'000;
    constexpr std::size_t kLongestLine = 10'000;
    if (text.size() > 2 * kMebibyte || !isValidUtf8(text)) {
        return false;
    }
    std::size_t lines = 0;
    for (LineCursor cursor(text); !cursor.atEnd();) {
        if (cursor.next().size() > kLongestLine || ++lines > kMostLines) {
            return false;
        }
    }
    return true;
}

bool hasLinkAmongWords(std::string_view text)
{
    for (LineCursor lines(text); !lines.atEnd();) {
        if (likenessOf(lines.next()) == Likeness::HasLinkInside) {
            return true;
        }
    }
    return false;
}

/// Nothing for a format that is not read line by line.
std::optional<Shape> shapeOf(const QByteArray& text, bool isCells = false)
{
    const auto [format, part] = identify({{}, {viewOf(text), nullptr}}, {}, {}, nullptr, isCells);
    return format->read == nullptr ? std::optional(part.shape) : std::nullopt;
}

TypedText onOwnLines(const TypedText& typed, const QByteArray& lines)
{
    const QByteArray& text = typed.text;
    qsizetype start = typed.selectionStart;
    qsizetype end = typed.selectionEnd;
    // In the middle of a line, it would cut that line's link in two.
    if (start == end && start != 0 && text[start - 1] != '\n') {
        start = end = text.indexOf('\n', start) < 0 ? text.size() : text.indexOf('\n', start);
    }
    const QByteArray before = text.left(start) + (start == 0 || text[start - 1] == '\n' ? "" : "\n") + lines;
    const bool needsEnd = end != text.size() && text[end] != '\n' && !lines.endsWith('\n');
    return {before + (needsEnd ? "\n" : "") + text.mid(end), before.size(), before.size()};
}

std::optional<TypedText> pastedAsText(const TypedText& typed, QByteArray plain, const QByteArray& html)
{
    // Where it takes long to tell whether rich text hides links, the reader will decide.
    constexpr qsizetype kQuickHtml = 256 * 1024;
    if (!suitsEditor(viewOf(plain)) || html.size() > kQuickHtml || isReadAsRichText(Source::pasted(plain, html), {})) {
        return std::nullopt;
    }
    // The box would keep the words of a formatted message, but not how it looks.
    if (!html.isEmpty() && hasLinkAmongWords(viewOf(plain))) {
        return std::nullopt;
    }
    plain.replace("\r\n", "\n").replace('\r', '\n');
    const QByteArray before = typed.text.left(typed.selectionStart);
    const QByteArray after = typed.text.mid(typed.selectionEnd);
    if (!plain.trimmed().contains('\n') && likenessOf(viewOf(plain)) < Likeness::BareHost &&
        likenessOf(viewOf(plain)) != Likeness::HasLinkInside) {
        const qsizetype cursor = before.size() + plain.size();
        return TypedText{before + plain + after, cursor, cursor};
    }
    const TypedText whole = onOwnLines(typed, plain);
    const std::optional<Shape> shape = shapeOf(plain, html.contains("<table"));
    const bool isAlone = QByteArray(before + after).trimmed().isEmpty();
    const bool readsAlike = shape && shape == shapeOf(whole.text) && (isAlone || shape == shapeOf(before + after));
    return readsAlike && suitsEditor(viewOf(whole.text)) ? std::optional(whole) : std::nullopt;
}

} // namespace

std::optional<TypedText> pastedInto(const TypedText& typed, const QByteArray& plain, const QByteArray& html)
{
    try {
        return pastedAsText(typed, plain, html);
    } catch (const Failure&) {
        // As a source of its own it is refused with the cause.
        return std::nullopt;
    }
}

} // namespace linkrinse
