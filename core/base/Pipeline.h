#pragma once

#include "core/base/Work.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

namespace linkrinse {

namespace detail {
struct Stages {
    std::function<bool(std::size_t)> fetch;
    std::function<void(std::size_t)> process;
    std::function<void(std::size_t)> commit;
};
std::size_t slotCount(const Work& work);
void runStages(const Work& work, const Stages& stages);
} // namespace detail

/// Runs tasks on all cores and commits them in the order they were fetched, so that results never
/// depend on the number of threads. A task lives in a Slot, built from `slotArguments` and reused.
/// `fetch` and `commit` each run on one thread at a time; `fetch` returns false at the end.
/// The first exception stops the run and is rethrown.
template <class Slot, class Fetch, class Process, class Commit, class... Arguments>
void runPipeline(const Work& work, Fetch fetch, Process process, Commit commit, const Arguments&... slotArguments)
{
    std::vector<std::unique_ptr<Slot>> pool(detail::slotCount(work));
    const auto fetchInto = [&](std::size_t slot) {
        if (!pool[slot]) {
            pool[slot] = std::make_unique<Slot>(slotArguments...);
        }
        return fetch(*pool[slot]);
    };
    detail::runStages(work, {fetchInto, [&](std::size_t slot) { process(*pool[slot]); },
                             [&](std::size_t slot) { commit(*pool[slot]); }});
}

/// A pipeline over the tasks 0 to count - 1, which reports progress.
template <class Slot, class Process, class Commit, class... Arguments>
void forEachInOrder(std::size_t count, const Work& work, Process process, Commit commit,
                    const Arguments&... slotArguments)
{
    struct Task {
        explicit Task(const Arguments&... arguments) : slot(arguments...) {}
        Slot slot;
        std::size_t index = 0;
    };
    std::size_t next = 0;
    work.report(0, count);
    runPipeline<Task>(
        work,
        [&](Task& task) {
            task.index = next++;
            return task.index < count;
        },
        [&](Task& task) { process(task.slot, task.index); },
        [&](Task& task) {
            commit(task.slot, task.index);
            work.report(task.index + 1, count);
        },
        slotArguments...);
}

/// The same over the items 0 to count - 1, handed to `process` as ranges.
template <class Slot, class Process, class Commit, class... Arguments>
void forEachRangeInOrder(std::size_t count, const Work& work, Process process, Commit commit,
                         const Arguments&... slotArguments)
{
    const std::size_t step = work.chunkRows();
    forEachInOrder<Slot>(
        (count + step - 1) / step, work,
        [&](Slot& slot, std::size_t index) { process(slot, index * step, std::min(count, (index + 1) * step)); },
        [&](Slot& slot, std::size_t) { commit(slot); }, slotArguments...);
}

/// For tasks that need neither scratch space nor order.
template <class Process>
void forEachInParallel(std::size_t count, const Work& work, Process process)
{
    forEachInOrder<char>(count, work, [&](char, std::size_t index) { process(index); }, [](char, std::size_t) {});
}

} // namespace linkrinse
