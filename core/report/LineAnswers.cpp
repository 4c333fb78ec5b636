#include "core/report/LineAnswers.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/report/LinkLists.h"
#include "core/report/Phrases.h"
#include "core/rules/Comparison.h"
#include "core/rules/Rinser.h"
#include "core/text/Scan.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

constexpr std::string_view kJsonOpening = R"({"Ok":{"urls":[)";
constexpr std::string_view kJsonClosing = "]}}\n";

/// Cleaned links and reasons have no control characters, so these two are all there is to escape.
void appendJsonText(ByteBuffer& out, std::string_view text)
{
    if (!anyByte(text, [](const Lanes& bytes) { return bytes.is('"') | bytes.is('\\'); })) {
        out.append(text);
        return;
    }
    for (const char byte : text) {
        out.append(byte == '"' || byte == '\\' ? "\\" : "");
        out.append(byte);
    }
}

class BlockAnswers {
public:
    BlockAnswers(const Cleaner& cleaner, const LineAnswers::Options& options)
        : m_options(options), m_rinser(cleaner), m_comparison(cleaner)
    {
    }

    void answer()
    {
        answers.clear();
        explanations.clear();
        keys.clear();
        counts = {};
        lines = 0;
        const std::vector<SourceRow>& rows = m_scanner.scan(block);
        const bool byLine = block.part->format == Format::Lines || block.part->format == Format::Table;
        for (std::size_t index = 0, end = 0; index < rows.size(); index = end) {
            const SourceRow& row = rows[index];
            for (end = index + 1; byLine && end < rows.size() && rows[end].line == row.line;) {
                ++end;
            }
            answerBlanksBefore(byLine ? row.line : 0);
            ++counts.rows;
            if (end - index > 1) {
                static const std::string several =
                    Wording::tr("it holds several links; --unique lists each of them").toStdString();
                ++counts.unusable;
                addEmpty(row.line, several, {});
            } else {
                answerRow(row);
            }
        }
        answerBlanksBefore(byLine ? block.firstLine + block.lineCount : 0);
    }

    ByteBuffer storage;
    Block block;
    ByteBuffer answers;
    ByteBuffer explanations;
    /// One a line.
    ByteBuffer keys;
    Counts counts;
    std::uint64_t lines = 0;

private:
    void answerBlanksBefore(std::uint64_t line)
    {
        while (block.firstLine + lines < line) {
            static const std::string blank = Wording::tr("blank line").toStdString();
            static const std::string noRow = Wording::tr("a title, a header or an empty row").toStdString();
            addEmpty(block.firstLine + lines, block.part->holdsRecords() ? noRow : blank, {});
        }
    }

    void answerRow(const SourceRow& row)
    {
        const Outcome& outcome = m_rinser.clean(candidateOf(row.text, row.origin, *block.part));
        if (outcome.problem != Problem::None) {
            ++counts.unusable;
            m_reason.clear();
            appendReason(m_reason, outcome.problem, outcome.typed);
            addEmpty(row.line, m_reason.view(), row.text);
            return;
        }
        ++lines;
        counts.removedParameters += outcome.removedCount;
        if (m_options.json) {
            addJson(R"(,{"Ok":")", outcome.cleaned);
        } else {
            answers.append(outcome.cleaned);
            answers.append('\n');
        }
        if (m_options.countsRepeats) {
            keys.append(m_comparison.of(outcome));
            keys.append('\n');
        }
    }

    void addEmpty(std::uint64_t line, std::string_view reason, std::string_view text)
    {
        ++lines;
        if (m_options.json) {
            addJson(R"(,{"Err":")", reason);
        } else {
            answers.append('\n');
            appendProblemLine(explanations, *block.part, m_options.namesFiles, line, reason, text);
        }
    }

    void addJson(std::string_view opening, std::string_view text)
    {
        answers.append(opening);
        appendJsonText(answers, text);
        answers.append("\"}");
    }

    const LineAnswers::Options& m_options;
    RowScanner m_scanner;
    Rinser m_rinser;
    ComparisonKey m_comparison;
    ByteBuffer m_reason;
};

} // namespace

LineAnswers::LineAnswers(const Cleaner& cleaner, const Options& options, Sink answers, Sink explanations)
    : m_cleaner(cleaner), m_options(options), m_answers(std::move(answers)), m_explanations(std::move(explanations))
{
}

void LineAnswers::answer(const NextBlock& next, const Work& work)
{
    const auto fetch = [&next](BlockAnswers& slot) {
        const std::optional<Block> block = next(slot.storage);
        slot.block = block.value_or(Block());
        return block.has_value();
    };
    const auto commit = [this](BlockAnswers& slot) {
        // Every JSON answer comes with a comma before it, which the very first must lose.
        const bool opensJson = m_options.json && m_lines == 0 && slot.lines != 0;
        m_explanations(slot.explanations.view());
        m_answers(opensJson ? kJsonOpening : "");
        m_answers(slot.answers.view().substr(opensJson ? 1 : 0));
        m_lines += slot.lines;
        m_counts += slot.counts;
        for (std::string_view keys = slot.keys.view(); !keys.empty();) {
            if (const std::string_view key = takeUntil(keys, '\n'); m_seen.contains(key)) {
                ++m_counts.repeats;
            } else {
                m_seen[m_seenText.keep(key)] = true;
            }
        }
    };
    runPipeline<BlockAnswers>(
        work, fetch, [](BlockAnswers& slot) { slot.answer(); }, commit, m_cleaner, m_options);
}

void LineAnswers::finish()
{
    if (m_options.json) {
        m_answers(m_lines == 0 ? kJsonOpening : "");
        m_answers(kJsonClosing);
    }
}

std::uint64_t writeLineAnswers(const Result& result, const Sink& sink, const Work& work)
{
    const std::vector<Block>& blocks = result.input->blocks;
    std::size_t next = 0;
    LineAnswers answers(*result.cleaner, {}, sink, [](std::string_view) {});
    answers.answer(
        [&](ByteBuffer&) {
            work.report(next, blocks.size());
            return next < blocks.size() ? std::optional(blocks[next++]) : std::nullopt;
        },
        work);
    return answers.lines();
}

} // namespace linkrinse
