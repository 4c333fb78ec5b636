#pragma once

#include "core/base/ByteBuffer.h"

#include <QString>

#include <string>
#include <string_view>

namespace linkrinse {

/// Stands where a decoder met bytes it could not read. It is never valid UTF-8, so the text that
/// holds it is reported instead of passing as U+FFFD.
constexpr char kUndecodable = '\xFF';

/// U+FFFD.
constexpr std::string_view kReplacement = "\xEF\xBF\xBD";

struct CodePoint {
    char32_t value;
    std::size_t length;
    bool valid;
};

/// The code point at the start of non-empty text. An invalid byte has length 1.
CodePoint firstCodePoint(std::string_view text);

bool isValidUtf8(std::string_view text);
bool isWhiteSpace(char32_t value);
/// White space, a control character or an invisible mark.
bool isPadding(char32_t value);
std::string_view trimPadding(std::string_view text);
/// The position of the first white space, or the text's size.
std::size_t findWhiteSpace(std::string_view text, std::size_t from = 0);

std::string_view firstCharacters(std::string_view text, std::size_t count);

std::string foldCase(std::string_view text);

/// Appends the text with each invalid byte written as \xE9.
void appendValid(ByteBuffer& out, std::string_view text);
/// The same, with control characters and direction marks escaped too: safe in a terminal or a label.
/// It is cut with an ellipsis after about `mostBytes`.
void appendPrintable(ByteBuffer& out, std::string_view text, std::size_t mostBytes = 1000);
QString printable(std::string_view text, std::size_t mostBytes = 1000);
QString printable(const QString& text);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline QByteArrayView toByteView(std::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace linkrinse
