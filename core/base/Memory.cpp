#include "core/base/Memory.h"

#include "core/base/Limits.h"

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace linkrinse {

void preferHugePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size)
{
#ifdef __linux__
    if (size >= 4 * kMebibyte) {
        const std::size_t intoPage =
            reinterpret_cast<std::uintptr_t>(block) % static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
        madvise(static_cast<char*>(block) - intoPage, size + intoPage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace linkrinse
