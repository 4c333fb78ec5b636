#include "core/stream/SeenLinks.h"

#include "core/base/Hash.h"

namespace linkrinse {

void KeyBatch::add(std::string_view key)
{
    m_starts.push_back(m_text.size());
    m_hashes.push_back(static_cast<std::uint32_t>(hashOf(key)));
    m_text.append(key);
    m_text.append('\n');
}

std::string_view SeenLinks::add(const KeyBatch& batch)
{
    const std::size_t first = m_lines.size();
    std::size_t newBytes = 0;
    m_entries.clear();
    for (std::size_t index = 0; index < batch.size(); ++index) {
        m_entries.push_back({batch.hash(index), static_cast<std::uint32_t>(first + index)});
        newBytes += m_lines.emplace_back(batch.line(index)).size();
    }
    m_isNew.assign(batch.size(), 1);
    m_finder.add(m_entries, [&](std::uint32_t link, std::uint32_t) {
        m_isNew[link - first] = 0;
        newBytes -= m_lines[link].size();
        ++m_repeats;
    });
    // The batch is about to be reused, so the keys that may be compared again move out of it.
    char* const start = m_text.allocate(newBytes);
    char* next = start;
    for (std::size_t index = 0; index < batch.size(); ++index) {
        if (std::string_view& line = m_lines[first + index]; m_isNew[index] != 0) {
            line = {next, line.copy(next, line.size())};
            next += line.size();
        }
    }
    return {start, newBytes};
}

} // namespace linkrinse
