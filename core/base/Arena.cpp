#include "core/base/Arena.h"

#include <algorithm>

namespace linkrinse {

std::string_view Arena::keep(std::string_view text)
{
    if (text.empty()) {
        return {};
    }
    char* kept = allocate(text.size());
    std::memcpy(kept, text.data(), text.size());
    return {kept, text.size()};
}

char* Arena::allocate(std::size_t size)
{
    const std::scoped_lock lock(m_mutex);
    if (m_buffers.empty() || m_buffers.back().spare() < size) {
        m_buffers.emplace_back().reserve(std::max(size, std::clamp<std::size_t>(16 * m_total, 4096, m_largestBuffer)));
    }
    m_total += size;
    return m_buffers.back().extend(size);
}

} // namespace linkrinse
