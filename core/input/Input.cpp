#include "core/input/Input.h"

#include "core/base/Wording.h"
#include "core/text/Unicode.h"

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

QString TableLayout::columnLabel(std::size_t column) const
{
    const std::string& name = columns[column].name;
    return name.empty() ? QString::number(column + 1) : printable(name, 60);
}

Place Part::placeOf(std::uint64_t line) const
{
    return {printable(name), line, holdsRecords()};
}

QString Part::description() const
{
    QStringList facts{formatLabel};
    if (shape == Shape::Table) {
        facts.append(table.sheet.isEmpty() ? separatorLabel(table.separator)
                                           : Wording::tr("sheet %1").arg(printable(table.sheet)));
        QStringList labels;
        for (const std::size_t column : table.linkColumns) {
            labels.append(table.columnLabel(column));
        }
        if (table.columns.size() > 1) {
            facts.append(
                (labels.size() == 1 ? Wording::tr("column %1") : Wording::tr("columns %1")).arg(labels.join(" + "_L1)));
        }
    }
    if (!encoding.isEmpty() && encoding != "UTF-8"_L1) {
        facts.append(encoding);
    }
    return facts.join(", "_L1);
}

void Input::add(Part part)
{
    const auto kept = std::make_shared<Part>(std::move(part));
    for (Block& block : kept->blocks) {
        block.part = kept.get();
    }
    blocks.append_range(kept->blocks);
    expectedRows += kept->expectedRows;
    parts.push_back(kept);
}

std::uint64_t Input::lineCount() const
{
    std::uint64_t count = 0;
    for (const Block& block : blocks) {
        count += block.lineCount;
    }
    return count;
}

std::vector<Diagnostic> Input::warnings() const
{
    std::vector<Diagnostic> all;
    for (const auto& part : parts) {
        for (const Diagnostic& warning : part->warnings) {
            Place& place = all.emplace_back(warning).place;
            place = place.file.isEmpty() ? part->placeOf(place.line) : place;
        }
    }
    return all;
}

} // namespace linkrinse
