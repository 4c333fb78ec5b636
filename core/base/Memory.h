#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

namespace linkrinse {

/// Asks the system to back a large block with large pages. Faulting in small ones costs about as
/// much as cleaning the links they hold.
void preferHugePages(void* block, std::size_t size);

/// Starts to bring the two ends of something small into the cache.
inline void prefetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t size)
{
#ifdef __GNUC__
    __builtin_prefetch(start);
    __builtin_prefetch(static_cast<const char*>(start) + size);
#endif
}

inline void prefetch(std::string_view text)
{
    prefetch(text.data(), text.size());
}

template <class T>
struct HugePageAllocator {
    using value_type = T;

    HugePageAllocator() = default;
    template <class U>
    HugePageAllocator(const HugePageAllocator<U>& /*other*/)
    {
    }

    T* allocate(std::size_t count)
    {
        T* block = std::allocator<T>().allocate(count);
        preferHugePages(static_cast<void*>(block), count * sizeof(T)); // NOLINT(bugprone-sizeof-expression)
        return block;
    }
    void deallocate(T* block, std::size_t count) { std::allocator<T>().deallocate(block, count); }
    bool operator==(const HugePageAllocator&) const = default;
};

/// For vectors that have an element a row.
template <class T>
using LargeVector = std::vector<T, HugePageAllocator<T>>;

} // namespace linkrinse
