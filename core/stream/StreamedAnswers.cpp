#include "core/stream/StreamedAnswers.h"

#include "core/base/Pipeline.h"

namespace linkrinse {
namespace {

using Form = AnswerOptions::Form;

constexpr std::string_view kJsonOpening = R"({"Ok":{"urls":[)";
constexpr std::string_view kJsonClosing = "]}}\n";

} // namespace

StreamedAnswers::StreamedAnswers(const Policy& policy, const AnswerOptions& options, Sink answers, Sink explanations)
    : m_policy(policy), m_options(options), m_answers(std::move(answers)), m_explanations(std::move(explanations)),
      m_seen(options.expectedRows)
{
}

void StreamedAnswers::answer(BlockStream& stream, const Work& work)
{
    const auto fetch = [&stream](BlockAnswers& slot) {
        const std::optional<Block> block = stream.next(slot.storage);
        slot.block = block.value_or(Block());
        return block.has_value();
    };
    runPipeline<BlockAnswers>(
        work, fetch, [](BlockAnswers& slot) { slot.answer(); }, [&](BlockAnswers& slot) { commit(slot, work); },
        m_policy, m_options);
}

void StreamedAnswers::commit(const BlockAnswers& block, const Work& work)
{
    m_counts += block.counts;
    const std::string_view newKeys = m_seen.add(block.keys);
    m_counts.repeats = m_seen.repeats();
    if (m_options.form == Form::Unique) {
        work.limits.checkRows(m_counts.rows);
        m_answers(m_policy.comparesLoosely() ? firstOccurrences(block.answers.view()) : newKeys);
        m_explanations(block.explanations.view());
        return;
    }
    // The very first JSON answer loses its comma.
    const bool opensJson = m_options.form == Form::Json && m_lines == 0 && block.lines != 0;
    m_explanations(block.explanations.view());
    m_answers(opensJson ? kJsonOpening : "");
    m_answers(block.answers.view().substr(opensJson ? 1 : 0));
    m_lines += block.lines;
}

std::string_view StreamedAnswers::firstOccurrences(std::string_view answers)
{
    m_firsts.clear();
    for (const char isNew : m_seen.wasNew()) {
        const std::string_view line = answers.substr(0, answers.find('\n') + 1);
        m_firsts.append(isNew != 0 ? line : std::string_view());
        answers.remove_prefix(line.size());
    }
    return m_firsts.view();
}

void StreamedAnswers::finish()
{
    if (m_options.form == Form::Json) {
        m_answers(m_lines == 0 ? kJsonOpening : "");
        m_answers(kJsonClosing);
    }
}

std::uint64_t writeLineAnswers(const Result& result, const Sink& sink, const Work& work)
{
    BlockStream stream(result.input, work);
    StreamedAnswers answers(*result.policy, {}, sink, [](std::string_view) {});
    answers.answer(stream, work);
    return answers.lines();
}

} // namespace linkrinse
