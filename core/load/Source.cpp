#include "core/load/Source.h"

#include "core/load/FileStream.h"
#include "core/text/Unicode.h"

#include <QFileInfo>

namespace linkrinse {

Source::Source(Kind sourceKind) : kind(sourceKind), m_content(std::make_shared<const Lazy<Bytes>>()) {}

Source Source::holding(Kind kind, const QByteArray& bytes)
{
    const auto shared = std::make_shared<const QByteArray>(bytes);
    Source source(kind);
    source.m_content =
        std::make_shared<const Lazy<Bytes>>(std::make_shared<const Bytes>(Bytes{viewOf(*shared), shared}));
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

Source Source::typed(const QByteArray& text)
{
    return holding(Kind::Typed, text);
}

Source Source::holdingInstead(const QString& name, Bytes bytes) const
{
    Source source(kind);
    source.path = name;
    source.m_content = std::make_shared<const Lazy<Bytes>>(std::make_shared<const Bytes>(std::move(bytes)));
    return source;
}

QString Source::name() const
{
    if (!path.isEmpty()) {
        return isNamedByPath ? path : QFileInfo(path).fileName();
    }
    if (kind == Kind::Pasted || kind == Kind::Typed) {
        return kind == Kind::Pasted ? Wording::tr("Pasted text") : Wording::tr("Links box");
    }
    return kind == Kind::StandardInput ? Wording::tr("standard input") : Wording::tr("arguments");
}

QString Source::location() const
{
    return kind == Kind::StandardInput ? u"/dev/stdin"_s : path;
}

bool Source::isLoaded() const
{
    return m_content->peek() != nullptr;
}

Bytes Source::load(const Work& work, FileStream* opened) const
{
    return *m_content->get(work, [&] {
        return std::make_shared<const Bytes>(opened != nullptr ? opened->readAll(work)
                                                               : FileStream(path).readAll(work));
    });
}

} // namespace linkrinse
