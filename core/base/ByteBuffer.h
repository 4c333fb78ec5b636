#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

namespace linkrinse {

/// A growing run of bytes. Unlike std::string it leaves new room untouched, grows large blocks
/// without copying, and keeps its address when moved.
class ByteBuffer {
public:
    ByteBuffer() = default;
    explicit ByteBuffer(std::string_view text) { append(text); }
    ByteBuffer(const ByteBuffer&) = delete;
    ByteBuffer& operator=(const ByteBuffer&) = delete;
    ByteBuffer(ByteBuffer&& other) noexcept { swap(other); }
    ByteBuffer& operator=(ByteBuffer&& other) noexcept
    {
        swap(other);
        return *this;
    }
    ~ByteBuffer();

    char* data() { return m_data; }
    std::size_t size() const { return m_size; }
    std::size_t spare() const { return m_capacity - m_size; }
    bool empty() const { return m_size == 0; }
    std::string_view view() const { return {m_data, m_size}; }

    void clear() { m_size = 0; }
    void truncate(std::size_t size) { m_size = size; }
    void reserve(std::size_t capacity);

    /// Adds `count` bytes for the caller to fill.
    char* extend(std::size_t count)
    {
        if (count > spare()) {
            grow(count);
        }
        return m_data + std::exchange(m_size, m_size + count);
    }

    void append(char byte) { *extend(1) = byte; }
    void append(std::string_view text)
    {
        if (!text.empty()) {
            std::memcpy(extend(text.size()), text.data(), text.size());
        }
    }

    std::string_view assign(std::string_view text)
    {
        clear();
        append(text);
        return view();
    }

private:
    void grow(std::size_t count);
    void swap(ByteBuffer& other) noexcept
    {
        std::swap(m_data, other.m_data);
        std::swap(m_size, other.m_size);
        std::swap(m_capacity, other.m_capacity);
    }

    char* m_data = nullptr;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
};

inline void appendNumber(ByteBuffer& out, std::uint64_t value, int radix = 10)
{
    constexpr std::size_t kMostDigits = 20;
    char* digits = out.extend(kMostDigits);
    out.truncate(static_cast<std::size_t>(std::to_chars(digits, digits + kMostDigits, value, radix).ptr - out.data()));
}

} // namespace linkrinse
