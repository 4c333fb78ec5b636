#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <span>

namespace linkrinse {

enum class Format : std::uint8_t { Auto, Lines, Text, Table, Html, Xml };

struct FormatName {
    Format format;
    const char* key;
    const char* untranslatedLabel;
};

/// In the order of Format.
std::span<const FormatName> formats();
QString labelOf(Format format);

/// Something to read links from.
struct Source {
    enum class Kind : std::uint8_t { File, StandardInput, Arguments, Pasted };

    Kind kind = Kind::Pasted;
    /// A file's path. For pasted text, the name of the file it came from, if any.
    QString path;
    QByteArray bytes;
    /// The rich text that came with pasted text.
    QByteArray html;
    /// Standard input goes on where the arguments end: its lines are counted from behind theirs.
    std::uint64_t linesBefore = 0;

    static Source file(const QString& path) { return {Kind::File, path, {}, {}}; }
    static Source pasted(const QByteArray& text, const QByteArray& html = {}) { return {Kind::Pasted, {}, text, html}; }

    /// What messages call it.
    QString name() const;
};

/// How the user overrules the reader. Empty values leave the choice to it.
struct ReadOptions {
    Format format = Format::Auto;
    /// A header's name, or a number from 1.
    QString column;
    QString base;
    QString encoding;
    /// Detection waits for the head of the input, so standard input gets it only on request.
    bool detectsStandardInput = false;

    bool operator==(const ReadOptions&) const = default;
};

} // namespace linkrinse
