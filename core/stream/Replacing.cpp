#include "core/stream/Replacing.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"
#include "core/input/RowScanner.h"
#include "core/read/InputReader.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

[[noreturn]] void refuseToLose(const QString& what, const Place& place)
{
    refuse({"would-lose", Wording::tr("It was left as it is, because replacing it would lose %1.").arg(what),
            Remedy::SaveElsewhere, place});
}

class LossFinder {
public:
    explicit LossFinder(const Policy& policy) : m_cleaner(policy) {}

    void search(const Block& block, Replacement replacement)
    {
        m_line = 0;
        for (const SourceRow& row : m_scanner.scan(block)) {
            const bool sharesLine = std::exchange(m_line, row.line) == row.line;
            const Outcome& outcome = m_cleaner.clean(candidateOf(row, *block.part));
            if (outcome.problem != Problem::None) {
                m_loss = Wording::tr("this unusable line");
            } else if (sharesLine && replacement == Replacement::LineForLine) {
                m_loss = Wording::tr("this line, which holds several links");
            } else if (outcome.notes.hasAnyOf({Note::TextLeftOut, Note::DoubtfulSpaces}) ||
                       row.origin == Origin::Prose) {
                m_loss = Wording::tr("the text beside this link");
            }
            if (!m_loss.isEmpty()) {
                return;
            }
        }
    }

    void refuseIfFound(const Part& part) const
    {
        if (!m_loss.isEmpty()) {
            refuseToLose(m_loss, part.placeOf(m_line));
        }
    }

private:
    RowScanner m_scanner;
    Cleaner m_cleaner;
    QString m_loss;
    std::uint64_t m_line = 0;
};

} // namespace

void checkReplacing(const Source& source, const ReadOptions& options, const Policy& policy, Replacement replacement,
                    const Work& work)
{
    const Place file{printable(source.name())};
    if (replacement == Replacement::Report) {
        refuseToLose(Wording::tr("the list itself"), file);
    }
    const std::shared_ptr<const Input> input = readInput({source}, options, work);
    const Part& part = *input->parts.front();
    if (part.shape == Shape::Table && part.table.columns.size() > 1) {
        refuseToLose(Wording::tr("its other columns"), file);
    }
    if (part.packings != 0 || part.shape != Shape::Lines) {
        refuseToLose(part.packings != 0 ? Wording::tr("its packing")
                                        : Wording::tr("its format (%1)").arg(part.formatLabel),
                     file);
    }
    forEachInOrder<LossFinder>(
        input->blocks.size(), work,
        [&](LossFinder& finder, std::size_t index) { finder.search(input->blocks[index], replacement); },
        [&part](const LossFinder& finder, std::size_t) { finder.refuseIfFound(part); }, policy);
}

} // namespace linkrinse
