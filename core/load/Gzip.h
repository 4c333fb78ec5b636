#pragma once

#include "core/base/Files.h"
#include "core/load/ByteStream.h"

namespace linkrinse {

inline bool isGzip(std::string_view head)
{
    return head.starts_with("\x1F\x8B");
}

/// The content of gzip data that starts with `head` and goes on in `rest`. A wrong checksum is
/// refused when the end is reached.
std::unique_ptr<ByteStream> gunzip(ByteBuffer head, ByteStream& rest);

void gzip(std::string_view bytes, const Sink& sink, const Work& work);

} // namespace linkrinse
