#include "core/base/Limits.h"

#include "core/base/Failure.h"
#include "core/base/Wording.h"

namespace linkrinse {

void Limits::checkBytes(std::uint64_t count) const
{
    if (count > bytes) {
        throw Failure(Failure::Kind::Refused,
                      Wording::tr("Unpacked, the list is larger than the limit of %1. Split it into smaller lists.")
                          .arg(QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 0)));
    }
}

void Limits::checkRows(std::uint64_t count) const
{
    if (count > rows) {
        throw Failure(
            Failure::Kind::Refused,
            Wording::tr("The list has more than the limit of %1 rows. Split it into smaller lists.").arg(number(rows)));
    }
}

void Limits::checkNesting(std::size_t depth) const
{
    if (depth > nesting) {
        throw Failure(
            Failure::Kind::Refused,
            Wording::tr(
                "Elements are nested deeper than the limit of %1. Set the format (--format) to text to get its links.")
                .arg(number(nesting)));
    }
}

} // namespace linkrinse
