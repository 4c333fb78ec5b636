#pragma once

#include "core/base/Work.h"

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace linkrinse::ui {

/// Runs one job off the GUI thread, with at most one more waiting. A new job stops the old one
/// without waiting for it, and whatever the old one still posts is dropped.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Has the function called on the GUI thread, unless the job is stale by then.
    using Post = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const Work&, const Post&)>;

    explicit JobRunner(QObject* owner);
    ~JobRunner() override;

    void start(Job job);
    void cancel() { start(nullptr); }
    /// Blocks until no job runs or waits, and delivers what they posted.
    void finish();

    /// While it is held no job starts, so that tests can make requests wait.
    void setHeld(bool held);

    /// Whether nothing runs, waits or has yet to be delivered.
    bool isIdle();
    const Progress& progress() const { return m_progress; }

Q_SIGNALS:
    void failed(const linkrinse::Diagnostic& diagnostic);

protected:
    void customEvent(QEvent* event) override;

private:
    struct Posted {
        std::uint64_t generation;
        std::function<void()> call;
    };

    void serve();
    void run(const Job& job, const std::stop_token& stop, std::uint64_t generation);

    Progress m_progress;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Job m_waiting;
    std::stop_source m_stop;
    std::uint64_t m_generation = 0;
    bool m_running = false;
    bool m_held = false;
    bool m_closing = false;
    std::vector<Posted> m_posted;
    std::thread m_thread;
};

} // namespace linkrinse::ui
