#include "core/base/Limits.h"

#include "core/base/Failure.h"

namespace linkrinse {

void Limits::checkBytes(std::uint64_t count) const
{
    if (count > bytes) {
        refuse(
            {"too-large", Wording::tr("Unpacked, the list is larger than the limit of %1. Split it into smaller lists.")
                              .arg(QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 0))});
    }
}

void Limits::checkRows(std::uint64_t count) const
{
    if (count > rows) {
        refuse(
            {"too-many-rows", Wording::tr("The list has more than the limit of %1 rows. Split it into smaller lists.")
                                  .arg(number(rows))});
    }
}

void Limits::checkNesting(std::size_t depth) const
{
    if (depth > nesting) {
        refuse({"too-deep", Wording::tr("Elements are nested deeper than the limit of %1.").arg(number(nesting)),
                Remedy::ReadAsText});
    }
}

} // namespace linkrinse
