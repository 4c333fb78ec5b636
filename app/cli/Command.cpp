#include "app/cli/Command.h"

#include "app/cli/Remedies.h"
#include "app/cli/RewriteCommand.h"
#include "app/cli/Terminal.h"
#include "core/base/Wording.h"
#include "core/export/Export.h"
#include "core/list/CleanList.h"
#include "core/read/BlockStream.h"
#include "core/read/InputReader.h"
#include "core/report/Phrases.h"
#include "core/report/Reports.h"
#include "core/stream/Replacing.h"
#include "core/stream/StreamedAnswers.h"
#include "core/text/Unicode.h"

namespace linkrinse::cli {
namespace {

class Command {
public:
    explicit Command(const Request& request)
        : m_request(request), m_writesToTerminal(request.outputPath.isEmpty() && isTerminal(1)),
          m_terminal(!request.quiet && !(request.isLineForLine() && m_writesToTerminal)),
          m_policy(std::make_shared<const Policy>(request.settings)), m_output(request.outputPath)
    {
        m_work.progress = m_terminal.progress();
    }

    Counts run()
    {
        guardInputs();
        Counts counts;
        if (m_request.isLineForLine()) {
            counts = answerLines();
        } else {
            counts = isPlainUniqueList() ? listUniqueLinks() : report();
        }
        warn(doubtsAbout(counts));
        warn(m_request.warnings);
        m_output.commit();
        noteRuleFiles();
        if (m_request.stats) {
            m_remarks.append(summaryOf(counts));
        }
        // These come last, so that the Kth line of standard error explains the Kth empty line.
        for (const QString& remark : std::as_const(m_remarks)) {
            m_terminal.say(remark);
        }
        return counts;
    }

private:
    /// That needs no rows to be kept.
    bool isPlainUniqueList() const { return m_request.output == Output::Answer && m_request.question == Question(); }

    void guardInputs() const
    {
        Replacement replacement = m_request.output == Output::Lines ? Replacement::LineForLine : Replacement::Report;
        replacement = isPlainUniqueList() ? Replacement::UniqueLinks : replacement;
        for (const Source& source : m_request.sources) {
            if (m_output.wouldReplace(source.location())) {
                checkReplacing(source, m_request.reading, *m_policy, replacement, m_work);
            }
        }
        const QString compared = m_request.compared ? m_request.compared->location() : QString();
        for (const QString& path : m_request.settings.ruleFiles + QStringList{m_request.profilePath, compared}) {
            if (m_output.wouldReplace(path)) {
                checkReplacing(Source::file(path), {}, *m_policy, Replacement::Report, m_work);
            }
        }
    }

    Counts answerLines()
    {
        const auto isFile = [](const Source& source) { return source.kind == Source::Kind::File; };
        const AnswerOptions options{
            .form = m_request.output == Output::Json ? AnswerOptions::Form::Json : AnswerOptions::Form::Lines,
            .namesFiles = m_request.sources.size() > 1 && std::ranges::any_of(m_request.sources, isFile),
            .countsRepeats = m_request.stats,
            .nameRemedy = flagsFor};
        StreamedAnswers answers(*m_policy, options, m_output.sink(), explanations());
        for (const Source& source : m_request.sources) {
            BlockStream stream({source}, m_request.reading, BlockStream::Purpose::LineForLine, m_work);
            answers.answer(stream, m_work);
            noteInput(stream.input(), stream.warnings());
        }
        answers.finish();
        return answers.counts();
    }

    Counts listUniqueLinks()
    {
        BlockStream stream(m_request.sources, m_request.reading, BlockStream::Purpose::WholeList, m_work);
        const AnswerOptions options{.form = AnswerOptions::Form::Unique,
                                    .namesFiles = stream.input().hasSeveralFiles(),
                                    .expectedRows = stream.input().expectedRows,
                                    .nameRemedy = flagsFor};
        StreamedAnswers answers(*m_policy, options, m_output.sink(), explanations());
        answers.answer(stream, outputWork());
        noteInput(stream.input(), stream.warnings());
        return answers.counts();
    }

    Counts report()
    {
        using Topic = Question::Topic;
        const Question& question = m_request.question;
        std::shared_ptr<const Input> input = readInput(m_request.sources, m_request.reading, m_work);
        noteInput(*input, input->warnings());
        const bool isAudit = question.topic == Topic::Parameters || question.topic == Topic::ParameterValues;
        if (isAudit && question.rows == RowQuery() && !m_request.stats) {
            return auditWithoutRows(*input, question.topic == Topic::ParameterValues);
        }
        if (m_request.compared) {
            input = sideBySide(input, readCompared());
        }
        const std::shared_ptr<const Result> result = cleanList(input, m_policy, m_work);
        const Answer given = answer(question, result, m_work);
        write(given.table);
        warn(given.warnings);
        if (question.topic == Topic::UniqueLinks) {
            explainUnusableRows(*result, {.namesFiles = input->hasSeveralFiles(), .nameRemedy = flagsFor},
                                explanations());
        } else {
            warn(adviceOn(result->counts));
        }
        warnOfLostCounts(result);
        return result->counts;
    }

    Counts auditWithoutRows(const Input& input, bool byValue)
    {
        AuditRequest wanted;
        wanted.byValue = byValue;
        const std::shared_ptr<const Audit> audit = auditParameters(input, *m_policy, wanted, m_work);
        write(auditTable(audit, byValue));
        warn(adviceOn(audit->counts));
        return audit->counts;
    }

    std::shared_ptr<const Input> readCompared()
    {
        try {
            std::shared_ptr<const Input> input = readInput({*m_request.compared}, m_request.comparedReading, m_work);
            std::vector<Diagnostic> warnings = input->warnings();
            std::ranges::transform(warnings, warnings.begin(), aboutComparedFile);
            noteInput(*input, warnings);
            return input;
        } catch (const Failure& failure) {
            throw Failure(failure.kind(), aboutComparedFile(failure.diagnostic()));
        }
    }

    /// A sheet of clicks that lacks those of the repeats looks as right as a whole one.
    void warnOfLostCounts(const std::shared_ptr<const Result>& result)
    {
        const Question& question = m_request.question;
        const bool dropsRepeats = question.topic == Question::Topic::Merged ||
                                  (question.topic == Question::Topic::Rows && question.rows.leavesOutRepeats());
        if (!dropsRepeats || result->counts.repeats == 0) {
            return;
        }
        QStringList lost = countingColumns(*result, m_work);
        for (const QString& label : question.merge.sums + question.merge.means) {
            lost.removeAll(result->columns.labelOf(result->columns.require(label)));
        }
        if (!lost.isEmpty()) {
            warn({{"counts-not-summed",
                   Wording::tr("The repeats' numbers are not added up in: %1. --merge with --sum COLUMN does that.")
                       .arg(printable(lost.join(", "_L1)))}});
        }
    }

    void write(const Table& table) { warn(writeTable(table, m_request.csv, m_output, outputWork())); }

    const Work& outputWork()
    {
        // Progress would get between the lines of output.
        if (m_writesToTerminal) {
            m_terminal.hideProgress();
        }
        return m_work;
    }

    Sink explanations()
    {
        return [this](std::string_view text) { m_terminal.write(m_request.quiet ? std::string_view() : text); };
    }

    void warn(const std::vector<Diagnostic>& warnings)
    {
        if (!m_request.quiet) {
            std::ranges::transform(warnings, std::back_inserter(m_remarks), inWords);
        }
    }

    void noteInput(const Input& input, const std::vector<Diagnostic>& warnings)
    {
        warn(warnings);
        for (const auto& part : input.parts) {
            if (m_request.stats && (part->shape != Shape::Lines || part->encoding != "UTF-8"_L1)) {
                m_remarks.append(Wording::tr("%1: read as %2").arg(printable(part->name), part->description()));
            }
        }
    }

    void noteRuleFiles()
    {
        for (const RuleFile& file : m_policy->ruleFiles()) {
            if (m_request.stats) {
                m_remarks.append(file.summary());
                for (const QString& skipped : file.skipped) {
                    m_remarks.append(Wording::tr("  skipped %1").arg(skipped));
                }
            } else if (!file.skipped.isEmpty()) {
                warn({{"skipped-rules", Wording::tr("%1; --stats lists them").arg(file.summary())}});
            }
        }
    }

    const Request& m_request;
    bool m_writesToTerminal;
    Terminal m_terminal;
    std::shared_ptr<const Policy> m_policy;
    OutputFile m_output;
    Work m_work;
    QStringList m_remarks;
};

} // namespace

int runCommand(const Request& request)
{
    if (!request.reply.isEmpty()) {
        OutputFile output(request.outputPath);
        output.write(viewOf(request.reply.toUtf8()));
        output.commit();
        return 0;
    }
    if (request.isRewriting()) {
        return runRewriting(request);
    }
    const Counts counts = Command(request).run();
    if (counts.unusable == 0) {
        return 0;
    }
    return counts.unusable == counts.rows ? 1 : 2;
}

} // namespace linkrinse::cli
