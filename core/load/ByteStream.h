#pragma once

#include "core/base/Work.h"
#include "core/load/Bytes.h"

#include <functional>

namespace linkrinse {

class ByteStream {
public:
    ByteStream() = default;
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    /// Waits for at least one byte and returns what is there; 0 at the end. Throws a Failure.
    virtual std::size_t read(char* buffer, std::size_t size) = 0;

    /// Appends one read of at most `size` bytes, and returns whether there were any.
    bool readSome(ByteBuffer& out, std::size_t size);
    /// Appends all that is left, within the limit on a list's size.
    void readRest(ByteBuffer& out, const Work& work);
};

class MemoryStream : public ByteStream {
public:
    explicit MemoryStream(std::string_view bytes) : m_bytes(bytes) {}
    std::size_t read(char* buffer, std::size_t size) override;

private:
    std::string_view m_bytes;
};

/// All that `open` gives, which it may call twice: a large stream is measured before it is kept, so
/// that one past the limit is refused without filling memory first.
Bytes readMeasured(const std::function<ByteStream&()>& open, const Work& work);

} // namespace linkrinse
