#pragma once

#include "core/clean/Outcome.h"
#include "core/list/Result.h"

namespace linkrinse {

// The words for what the cleaner decided, in UTF-8 and translated once.

/// Why the row is unusable. `typed` is its link, from which a reason may name the scheme.
void appendReason(ByteBuffer& out, Problem problem, std::string_view typed);
std::string_view phraseFor(Note note);

/// "7 rows, 4 unique, 2 repeats, 1 unusable, 4 parameters removed"
QString summaryOf(const Counts& counts);

Remedy remedyFor(Problem problem);
/// Warnings of rows that could be read two ways, which every output must give.
std::vector<Diagnostic> doubtsAbout(const Counts& counts);
/// What would make unusable rows usable, for outputs that do not explain them one by one.
std::vector<Diagnostic> adviceOn(const Counts& counts);

/// The list entry or the rule behind what became of a parameter. Empty where nothing concerned it.
QString causeOf(const Piece& piece, const Policy& policy);
QString nameOf(const Rule& rule);

} // namespace linkrinse
