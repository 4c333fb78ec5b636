#pragma once

#include "core/base/Lazy.h"
#include "core/load/Bytes.h"

#include <QByteArray>

namespace linkrinse {

class FileStream;

/// Something to read links from. Its bytes are loaded once and shared by all copies of it, so a
/// file may change or go after that.
class Source {
public:
    enum class Kind : std::uint8_t { File, StandardInput, Arguments, Pasted, Typed };

    static Source file(const QString& path);
    static Source standardInput();
    static Source arguments(const QByteArray& lines);
    static Source pasted(const QByteArray& text, const QByteArray& html = {});
    static Source typed(const QByteArray& text);

    /// A source of the same kind with other content, and no rich text.
    Source holdingInstead(const QString& name, Bytes bytes) const;

    /// Whether it was text before it was bytes.
    bool isText() const { return kind >= Kind::Arguments; }
    /// What messages call it.
    QString name() const;
    /// Where a file or standard input can be looked at, to tell whether an output would replace it.
    QString location() const;
    bool isLoaded() const;
    /// Thread-safe. `opened` is its file, if that has been opened for a look.
    Bytes load(const Work& work, FileStream* opened = nullptr) const;

    Kind kind;
    /// Set for a file.
    QString path;
    /// For a file that has the same name as another.
    bool isNamedByPath = false;
    /// The rich text that came with pasted text.
    QByteArray html;
    /// Standard input goes on where the arguments end: its lines are counted from behind theirs.
    std::uint64_t linesBefore = 0;

private:
    explicit Source(Kind sourceKind);
    static Source holding(Kind kind, const QByteArray& bytes);

    std::shared_ptr<const Lazy<Bytes>> m_content;
};

} // namespace linkrinse
