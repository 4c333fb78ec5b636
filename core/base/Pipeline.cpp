#include "core/base/Pipeline.h"

#include <QThread>

#include <condition_variable>
#include <mutex>
#include <numeric>
#include <optional>
#include <ranges>
#include <system_error>
#include <thread>

namespace linkrinse::detail {
namespace {

unsigned threadCount(const Work& work)
{
    // Ordered commits bound the gain from more threads, while each one costs memory.
    constexpr int kMostThreads = 16;
    return work.threads != 0 ? work.threads
                             : static_cast<unsigned>(std::clamp(QThread::idealThreadCount(), 1, kMostThreads));
}

class Scheduler {
public:
    Scheduler(const Work& work, const Stages& stages)
        : m_work(work), m_stages(stages), m_free(slotCount(work)), m_finished(m_free.size())
    {
        std::ranges::iota(std::views::reverse(m_free), std::size_t{0});
    }

    void run()
    {
        serve();
        for (std::thread& helper : m_helpers) {
            helper.join();
        }
        if (m_error) {
            std::rethrow_exception(m_error);
        }
    }

private:
    struct Task {
        std::size_t slot;
        std::size_t sequence;
    };

    void serve()
    {
        try {
            while (const std::optional<Task> task = fetch()) {
                m_stages.process(task->slot);
                finish(*task);
            }
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            if (!m_error) {
                m_error = std::current_exception();
            }
            m_slotFreed.notify_all();
        }
    }

    std::optional<Task> fetch()
    {
        const std::scoped_lock fetching(m_fetchMutex);
        std::unique_lock lock(m_mutex);
        m_slotFreed.wait(lock, [this] { return m_exhausted || m_error || !m_free.empty(); });
        if (m_exhausted || m_error) {
            return std::nullopt;
        }
        const std::size_t slot = m_free.back();
        m_free.pop_back();
        lock.unlock();

        m_work.checkStop();
        m_exhausted = !m_stages.fetch(slot);
        if (m_exhausted) {
            return std::nullopt;
        }
        // A job of one task, such as a single link, never pays for a thread.
        if (m_fetched == 1) {
            startHelpers();
        }
        return Task{slot, m_fetched++};
    }

    void startHelpers()
    {
        try {
            while (m_helpers.size() + 1 < threadCount(m_work)) {
                m_helpers.emplace_back([this] { serve(); });
            }
        } catch (const std::system_error&) {
            // The system has no more threads to give; those that run do all the work.
        }
    }

    /// Whoever finishes the next task in order commits it, and all that wait behind it.
    void finish(const Task& task)
    {
        std::unique_lock lock(m_mutex);
        m_finished[task.sequence % m_finished.size()] = task.slot;
        while (!m_error) {
            const std::optional<std::size_t> slot =
                std::exchange(m_finished[m_committed % m_finished.size()], std::nullopt);
            if (!slot) {
                return;
            }
            lock.unlock();
            m_stages.commit(*slot);
            lock.lock();
            ++m_committed;
            m_free.push_back(*slot);
            m_slotFreed.notify_one();
        }
    }

    const Work& m_work;
    const Stages& m_stages;
    std::vector<std::thread> m_helpers;

    std::mutex m_fetchMutex;
    std::size_t m_fetched = 0;
    bool m_exhausted = false;

    std::mutex m_mutex;
    std::condition_variable m_slotFreed;
    std::vector<std::size_t> m_free;
    std::vector<std::optional<std::size_t>> m_finished;
    std::size_t m_committed = 0;
    std::exception_ptr m_error;
};

} // namespace

std::size_t slotCount(const Work& work)
{
    return std::size_t{threadCount(work)} + 6;
}

void runStages(const Work& work, const Stages& stages)
{
    Scheduler(work, stages).run();
}

} // namespace linkrinse::detail
