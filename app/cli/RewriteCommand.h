#pragma once

#include "app/cli/Arguments.h"

namespace linkrinse::cli {

/// Carries out --rewrite and returns the exit status. Where there are several files, a failure in
/// one is reported and the others go on.
int runRewriting(const Request& request);

} // namespace linkrinse::cli
