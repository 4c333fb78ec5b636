#pragma once

#include "core/report/Removals.h"
#include "core/text/Escaping.h"
#include "core/url/LinkReader.h"

namespace linkrinse {

/// A place in a document where a link stands.
struct Spot {
    /// The bytes that a new link takes the place of. They are part of the document's text.
    std::string_view span;
    /// What the span was read as.
    Candidate candidate;
    Escaping escaping = Escaping::None;
};

/// Whether cleaning did more than spell the link differently.
inline bool hasLostSomething(const Outcome& outcome)
{
    // Text beside the link stays in its document.
    Notes notes = outcome.notes;
    notes.remove(Note::TextLeftOut);
    return outcome.removedCount != 0 || notes.hasAnyOf(kNotesOnRemovals);
}

} // namespace linkrinse
