#pragma once

#include "core/clean/Outcome.h"
#include "core/input/Input.h"

namespace linkrinse {

/// How many rows are of some kind, and where the first is.
struct Occurrences {
    std::uint64_t count = 0;
    Place first;

    void add(const Part& part, std::uint64_t line)
    {
        if (count++ == 0) {
            first = part.placeOf(line);
        }
    }

    Occurrences& operator+=(const Occurrences& later)
    {
        first = count == 0 ? later.first : first;
        count += later.count;
        return *this;
    }
};

struct Counts {
    std::uint64_t rows = 0;
    std::uint64_t repeats = 0;
    std::uint64_t unusable = 0;
    std::uint64_t changed = 0;
    std::uint64_t removedParameters = 0;
    // Signs that the input should be read another way.
    Occurrences doubtfulSpaces;
    Occurrences paths;
    Occurrences undecodable;

    std::uint64_t unique() const { return rows - repeats - unusable; }

    void add(const Outcome& outcome, const Part& part, std::uint64_t line)
    {
        ++rows;
        removedParameters += outcome.removedCount;
        unusable += outcome.problem != Problem::None ? 1U : 0U;
        if (outcome.notes.has(Note::DoubtfulSpaces)) {
            doubtfulSpaces.add(part, line);
        } else if (outcome.problem == Problem::PathOnly) {
            paths.add(part, line);
        } else if (outcome.problem == Problem::NotUtf8) {
            undecodable.add(part, line);
        }
    }

    Counts& operator+=(const Counts& later)
    {
        rows += later.rows;
        repeats += later.repeats;
        unusable += later.unusable;
        changed += later.changed;
        removedParameters += later.removedParameters;
        doubtfulSpaces += later.doubtfulSpaces;
        paths += later.paths;
        undecodable += later.undecodable;
        return *this;
    }
};

} // namespace linkrinse
