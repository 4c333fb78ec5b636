#include "core/analysis/TableOrder.h"

#include "core/base/Arena.h"
#include "core/list/Sorting.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <bit>
#include <span>

namespace linkrinse {
namespace {

/// Whole numbers in the order of the doubles.
std::uint64_t keyOf(const Number& number)
{
    constexpr std::uint64_t kSign = std::uint64_t{1} << 63U;
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(number.asFraction().approximate()));
    return (bits & kSign) != 0 ? ~bits : bits | kSign;
}

} // namespace

LargeVector<std::uint32_t> orderOf(const Table& table, std::size_t column, bool descending, const Work& work)
{
    struct Key {
        const char* text;
        /// The text's size, or else the number's key, or 0 for a blank.
        std::uint64_t number;
    };
    LargeVector<Key> keys(table.size);
    Arena texts;
    const auto process = [&](ByteBuffer& chunk, TableReader& reader, std::size_t begin, std::size_t end) {
        chunk.clear();
        for (std::size_t row = begin; row < end; ++row) {
            const Value& value = reader.row(row)[column];
            const std::optional<Number> number = value.number();
            const std::string_view text = number ? std::string_view() : trimPadding(value.text);
            keys[row] = {text.empty() ? nullptr : "", number ? keyOf(*number) : text.size()};
            copyLowered(text, chunk.extend(text.size()));
        }
        const char* kept = texts.keep(chunk.view()).data();
        for (Key& key : std::span(keys).subspan(begin, end - begin)) {
            key.text = key.text != nullptr ? std::exchange(kept, kept + key.number) : nullptr;
        }
    };
    forEachRowRange<ByteBuffer>(table, 0, table.size, work, process, [](const ByteBuffer&) {});

    LargeVector<std::uint32_t> order;
    LargeVector<std::uint32_t> byText;
    LargeVector<std::uint32_t> blank;
    for (std::uint32_t row = 0; row < table.size; ++row) {
        LargeVector<std::uint32_t>& notText = keys[row].number != 0 ? order : blank;
        (keys[row].text != nullptr ? byText : notText).push_back(row);
    }
    sortByNumber(order, [&keys](std::uint32_t row) { return keys[row].number; }, descending, work);
    sortByText(
        byText, [&keys](std::uint32_t row) { return std::string_view(keys[row].text, keys[row].number); }, descending,
        work);
    order.append_range(byText);
    order.append_range(blank);
    return order;
}

Table someRowsOf(const Table& table, const std::shared_ptr<const LargeVector<std::uint32_t>>& positions)
{
    Table some = table;
    some.size = positions->size();
    some.newRowMaker = [positions, newRowMaker = table.newRowMaker] {
        return [positions, make = newRowMaker()](std::size_t row, Values& values) { make((*positions)[row], values); };
    };
    return some;
}

} // namespace linkrinse
