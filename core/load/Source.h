#pragma once

#include "core/base/Work.h"
#include "core/load/Bytes.h"

#include <QByteArray>

namespace linkrinse {

class FileStream;

/// Something to read links from. Its bytes are loaded once and shared by all copies of it, so a
/// file may change or go after that.
class Source {
public:
    enum class Kind : std::uint8_t { File, StandardInput, Arguments, Pasted };

    static Source file(const QString& path);
    static Source standardInput();
    static Source arguments(const QByteArray& lines);
    static Source pasted(const QByteArray& text, const QByteArray& html = {});

    /// What messages call it.
    QString name() const;
    bool isLoaded() const;
    /// Thread-safe. `opened` is its file, if that has been opened for a look.
    Bytes load(const Work& work, FileStream* opened = nullptr) const;

    Kind kind;
    /// A file's path. For pasted text, that of the file it came from, if any.
    QString path;
    /// The rich text that came with pasted text.
    QByteArray html;
    /// Standard input goes on where the arguments end: its lines are counted from behind theirs.
    std::uint64_t linesBefore = 0;

private:
    struct Content;

    explicit Source(Kind sourceKind);
    static Source holding(Kind kind, const QByteArray& bytes);

    std::shared_ptr<Content> m_content;
};

} // namespace linkrinse
