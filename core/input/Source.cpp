#include "core/input/Source.h"

#include "core/base/Wording.h"

#include <QFileInfo>

#include <array>

namespace linkrinse {

std::span<const FormatName> formats()
{
    static constexpr auto kFormats = std::to_array<FormatName>({
        {Format::Auto, "auto", QT_TRANSLATE_NOOP("Wording", "automatic")},
        {Format::Lines, "lines", QT_TRANSLATE_NOOP("Wording", "one link a line")},
        {Format::Text, "text", QT_TRANSLATE_NOOP("Wording", "text with links in it")},
        {Format::Table, "table", QT_TRANSLATE_NOOP("Wording", "table")},
        {Format::Html, "html", QT_TRANSLATE_NOOP("Wording", "HTML")},
        {Format::Xml, "xml", QT_TRANSLATE_NOOP("Wording", "sitemap or feed")},
    });
    return kFormats;
}

QString labelOf(Format format)
{
    return Wording::tr(formats()[static_cast<std::size_t>(format)].untranslatedLabel);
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

} // namespace linkrinse
