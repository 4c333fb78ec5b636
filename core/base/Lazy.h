#pragma once

#include "core/base/Work.h"

#include <QScopeGuard>

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace linkrinse {

/// A value that is made once, by whichever job needs it first. Others wait for that job, and take
/// over if it is stopped or fails.
template <class Value>
class Lazy {
public:
    Lazy() = default;
    explicit Lazy(std::shared_ptr<const Value> value) : m_value(std::move(value)) {}

    template <class Make>
    std::shared_ptr<const Value> get(const Work& work, Make make) const
    {
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait(lock, work.stop, [this] { return !m_isBeingMade; })) {
            throw Cancelled();
        }
        if (m_value) {
            return m_value;
        }
        m_isBeingMade = true;
        lock.unlock();
        std::shared_ptr<const Value> made;
        const auto handOver = qScopeGuard([&] {
            lock.lock();
            m_value = made;
            m_isBeingMade = false;
            m_changed.notify_all();
        });
        return made = make();
    }

    /// Null until it has been made. It never waits for that.
    std::shared_ptr<const Value> peek() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_value;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_changed;
    mutable bool m_isBeingMade = false;
    mutable std::shared_ptr<const Value> m_value;
};

/// Frees something large on another thread when its last owner lets go. Giving gigabytes back to
/// the system takes longer than a frame.
template <class Value>
std::shared_ptr<const Value> freedInBackground(std::shared_ptr<const Value> object, std::size_t items)
{
    constexpr std::size_t kMany = 200'000;
    if (items < kMany) {
        return object;
    }
    const Value* pointer = object.get();
    return {pointer,
            [owner = std::move(object)](const Value*) mutable { std::thread([last = std::move(owner)] {}).detach(); }};
}

} // namespace linkrinse
