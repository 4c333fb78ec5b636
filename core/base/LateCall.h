#pragma once

#include "core/base/Failure.h"

#include <QLibrary>

// libarchive and libpsl bring seven more libraries, and loading them all is a quarter of the time
// that one link takes. Few runs need them, so on Linux they are loaded when first called.
// The ABI numbers are those of every libarchive 3 and of libpsl 0.21.
#ifdef Q_OS_LINUX
#define LATE_CALL(library, abi, function)                                                                              \
    ([] {                                                                                                              \
        static const QFunctionPointer address = linkrinse::resolveLate(library, abi, #function);                       \
        return reinterpret_cast<decltype(&(function))>(address);                                                       \
    }())
#else
#define LATE_CALL(library, abi, function) function
#endif

#define LIBARCHIVE(function) LATE_CALL("archive", 13, function)
#define LIBPSL(function) LATE_CALL("psl", 5, function)

namespace linkrinse {

inline QFunctionPointer resolveLate(const char* library, int abi, const char* function)
{
    const QFunctionPointer address = QLibrary::resolve(QLatin1StringView(library), abi, function);
    if (address == nullptr) {
        throw Failure(Failure::Kind::Io,
                      Wording::tr("This needs lib%1, which is not installed.").arg(QLatin1StringView(library)));
    }
    return address;
}

} // namespace linkrinse
