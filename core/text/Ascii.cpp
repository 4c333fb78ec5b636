#include "core/text/Ascii.h"

#include "core/text/Scan.h"

namespace linkrinse {

bool isGraphicAscii(std::string_view text)
{
    return !anyByte(text, [](const Lanes& bytes) { return bytes.isBelow('!') | bytes.is('\x7F'); });
}

} // namespace linkrinse
