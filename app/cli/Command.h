#pragma once

#include "app/cli/Arguments.h"

namespace linkrinse::cli {

/// Does what is asked and returns the exit status for its rows. Throws a Failure if it cannot.
int runCommand(const Request& request);

} // namespace linkrinse::cli
