#pragma once

#include "core/clean/Cleaner.h"
#include "core/clean/Comparison.h"
#include "core/list/Result.h"

namespace linkrinse {

/// Words the rows of a result, cleaning them again where their gist is not enough.
/// It belongs to one thread, and what it returns lives until it is asked about another row.
class Explainer {
public:
    explicit Explainer(const Result& result)
        : m_result(result), m_cleaner(*result.policy), m_firstCleaner(*result.policy), m_comparison(*result.policy)
    {
    }

    const Result& result() const { return m_result; }
    const Outcome& outcomeOf(RowIndex row);

    /// The original, cut behind its host if it is a wrapper that holds a password in a code of its own.
    std::string_view originalForReport(RowIndex row);
    /// The names of the removed parameters, decoded.
    std::string_view removedNames(RowIndex row, std::string_view separator);
    /// The reason for an unusable row, or the remarks on a usable one.
    std::string_view notes(RowIndex row, Notes leftOut = {});

    /// "Unique", "Repeat of 4" or "Unusable".
    QString status(RowIndex row) const;
    /// What was removed and the notes, for a table's one column.
    QString remarks(RowIndex row);

private:
    void addRemark(std::string_view remark);
    void addRulesBehind(Note note, RowIndex row);
    void addIgnoredDifferences(RowIndex row);

    const Result& m_result;
    Cleaner m_cleaner;
    Cleaner m_firstCleaner;
    ComparisonKey m_comparison;
    std::optional<RowIndex> m_row;
    const Outcome* m_outcome = nullptr;
    ByteBuffer m_original;
    ByteBuffer m_names;
    ByteBuffer m_notes;
    ByteBuffer m_decoded;
};

} // namespace linkrinse
