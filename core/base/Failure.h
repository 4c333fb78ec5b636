#pragma once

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

    Failure(Kind kind, QString message) : m_kind(kind), m_message(std::move(message)) {}

    Kind kind() const { return m_kind; }
    const QString& message() const { return m_message; }
    Failure about(const QString& subject) const { return {m_kind, subject + QLatin1StringView(": ") + m_message}; }
    const char* what() const noexcept override { return "linkrinse::Failure"; }

private:
    Kind m_kind;
    QString m_message;
};

inline Failure outOfMemory()
{
    return {Failure::Kind::Refused,
            Wording::tr("There is not enough memory for this list. Split it into smaller lists.")};
}

class Cancelled : public std::exception {};

} // namespace linkrinse
