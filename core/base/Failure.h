#pragma once

#include "core/base/Diagnostic.h"
#include "core/base/Wording.h"

#include <exception>
#include <utility>

namespace linkrinse {

/// Ends a whole job. A fault in one row is a Problem instead, and the job goes on.
class Failure : public std::exception {
public:
    enum class Kind {
        Usage,      ///< The request makes no sense.
        Refused,    ///< The content is damaged or past a limit.
        NotAList,   ///< The content is of a kind that holds no list; an archive passes over it.
        Io,         ///< A read or write failed.
        PipeClosed, ///< The reader of our output has left.
    };

    Failure(Kind kind, Diagnostic diagnostic) : m_kind(kind), m_diagnostic(std::move(diagnostic)) {}
    /// For what has no remedy in either program, so that its kind is all the code there is.
    Failure(Kind kind, const QString& cause) : m_kind(kind), m_diagnostic{.cause = cause} {}

    Kind kind() const { return m_kind; }
    const Diagnostic& diagnostic() const { return m_diagnostic; }
    QString message() const { return m_diagnostic.text(); }
    const char* what() const noexcept override { return "linkrinse::Failure"; }

    /// The same, placed in a file or in the archive that holds its file.
    Failure in(const QString& file) const
    {
        Failure placed = *this;
        QString& inner = placed.m_diagnostic.place.file;
        inner = inner.isEmpty() ? file : QString(file + ": "_L1 + inner);
        return placed;
    }

private:
    Kind m_kind;
    Diagnostic m_diagnostic;
};

[[noreturn]] inline void refuse(Diagnostic diagnostic)
{
    throw Failure(Failure::Kind::Refused, std::move(diagnostic));
}

[[noreturn]] inline void refuseAsNoList(Diagnostic diagnostic)
{
    throw Failure(Failure::Kind::NotAList, std::move(diagnostic));
}

/// Runs `action`, and places any Failure that it throws in the file.
template <class Action>
auto inFile(const QString& file, Action action)
{
    try {
        return action();
    } catch (const Failure& failure) {
        throw failure.in(file);
    }
}

inline Failure outOfMemory()
{
    return {Failure::Kind::Refused,
            Wording::tr("There is not enough memory for this list. Split it into smaller lists.")};
}

class Cancelled : public std::exception {};

} // namespace linkrinse
