#pragma once

#include <QByteArray>

#include <optional>

namespace linkrinse {

/// Typed text, and the part of it that is selected, in bytes.
struct TypedText {
    QByteArray text;
    qsizetype selectionStart = 0;
    qsizetype selectionEnd = 0;
};

/// The text with the paste in it and the cursor behind that. What holds a link gets lines of its own.
/// There is none if the paste must be a source of its own: if it is large or rich, or if either
/// would be read another way beside the other.
std::optional<TypedText> pastedInto(const TypedText& typed, const QByteArray& plain, const QByteArray& html);

} // namespace linkrinse
