#include "core/export/CellFacts.h"

#include "core/base/Wording.h"
#include "core/text/Unicode.h"

namespace linkrinse {

std::string_view CellFacts::note(std::string_view text, ByteBuffer& scratch)
{
    if (!isValidUtf8(text)) {
        ++undecodable;
        scratch.clear();
        appendValid(scratch, text);
        text = scratch.view();
    }
    if (text.size() > kExcelCellLength && std::cmp_greater(toQString(text).size(), kExcelCellLength)) {
        ++overlong;
    }
    return text;
}

CellFacts& CellFacts::operator+=(const CellFacts& other)
{
    overlong += other.overlong;
    undecodable += other.undecodable;
    return *this;
}

std::vector<Diagnostic> encodingWarnings(const CellFacts& facts)
{
    if (facts.undecodable == 0) {
        return {};
    }
    return {{"undecodable-cells",
             counted(facts.undecodable, Wording::tr("%1 cell is"), Wording::tr("%1 cells are")) + u' ' +
                 Wording::tr("not valid UTF-8 or not in the chosen encoding, with the bad bytes written as \\xE9."),
             Remedy::ChooseEncoding}};
}

} // namespace linkrinse
