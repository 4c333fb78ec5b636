#pragma once

#include "core/base/ByteBuffer.h"
#include "core/base/Work.h"

#include <QString>

#include <memory>

struct UConverter;

namespace linkrinse {

/// Turns bytes into UTF-8, piece by piece. It never guesses: a byte-order mark decides, then the
/// name it is given, and otherwise the bytes are UTF-8. What it cannot read becomes kUndecodable.
class Decoder {
public:
    /// Throws a Failure if no encoding has that name.
    Decoder(std::string_view head, const QString& name);

    const QString& name() const { return m_name; }
    /// UTF-8 needs no copy: it is checked link by link, where a fault can be put to its row.
    bool passesThrough() const { return !m_converter; }

    /// With the last piece, a character that is cut short is marked too.
    void decode(std::string_view bytes, ByteBuffer& out, bool isLast);

private:
    QString m_name;
    std::shared_ptr<UConverter> m_converter;
};

/// The encoding that a page or a mail means by this label, as browsers take it: iso-8859-1 is
/// windows-1252. Empty for UTF-8, and for a label that cannot be right or is not known.
QString encodingForLabel(std::string_view label);
/// The same for a declaration inside the text. What could be read as ASCII is not UTF-16, whatever it says.
QString encodingDeclaredAs(std::string_view label);

/// The other way, for a Decoder's name. kUndecodable is written as U+FFFD.
ByteBuffer encodedAs(std::string_view utf8, const QString& name, const Work& work);

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Of any encoding.
bool startsWithByteOrderMark(std::string_view bytes);
std::string_view withoutByteOrderMark(std::string_view utf8);
/// Appends UTF-8 with each U+FFFD turned into kUndecodable.
void appendMarkingReplacements(ByteBuffer& out, std::string_view utf8);

/// A small file's text, whichever byte-order mark it was saved with.
QByteArray toUtf8(const QByteArray& bytes);

} // namespace linkrinse
