#include "core/list/SwitchEffect.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"

namespace linkrinse {

std::uint64_t countAffectedRows(const Result& result, const Switch& option, const Work& work)
{
    struct Slot {
        explicit Slot(const Policy& policy) : cleaner(policy) {}
        Cleaner cleaner;
        std::uint64_t affected = 0;
    };
    Settings flipped = result.policy->settings();
    flipped.*option.member = !(flipped.*option.member);
    const Policy policy(flipped, result.policy->ruleFiles());
    std::uint64_t affected = 0;
    forEachRangeInOrder<Slot>(
        result.rows.size(), work,
        [&result](Slot& slot, std::size_t begin, std::size_t end) {
            for (auto row = static_cast<RowIndex>(begin); row < end; ++row) {
                slot.affected +=
                    slot.cleaner.clean(result.candidateAt(row)).cleaned != result.rows[row].cleaned() ? 1U : 0U;
            }
        },
        [&affected](Slot& slot) { affected += std::exchange(slot.affected, 0); }, policy);
    return affected;
}

} // namespace linkrinse
