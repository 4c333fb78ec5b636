#pragma once

#include "core/export/CsvWriter.h"
#include "core/input/ReadOptions.h"
#include "core/load/Source.h"
#include "core/report/Question.h"
#include "core/settings/Settings.h"

#include <vector>

namespace linkrinse::cli {

enum class Output : std::uint8_t { Lines, Json, Answer, Rewrite, RewriteInPlace, RewriteCheck };

/// What the command line asks for.
struct Request {
    /// Help or the version: print this and do nothing else.
    QString reply;
    Settings settings;
    QString profilePath;
    std::vector<Source> sources;
    ReadOptions reading;
    /// About the arguments themselves.
    std::vector<Diagnostic> warnings;
    /// The second list of a comparison.
    std::optional<Source> compared;
    ReadOptions comparedReading;
    Output output = Output::Lines;
    /// For Output::Answer.
    Question question;
    /// Empty for standard output.
    QString outputPath;
    CsvStyle csv;
    bool dropsRepeats = false;
    bool stats = false;
    bool quiet = false;

    bool isLineForLine() const { return output == Output::Lines || output == Output::Json; }
    bool isRewriting() const { return output >= Output::Rewrite; }
};

/// Throws a Failure for wrong usage or a profile that cannot be used.
Request parseArguments(const QList<QByteArray>& arguments, bool inputIsTerminal);

} // namespace linkrinse::cli
