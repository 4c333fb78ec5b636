#pragma once

#include "core/base/ByteBuffer.h"

#include <QStringDecoder>

#include <optional>

namespace linkrinse {

/// Turns bytes into UTF-8, piece by piece. It never guesses: a byte-order mark decides, then the
/// name it is given, and otherwise the bytes are UTF-8. What it cannot read becomes kUndecodable.
class Decoder {
public:
    /// Throws a Failure if no encoding has that name.
    Decoder(std::string_view head, const QString& name);

    const QString& name() const { return m_name; }
    /// UTF-8 needs no copy: it is checked link by link, where a fault can be put to its row.
    bool passesThrough() const { return !m_decoder; }

    void decode(std::string_view bytes, ByteBuffer& out);
    /// Marks a character that the end of the bytes cut short.
    void finish(ByteBuffer& out);

private:
    QString m_name;
    std::optional<QStringDecoder> m_decoder;
    QChar m_heldBack;
};

std::string_view withoutByteOrderMark(std::string_view utf8);
/// Appends UTF-8 with each U+FFFD turned into kUndecodable.
void appendMarkingReplacements(ByteBuffer& out, std::string_view utf8);

/// A small file's text, whichever byte-order mark it was saved with.
QByteArray toUtf8(const QByteArray& bytes);

} // namespace linkrinse
