#pragma once

#include "core/formats/Format.h"
#include "core/load/Source.h"
#include "core/load/Unpacked.h"

namespace linkrinse {

/// Detection looks at no more than this, so that streaming and loading agree.
constexpr std::size_t kHeadBytes = std::size_t{64} << 10U;

/// The options as they apply to one source: arguments are lines, and what was pasted is UTF-8.
ReadOptions optionsFor(const Source& source, ReadOptions options);

struct Identity {
    const Format* format;
    /// With what the name, the head and the options say of it.
    Part part;
};

/// Decides what an unpacked file is. Throws a Failure if it is not even text.
Identity identify(const File& file, const ReadOptions& options, const Work& work, const Zip* zip = nullptr,
                  bool isCells = false);

} // namespace linkrinse
