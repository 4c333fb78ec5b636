#include "core/list/Sorting.h"

#include "core/base/ByteBuffer.h"
#include "core/base/Pipeline.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace linkrinse {
namespace {

// Links share long beginnings, which a comparison sort would read again at every step. Here each
// item carries the next seven bytes of its text as a number, and only ties look further.
constexpr std::size_t kKeyBytes = 7;
constexpr std::uint64_t kGoesOn = kKeyBytes + 1;

struct Item {
    std::uint64_t key;
    const char* text;
    std::uint32_t length;
    std::uint32_t position;
};

/// Items whose order among themselves is open. Their keys start at `depth`.
struct Range {
    std::size_t begin;
    std::size_t end;
    std::size_t depth;
};

class Sorter {
public:
    Sorter(std::size_t count, bool texts, bool descending, const Work& work)
        : m_texts(texts), m_flip(descending ? ~std::uint64_t{0} : 0), m_work(work)
    {
        m_items = {reinterpret_cast<Item*>(m_memory.extend(2 * count * sizeof(Item))), count};
        m_spare = {m_items.data() + count, count};
    }

    void setNumber(std::size_t position, std::uint64_t value)
    {
        m_items[position] = {value ^ m_flip, nullptr, 0, static_cast<std::uint32_t>(position)};
    }
    void setText(std::size_t position, std::string_view text)
    {
        m_items[position] = {0, text.data(), static_cast<std::uint32_t>(text.size()),
                             static_cast<std::uint32_t>(position)};
        loadKey(m_items[position], 0);
    }

    void sort(LargeVector<std::uint32_t>& indexes)
    {
        // Large ranges are split a step at a time, so that there is work to share out.
        const std::size_t large = std::max(m_items.size() / 32, 16 * m_work.chunkRows());
        for (std::vector<Range> open{{0, m_items.size(), 0}}; !open.empty();) {
            const std::vector<Range> round = std::exchange(open, {});
            forEachInOrder<std::vector<Range>>(
                round.size(), m_work,
                [&](std::vector<Range>& left, std::size_t index) {
                    left.clear();
                    step(round[index], left);
                    if (round[index].end - round[index].begin < large) {
                        finish(left);
                    }
                },
                [&](std::vector<Range>& left, std::size_t) { open.append_range(left); });
        }
        LargeVector<std::uint32_t> sorted(indexes.size());
        std::ranges::transform(m_items, sorted.begin(),
                               [&indexes](const Item& item) { return indexes[item.position]; });
        indexes = std::move(sorted);
    }

private:
    void loadKey(Item& item, std::size_t depth) const
    {
        const std::size_t left = item.length - depth;
        std::array<char, 8> bytes{};
        if (left >= bytes.size()) {
            std::memcpy(bytes.data(), item.text + depth, bytes.size());
        } else {
            std::copy_n(item.text + depth, left, bytes.data());
        }
        item.key =
            ((qFromBigEndian<quint64>(bytes.data()) & ~std::uint64_t{0xFF}) | std::min<std::uint64_t>(left, kGoesOn)) ^
            m_flip;
    }

    void finish(std::vector<Range>& open)
    {
        while (!open.empty()) {
            const Range range = open.back();
            open.pop_back();
            step(range, open);
        }
    }

    void step(const Range& range, std::vector<Range>& open)
    {
        constexpr std::size_t kFew = 48;
        const std::span<Item> items = m_items.subspan(range.begin, range.end - range.begin);
        std::uint64_t differing = 0;
        for (const Item& item : items) {
            differing |= item.key ^ items.front().key;
        }
        if (differing == 0) {
            goDeeper(range, open);
        } else if (items.size() > kFew) {
            distribute(range, static_cast<unsigned>(63 - std::countl_zero(differing)) & ~7U, open);
        } else {
            std::ranges::sort(items, [](const Item& left, const Item& right) {
                return std::pair(left.key, left.position) < std::pair(right.key, right.position);
            });
            for (std::size_t begin = range.begin, end = begin; begin < range.end; begin = end) {
                while (end < range.end && m_items[end].key == m_items[begin].key) {
                    ++end;
                }
                goDeeper({begin, end, range.depth}, open);
            }
        }
    }

    /// For a range whose keys are all equal.
    void goDeeper(const Range& range, std::vector<Range>& open)
    {
        if (m_texts && range.end - range.begin > 1 && ((m_items[range.begin].key ^ m_flip) & 0xFFU) == kGoesOn) {
            m_work.checkStop();
            for (std::size_t index = range.begin; index < range.end; ++index) {
                loadKey(m_items[index], range.depth + kKeyBytes);
            }
            open.push_back({range.begin, range.end, range.depth + kKeyBytes});
        }
    }

    /// A counting sort by one byte of the keys.
    void distribute(const Range& range, unsigned shift, std::vector<Range>& open)
    {
        const std::span<Item> items = m_items.subspan(range.begin, range.end - range.begin);
        std::array<std::uint32_t, 256> places{};
        for (const Item& item : items) {
            ++places[item.key >> shift & 0xFFU];
        }
        auto start = static_cast<std::uint32_t>(range.begin);
        for (std::uint32_t& place : places) {
            if (place > 1) {
                open.push_back({start, start + place, range.depth});
            }
            start += std::exchange(place, start);
        }
        for (const Item& item : items) {
            m_spare[places[item.key >> shift & 0xFFU]++] = item;
        }
        std::copy_n(m_spare.data() + range.begin, items.size(), items.data());
    }

    bool m_texts;
    std::uint64_t m_flip;
    const Work& m_work;
    ByteBuffer m_memory;
    std::span<Item> m_items;
    std::span<Item> m_spare;
};

template <class Set>
void sortWith(LargeVector<std::uint32_t>& indexes, bool texts, bool descending, const Work& work, Set set)
{
    Sorter sorter(indexes.size(), texts, descending, work);
    const auto fill = [&](char, std::size_t begin, std::size_t end) {
        for (std::size_t position = begin; position < end; ++position) {
            set(sorter, position);
        }
    };
    forEachRangeInOrder<char>(indexes.size(), work, fill, [](char) {});
    sorter.sort(indexes);
}

} // namespace

void sortByText(LargeVector<std::uint32_t>& indexes, const std::function<std::string_view(std::uint32_t)>& textOf,
                bool descending, const Work& work)
{
    sortWith(indexes, true, descending, work,
             [&](Sorter& sorter, std::size_t position) { sorter.setText(position, textOf(indexes[position])); });
}

void sortByNumber(LargeVector<std::uint32_t>& indexes, const std::function<std::uint64_t(std::uint32_t)>& numberOf,
                  bool descending, const Work& work)
{
    sortWith(indexes, false, descending, work,
             [&](Sorter& sorter, std::size_t position) { sorter.setNumber(position, numberOf(indexes[position])); });
}

} // namespace linkrinse
