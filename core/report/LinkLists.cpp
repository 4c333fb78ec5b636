#include "core/report/LinkLists.h"

#include "core/base/Pipeline.h"
#include "core/base/Wording.h"
#include "core/report/Explainer.h"
#include "core/text/Unicode.h"

namespace linkrinse {

std::uint64_t writeLinks(const RowList& rows, Repeats repeats, const Sink& sink, const Work& work)
{
    struct Slot {
        ByteBuffer text;
        std::uint64_t links = 0;
    };
    std::uint64_t links = 0;
    forEachRangeInOrder<Slot>(
        rows.size(), work,
        [&](Slot& slot, std::size_t begin, std::size_t end) {
            slot.text.clear();
            for (std::size_t position = begin; position < end; ++position) {
                const Row& row = rows.result->rows[rows[position]];
                if (row.problem == Problem::None && (!row.repeat || repeats == Repeats::Include)) {
                    slot.text.append(row.cleaned());
                    slot.text.append('\n');
                    ++slot.links;
                }
            }
        },
        [&](Slot& slot) {
            sink(slot.text.view());
            links += std::exchange(slot.links, 0);
        });
    return links;
}

void writeProblems(const Result& result, const Sink& sink, const Work& work)
{
    struct Slot {
        explicit Slot(const Result& result) : explainer(result) {}
        Explainer explainer;
        ByteBuffer text;
    };
    forEachRangeInOrder<Slot>(
        result.counts.unusable == 0 ? 0 : result.rows.size(), work,
        [&result](Slot& slot, std::size_t begin, std::size_t end) {
            slot.text.clear();
            for (auto index = static_cast<RowIndex>(begin); index < end; ++index) {
                if (const Row& row = result.rows[index]; row.problem != Problem::None) {
                    appendProblemLine(slot.text, result.partOf(index), result.input->hasSeveralFiles(), row.line,
                                      slot.explainer.notes(index), row.original());
                }
            }
        },
        [&sink](Slot& slot) { sink(slot.text.view()); }, result);
}

void appendProblemLine(ByteBuffer& out, const Part& part, bool namesFile, std::uint64_t line, std::string_view reason,
                       std::string_view text)
{
    constexpr std::size_t kMostEchoed = 200;
    static const std::string lineWord = Wording::tr("line").toStdString();
    static const std::string rowWord = Wording::tr("row").toStdString();
    if (namesFile) {
        appendPrintable(out, viewOf(part.name.toUtf8()));
        out.append(", ");
    }
    out.append(part.holdsRecords() ? rowWord : lineWord);
    out.append(' ');
    appendNumber(out, line);
    out.append(": ");
    out.append(reason);
    if (!text.empty()) {
        out.append(": ");
        appendPrintable(out, text, kMostEchoed);
    }
    out.append('\n');
}

} // namespace linkrinse
