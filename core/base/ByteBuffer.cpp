#include "core/base/ByteBuffer.h"

#include "core/base/Limits.h"
#include "core/base/Memory.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace linkrinse {

ByteBuffer::~ByteBuffer()
{
    std::free(m_data);
}

void ByteBuffer::reserve(std::size_t capacity)
{
    if (capacity <= m_capacity) {
        return;
    }
    void* grown = std::realloc(m_data, capacity);
    if (grown == nullptr) {
        throw std::bad_alloc();
    }
    m_data = static_cast<char*>(grown);
    m_capacity = capacity;
    preferHugePages(m_data, m_capacity);
}

void ByteBuffer::grow(std::size_t count)
{
    // Doubling gigabytes would run out of address space long before memory.
    const std::size_t step = std::clamp<std::size_t>(m_capacity, 256, 256 * kMebibyte);
    reserve(std::max(m_size + count, m_capacity + step));
}

} // namespace linkrinse
