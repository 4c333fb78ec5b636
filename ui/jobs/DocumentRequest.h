#pragma once

#include "core/rewrite/CopiedText.h"
#include "ui/jobs/Cleaning.h"

namespace linkrinse::ui {

/// One source of a list that is to be given back with clean links. Immutable, and for any thread.
struct DocumentRequest {
    std::shared_ptr<const Cleaning> cleaning;
    /// Where the list has no such source, it is the first that is more than a list of links.
    ListSource::Id source = 0;
    bool dropsRepeats = false;

    /// Beside the source, and of its type.
    QString suggestedPath() const;
    /// These throw a Failure.
    Rewritten rewrite(bool listsChanges, const Work& work) const;
    CopiedText copiedText(const Rewritten& rewritten, const Work& work) const;
};

/// Whether it has been read, and is worth giving back as a whole.
bool isDocument(const ListSource& source);

} // namespace linkrinse::ui
