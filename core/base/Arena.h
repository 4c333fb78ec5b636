#pragma once

#include "core/base/ByteBuffer.h"

#include <mutex>
#include <vector>

namespace linkrinse {

/// Keeps text at a fixed address, in a few large buffers, until it is destroyed. Thread-safe.
class Arena {
public:
    std::string_view keep(std::string_view text);

private:
    char* allocate(std::size_t size);

    std::mutex m_mutex;
    std::vector<ByteBuffer> m_buffers;
    std::size_t m_total = 0;
};

} // namespace linkrinse
