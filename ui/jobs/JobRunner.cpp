#include "ui/jobs/JobRunner.h"

#include <QEvent>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace linkrinse::ui {

JobRunner::JobRunner(QObject* owner) : QObject(owner) {}

JobRunner::~JobRunner()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
        m_stop.request_stop();
    }
    m_changed.notify_all();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

void JobRunner::start(Job job)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stop.request_stop();
        m_stop = {};
        ++m_generation;
        std::swap(m_waiting, job);
    }
    m_changed.notify_all();
    if (!m_thread.joinable()) {
        m_thread = std::thread([this] { serve(); });
    }
}

void JobRunner::finish()
{
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return !m_running && !m_waiting; });
    }
    customEvent(nullptr);
}

void JobRunner::setHeld(bool held)
{
    const std::scoped_lock lock(m_mutex);
    m_held = held;
    m_changed.notify_all();
}

bool JobRunner::isIdle()
{
    const std::scoped_lock lock(m_mutex);
    return !m_running && !m_waiting && m_posted.empty();
}

void JobRunner::serve()
{
#ifdef Q_OS_LINUX
    // Jobs use every core, and painting must not queue behind them. Here priority belongs to the
    // thread, and the threads it starts inherit it.
    constexpr int kPoliteness = 10;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kPoliteness);
#endif
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_closing || (m_waiting && !m_held); });
        if (m_closing) {
            return;
        }
        {
            const Job job = std::exchange(m_waiting, nullptr);
            const std::stop_token stop = m_stop.get_token();
            const std::uint64_t generation = m_generation;
            m_running = true;
            lock.unlock();
            run(job, stop, generation);
        }
        lock.lock();
        m_running = false;
        m_changed.notify_all();
    }
}

void JobRunner::run(const Job& job, const std::stop_token& stop, std::uint64_t generation)
{
    const Post post = [this, generation](std::function<void()> call) {
        const std::scoped_lock lock(m_mutex);
        m_posted.push_back({generation, std::move(call)});
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    };
    const auto fail = [&](const Failure& failure) {
        post([this, diagnostic = failure.diagnostic()] { Q_EMIT failed(diagnostic); });
    };
    Work work;
    work.stop = stop;
    work.progress = &m_progress;
    work.report(0, 0);
    try {
        job(work, post);
    } catch (const Cancelled&) {
        // Whoever stopped it knows.
    } catch (const Failure& failure) {
        fail(failure);
    } catch (const std::bad_alloc&) {
        fail(outOfMemory());
    }
}

void JobRunner::customEvent(QEvent* /*event*/)
{
    std::vector<Posted> posted;
    {
        const std::scoped_lock lock(m_mutex);
        posted.swap(m_posted);
    }
    for (const Posted& item : posted) {
        // Only this thread changes the generation, and any of these calls may.
        if (item.generation == m_generation) {
            item.call();
        }
    }
}

} // namespace linkrinse::ui
