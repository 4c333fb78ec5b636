#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"

namespace linkrinse {

/// Cuts Lines or Text into numbered blocks, which do not know their part yet.
std::vector<Block> blocksOfText(std::string_view text, Format format, const Work& work);

/// The last place where one very long line of Text can be cut without cutting a link, or 0.
std::size_t lastCutInLine(std::string_view line);

} // namespace linkrinse
