#pragma once

#include "core/base/Arena.h"
#include "core/list/RepeatFinder.h"

namespace linkrinse {

/// The comparison keys of one chunk's links, each with a line end behind it.
class KeyBatch {
public:
    void clear()
    {
        m_text.clear();
        m_starts.clear();
        m_hashes.clear();
    }
    void add(std::string_view key);

    std::size_t size() const { return m_hashes.size(); }
    /// With its line end.
    std::string_view line(std::size_t index) const
    {
        return m_text.view().substr(m_starts[index],
                                    (index + 1 < size() ? m_starts[index + 1] : m_text.size()) - m_starts[index]);
    }
    std::uint32_t hash(std::size_t index) const { return m_hashes[index]; }

private:
    ByteBuffer m_text;
    std::vector<std::size_t> m_starts;
    std::vector<std::uint32_t> m_hashes;
};

/// Finds repeats in a stream that is not kept. It holds each distinct key once, and no rows.
class SeenLinks {
public:
    explicit SeenLinks(std::size_t expectedLinks) : m_finder(expectedLinks, Keys{this})
    {
        m_lines.reserve(expectedLinks);
    }

    /// Takes the next keys and returns the lines of those that are new.
    std::string_view add(const KeyBatch& batch);
    /// For each key of the last batch, whether it was new.
    const std::vector<char>& wasNew() const { return m_isNew; }
    std::uint64_t repeats() const { return m_repeats; }

private:
    struct Keys {
        const SeenLinks* seen;
        std::string_view at(std::uint32_t link) const { return seen->m_lines[link]; }
        void prepare(std::uint32_t link) const { prefetch(&seen->m_lines[link], 0); }
    };

    // Ordinary pages: these fill slowly, and on virtual machines a fresh large page is far dearer.
    Arena m_text{3 * kMebibyte};
    std::vector<std::string_view> m_lines;
    RepeatFinder<Keys> m_finder;
    std::vector<RepeatFinder<Keys>::Entry> m_entries;
    std::vector<char> m_isNew;
    std::uint64_t m_repeats = 0;
};

} // namespace linkrinse
