#pragma once

#include "core/base/ByteBuffer.h"

#include <memory>

namespace linkrinse {

/// Bytes, and whatever keeps them alive.
struct Bytes {
    std::string_view view;
    std::shared_ptr<const void> owner;

    static Bytes owning(ByteBuffer buffer)
    {
        auto kept = std::make_shared<const ByteBuffer>(std::move(buffer));
        return {kept->view(), kept};
    }
};

} // namespace linkrinse
