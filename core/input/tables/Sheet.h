#pragma once

#include "core/base/Hash.h"
#include "core/input/RecordStore.h"
#include "core/input/markup/MarkupParser.h"

namespace linkrinse {

/// What the sheets of a workbook share.
struct WorkbookFacts {
    std::vector<std::string_view> strings;
    /// For each cell style, whether it shows a number as a date.
    std::vector<bool> dateStyles;
    bool countsFrom1904 = false;
};

class Hyperlinks {
public:
    /// `range` is "B3" or "B3:B7".
    void add(std::string_view range, std::string target);
    std::string_view at(std::uint64_t row, std::size_t column) const;

private:
    std::vector<std::string> m_targets;
    absl::flat_hash_map<std::uint64_t, std::size_t, NumberHash> m_byCell;
    std::size_t m_spread = 0;
};

/// Gathers the text of a cell or a shared string from its runs.
class CellText {
public:
    void open(std::string_view name);
    void close(std::string_view name);
    void add(std::string_view text);
    /// Valid until more is added.
    std::string_view take();

private:
    ByteBuffer m_text;
    ByteBuffer m_taken;
    bool m_inValue = false;
    bool m_inPronunciation = false;
};

void readSheet(std::string_view xml, const WorkbookFacts& facts, const Hyperlinks& hyperlinks, RecordStore& store,
               const Work& work);

} // namespace linkrinse
