#pragma once

#include "core/base/Failure.h"
#include "core/base/Limits.h"

#include <atomic>
#include <stop_token>

namespace linkrinse {

/// How far the current stage has come. Written by workers, read by whoever shows it.
struct Progress {
    std::atomic<std::uint64_t> done{0};
    std::atomic<std::uint64_t> total{0};
};

/// How a job runs. Only the limits can change its result.
struct Work {
    std::stop_token stop;
    Progress* progress = nullptr;
    unsigned threads = 0; ///< 0 means one a core.
    /// Small enough that a chunk and its output stay in one core's cache.
    std::size_t chunkBytes = kMebibyte / 4;
    Limits limits;

    void checkStop() const
    {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(std::uint64_t done, std::uint64_t total) const
    {
        if (progress != nullptr) {
            progress->total.store(total, std::memory_order_relaxed);
            progress->done.store(done, std::memory_order_relaxed);
        }
    }

    /// The number of rows that make about one chunk of text.
    std::size_t chunkRows() const { return 1 + chunkBytes / 128; }
};

} // namespace linkrinse
