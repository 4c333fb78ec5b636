#include "core/base/Diagnostic.h"

#include "core/base/Wording.h"

namespace linkrinse {

QString Place::text() const
{
    if (line == 0) {
        return file;
    }
    const QString position = (isRow ? Wording::tr("row %1") : Wording::tr("line %1")).arg(line);
    return file.isEmpty() ? position : QString(file + ", "_L1 + position);
}

QString Diagnostic::text() const
{
    const QString where = place.text();
    return where.isEmpty() ? cause : QString(where + ": "_L1 + cause);
}

} // namespace linkrinse
