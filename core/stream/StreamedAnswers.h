#pragma once

#include "core/base/Files.h"
#include "core/read/BlockStream.h"
#include "core/stream/BlockAnswers.h"

namespace linkrinse {

/// Answers a list as its blocks arrive, keeping no rows: with the unique links, or with output
/// line N for input line N. In Text, HTML and XML lines mean nothing, so each link gets one.
class StreamedAnswers {
public:
    /// `explanations` gets one line for each row or line without a link, except in JSON, which holds its own.
    StreamedAnswers(const Policy& policy, const AnswerOptions& options, Sink answers, Sink explanations);

    void answer(BlockStream& stream, const Work& work);
    void finish();

    const Counts& counts() const { return m_counts; }
    std::uint64_t lines() const { return m_lines; }

private:
    void commit(const BlockAnswers& block, const Work& work);
    std::string_view firstOccurrences(std::string_view answers);

    const Policy& m_policy;
    AnswerOptions m_options;
    Sink m_answers;
    Sink m_explanations;
    Counts m_counts;
    std::uint64_t m_lines = 0;
    SeenLinks m_seen;
    ByteBuffer m_firsts;
};

/// The line-for-line answers for a list that is already read. Returns the number of lines.
std::uint64_t writeLineAnswers(const Result& result, const Sink& sink, const Work& work);

} // namespace linkrinse
