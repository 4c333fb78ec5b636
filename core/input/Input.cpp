#include "core/input/Input.h"

#include "core/base/Wording.h"
#include "core/text/Unicode.h"
#include "core/url/LinkReader.h"

namespace linkrinse {
namespace {

QString separatorLabel(char separator)
{
    switch (separator) {
    case ',':
        return Wording::tr("commas");
    case ';':
        return Wording::tr("semicolons");
    case '\t':
        return Wording::tr("tabs");
    case TableLayout::kNoSeparator:
        return Wording::tr("one column");
    default:
        return printable(std::string(1, separator));
    }
}

} // namespace

std::shared_ptr<const BaseAddress> BaseAddress::parse(std::string_view text, const BaseAddress* outer)
{
    LinkReader reader;
    const Candidate candidate{text, outer != nullptr ? Origin::Href : Origin::Line,
                              outer != nullptr ? &outer->url() : nullptr};
    if (reader.read(candidate, true) != Problem::None) {
        return nullptr;
    }
    auto base = std::make_shared<BaseAddress>();
    reader.url().appendTo(base->m_text);
    base->m_parser.parse(base->m_text.view());
    return base;
}

QString TableLayout::columnLabel(std::size_t column) const
{
    return column < names.size() && !names[column].empty() ? printable(names[column], 60) : QString::number(column + 1);
}

QString Part::description() const
{
    QStringList facts{labelOf(format)};
    if (format == Format::Table) {
        facts.append(table.sheet.isEmpty() ? separatorLabel(table.separator)
                                           : Wording::tr("sheet %1").arg(printable(table.sheet)));
        if (table.names.size() > 1) {
            facts.append(Wording::tr("column %1").arg(table.columnLabel(table.linkColumn)));
        }
    }
    if (!encoding.isEmpty() && encoding != "UTF-8"_L1) {
        facts.append(encoding);
    }
    return facts.join(", "_L1);
}

std::uint64_t Input::lineCount() const
{
    std::uint64_t count = 0;
    for (const Block& block : blocks) {
        count += block.lineCount;
    }
    return count;
}

QStringList Input::warnings() const
{
    QStringList all;
    for (const auto& part : parts) {
        for (const QString& warning : part->warnings) {
            all.append(printable(part->name) + ": "_L1 + warning);
        }
    }
    return all;
}

} // namespace linkrinse
