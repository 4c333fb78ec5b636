#pragma once

#include "core/base/ByteBuffer.h"

namespace linkrinse {

// How JSON, Markdown, TeX and mail write a link that stands in running text.

constexpr std::size_t kUnicodeEscapeLength = 6;

struct Escape {
    /// 0 where the text starts with none.
    std::size_t length = 0;
    /// What it stands for: a character, or half of one in JSON.
    char16_t unit = 0;
};

/// The escape at the start of the text: \/ \_ \u0026 {\&} \textasciitilde{} and their like.
Escape escapeAt(std::string_view text);

/// The length of a leading line break, with the blanks around it and a reply's > marks; or 0.
std::size_t lineBreakLength(std::string_view text);

/// The link without escapes and line breaks. It is the argument where there are none.
std::string_view unescaped(std::string_view link, ByteBuffer& scratch);

} // namespace linkrinse
