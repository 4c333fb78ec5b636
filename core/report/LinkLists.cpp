#include "core/report/LinkLists.h"

#include "core/base/Pipeline.h"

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

} // namespace linkrinse
