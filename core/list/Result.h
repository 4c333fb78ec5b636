#pragma once

#include "core/base/Arena.h"
#include "core/base/Lazy.h"
#include "core/base/Limits.h"
#include "core/base/Memory.h"
#include "core/clean/Outcome.h"
#include "core/clean/Policy.h"
#include "core/input/RowScanner.h"
#include "core/input/SourceColumns.h"
#include "core/list/Counts.h"

namespace linkrinse {

class ColumnNumbers;

using RowIndex = std::uint32_t;
using RowIndexes = LargeVector<RowIndex>;

enum class Status : std::uint8_t { Unique, Repeat, Unusable };

/// The gist of one cleaned row. The rest is worked out again for the rows that are shown.
struct Row {
    static constexpr std::uint32_t kLengthMask = (1U << 22U) - 1;
    static constexpr std::uint64_t kNotesMask = (std::uint64_t{1} << Notes::kBitCount) - 1;

    const char* originalText;
    const char* cleanedText;
    std::uint32_t originalLength;
    std::uint32_t cleanedLength : 22;
    bool changed : 1;
    bool repeat : 1;
    Problem problem : 5;
    Origin origin : 3;
    std::uint32_t line;
    /// For a repeat, the row it repeats.
    RowIndex first;
    std::uint64_t noteBits : Notes::kBitCount;
    /// A link has fewer parameters than bytes.
    std::uint64_t removedCount : 22;

    Notes notes() const { return Notes(noteBits); }
    std::string_view original() const { return {originalText, originalLength}; }
    std::string_view cleaned() const { return {cleanedText, cleanedLength}; }
    Status status() const
    {
        if (problem != Problem::None) {
            return Status::Unusable;
        }
        return repeat ? Status::Repeat : Status::Unique;
    }
};

static_assert(kMaxLinkBytes <= Row::kLengthMask && static_cast<unsigned>(Problem::Count) <= 1U << 5U);
static_assert(sizeof(Row) <= 40);

/// A cleaned list. Immutable, and it keeps alive all that its rows point into.
struct Result {
    struct PartRows {
        const Part* part;
        RowIndex firstRow;
    };

    /// What came of one block of the input, so that a later cleaning can take it over.
    struct BlockRows {
        RowIndex firstRow;
        /// Without the repeats, which depend on the other blocks.
        Counts counts;
        /// Holds its cleaned links, and the few originals that the input does not hold as they read.
        std::shared_ptr<const Arena> text;
    };

    std::shared_ptr<const Input> input;
    std::shared_ptr<const Policy> policy;
    Counts counts;
    LargeVector<Row> rows;
    /// Each row's record or null; empty where the input has only lines.
    LargeVector<const char*> records;
    std::vector<PartRows> parts;
    std::vector<BlockRows> blocks;
    SourceColumns columns;
    Lazy<ColumnNumbers> numbers;

    const Part& partOf(RowIndex row) const
    {
        return *std::prev(std::ranges::upper_bound(parts, row, {}, &PartRows::firstRow))->part;
    }
    /// The first occurrence of a usable row's link.
    RowIndex firstOf(RowIndex row) const { return rows[row].repeat ? rows[row].first : row; }
    Candidate candidateAt(RowIndex row) const
    {
        return candidateOf(rows[row].original(), rows[row].origin, partOf(row),
                           records.empty() ? nullptr : records[row]);
    }
};

/// Rows of a result in some order.
struct RowList {
    std::shared_ptr<const Result> result;
    /// Null means all of them, as they came.
    std::shared_ptr<const RowIndexes> indexes;

    std::size_t size() const
    {
        if (indexes) {
            return indexes->size();
        }
        return result ? result->rows.size() : 0;
    }
    RowIndex operator[](std::size_t position) const
    {
        return indexes ? (*indexes)[position] : static_cast<RowIndex>(position);
    }

    /// Calls `visit(row, position)` for each row that has a link.
    template <class Visit>
    void forEachUsable(Visit visit) const
    {
        for (std::size_t position = 0, count = size(); position < count; ++position) {
            if (const RowIndex row = (*this)[position]; result->rows[row].problem == Problem::None) {
                visit(row, position);
            }
        }
    }
};

/// Some of the rows of a list: the first and last position of each run, in order and without overlaps.
struct Selection {
    RowList rows;
    std::vector<std::pair<int, int>> ranges;

    std::size_t size() const
    {
        std::size_t count = 0;
        for (const auto& [first, last] : ranges) {
            count += static_cast<std::size_t>(last - first + 1);
        }
        return count;
    }

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (const auto& [first, last] : ranges) {
            for (int position = first; position <= last; ++position) {
                visit(rows[static_cast<std::size_t>(position)]);
            }
        }
    }

    RowList asList() const
    {
        auto indexes = std::make_shared<RowIndexes>();
        forEach([&indexes](RowIndex row) { indexes->push_back(row); });
        return {rows.result, indexes};
    }
};

} // namespace linkrinse
