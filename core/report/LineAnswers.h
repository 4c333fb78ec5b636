#pragma once

#include "core/base/Files.h"
#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

/// Answers input line N on output line N, as the lines arrive. For Text, HTML and XML, where lines
/// mean nothing, it answers each link instead.
class LineAnswers {
public:
    struct Options {
        bool json = false;
        bool namesFiles = false;
        /// This alone makes memory grow with the input.
        bool countsRepeats = false;
    };
    /// Gives the next block, which may point into the buffer, or nothing at the end.
    using NextBlock = std::function<std::optional<Block>(ByteBuffer&)>;

    /// `explanations` gets one line for each empty answer, except in JSON, which holds its own.
    LineAnswers(const Cleaner& cleaner, const Options& options, Sink answers, Sink explanations);
    LineAnswers(const LineAnswers&) = delete;
    LineAnswers& operator=(const LineAnswers&) = delete;

    void answer(const NextBlock& next, const Work& work);
    void finish();

    const Counts& counts() const { return m_counts; }
    std::uint64_t lines() const { return m_lines; }

private:
    const Cleaner& m_cleaner;
    Options m_options;
    Sink m_answers;
    Sink m_explanations;
    Counts m_counts;
    std::uint64_t m_lines = 0;
    TextMap<std::string_view, bool> m_seen;
    Arena m_seenText;
};

/// The answers for a list that is already read. Returns the number of lines.
std::uint64_t writeLineAnswers(const Result& result, const Sink& sink, const Work& work);

} // namespace linkrinse
