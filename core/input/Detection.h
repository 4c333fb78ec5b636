#pragma once

#include "core/input/Input.h"

namespace linkrinse {

/// Detection looks at no more than this, so that streaming and loading agree.
constexpr std::size_t kHeadBytes = std::size_t{64} << 10U;

/// Decides a file's format, encoding and separator from its first bytes, its name and the options,
/// and notes them in `part`. Throws a Failure for a picture, a program or the like.
/// `expectsTable` is for cells copied from a sheet.
void detect(std::string_view head, const ReadOptions& options, bool expectsTable, Part& part);

} // namespace linkrinse
