#pragma once

#include "core/base/Diagnostic.h"

namespace linkrinse::cli {

/// The remedy as flags: "--format text". Empty for none.
QString flagsFor(Remedy remedy);

/// The diagnostic with its remedy in the command line's words.
QString inWords(const Diagnostic& diagnostic);

} // namespace linkrinse::cli
