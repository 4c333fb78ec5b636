#include "core/load/Source.h"

#include "core/load/FileStream.h"
#include "core/text/Unicode.h"

#include <QFileInfo>

namespace linkrinse {

struct Source::Content {
    std::mutex loading;
    std::atomic<bool> isLoaded{false};
    Bytes bytes;
};

Source::Source(Kind sourceKind) : kind(sourceKind), m_content(std::make_shared<Content>()) {}

Source Source::holding(Kind kind, const QByteArray& bytes)
{
    const auto shared = std::make_shared<const QByteArray>(bytes);
    Source source(kind);
    source.m_content->bytes = {viewOf(*shared), shared};
    source.m_content->isLoaded = true;
    return source;
}

Source Source::file(const QString& path)
{
    if (path.isEmpty()) {
        throw Failure(Failure::Kind::Io, Wording::tr("Cannot read a file whose name is empty."));
    }
    Source source(Kind::File);
    source.path = path;
    return source;
}

Source Source::standardInput()
{
    return Source(Kind::StandardInput);
}

Source Source::arguments(const QByteArray& lines)
{
    return holding(Kind::Arguments, lines);
}

Source Source::pasted(const QByteArray& text, const QByteArray& html)
{
    Source source = holding(Kind::Pasted, text);
    source.html = html;
    return source;
}

QString Source::name() const
{
    if (!path.isEmpty()) {
        return QFileInfo(path).fileName();
    }
    if (kind == Kind::Pasted) {
        return Wording::tr("Pasted text");
    }
    return kind == Kind::StandardInput ? Wording::tr("standard input") : Wording::tr("arguments");
}

bool Source::isLoaded() const
{
    return m_content->isLoaded;
}

Bytes Source::load(const Work& work, FileStream* opened) const
{
    const std::lock_guard lock(m_content->loading);
    if (!isLoaded()) {
        m_content->bytes = opened != nullptr ? opened->readAll(work) : FileStream(path).readAll(work);
        m_content->isLoaded = true;
    }
    return m_content->bytes;
}

} // namespace linkrinse
