#pragma once

#include <QStringList>

namespace linkrinse::bench {

struct Command {
    QStringList arguments;
    /// A file to feed it through a pipe.
    QString pipedFile;
    /// The number of runs to average, for a command that is over in milliseconds.
    int repeats = 1;
};

struct Cost {
    double seconds = 0;
    double peakBytes = 0;
};

/// Runs the whole process with its output discarded. Ends the benchmark if it fails.
Cost measure(const Command& command);

} // namespace linkrinse::bench
