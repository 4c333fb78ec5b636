#pragma once

#include "core/base/Files.h"
#include "core/input/ReadOptions.h"
#include "core/load/Source.h"
#include "core/rewrite/BlockRewriter.h"

namespace linkrinse {

/// A source as it was read. The edits to its rows are carried out too.
struct Document {
    Source source;
    ReadOptions options;
    std::shared_ptr<const Input> input;
};

struct RewriteOptions {
    bool dropsRepeats = false;
    bool listsChanges = false;
    /// Off for a message, whose lines are left as typed even where one is just a link.
    bool isList = true;
};

struct Change {
    /// Part of the document's old text.
    std::string_view old;
    /// Empty where an entry goes.
    std::string_view text;
    /// Counted in the file, from 1.
    std::uint64_t line = 0;
};

/// A document with clean links in it. Immutable, and it keeps alive what its changes point into.
struct Rewritten {
    Document document;
    /// As UTF-8, and in the document's own encoding.
    Bytes text;
    Bytes bytes;
    bool isChanged = false;
    /// In the order of the text; empty unless they were asked for.
    std::vector<Change> changes;
    std::shared_ptr<const Arena> changedTexts;
    RewriteCounts counts;
    /// Without those of the reading.
    std::vector<Diagnostic> warnings;

    const Part& part() const { return *document.input->parts.front(); }
    /// "3 links cleaned, 1 taken out"
    QString summary() const;
    /// The whole file, packed as it came.
    void write(const Sink& sink, const Work& work) const;
};

/// Whether it is of a format that can be written back.
bool isRewritable(const Input& input);

/// Throws a Failure if the document cannot be written back safely.
Rewritten rewrite(const Document& document, const std::shared_ptr<const Policy>& policy, const RewriteOptions& options,
                  const Work& work);

} // namespace linkrinse
