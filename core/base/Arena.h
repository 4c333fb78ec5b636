#pragma once

#include "core/base/ByteBuffer.h"
#include "core/base/Limits.h"

#include <mutex>
#include <vector>

namespace linkrinse {

/// Keeps text at a fixed address, in a few large buffers, until it is destroyed. Thread-safe.
class Arena {
public:
    explicit Arena(std::size_t largestBuffer = 64 * kMebibyte) : m_largestBuffer(largestBuffer) {}

    std::string_view keep(std::string_view text);

    char* allocate(std::size_t size);

private:
    std::size_t m_largestBuffer;
    std::mutex m_mutex;
    std::vector<ByteBuffer> m_buffers;
    std::size_t m_total = 0;
};

} // namespace linkrinse
