#pragma once

#include "core/base/Work.h"
#include "core/input/Input.h"
#include "core/input/ReadOptions.h"
#include "core/load/Source.h"

namespace linkrinse {

/// Reads the sources as one list. Every way in comes through here, so the same content gives the
/// same rows. Throws a Failure that names the source and the cause.
std::shared_ptr<const Input> readInput(const std::vector<Source>& sources, const ReadOptions& options,
                                       const Work& work);

/// Whether a paste is read by its rich text, because that has links which its plain text lacks.
bool isReadAsRichText(const Source& source, const Work& work);

} // namespace linkrinse
