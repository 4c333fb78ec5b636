#pragma once

#include "core/list/Result.h"

#include <map>

namespace linkrinse {

/// The columns that come with the links, side by side. Those of one name in several files are one column.
class SourceColumns {
public:
    explicit SourceColumns(const Input& input);

    const std::vector<std::string>& names() const { return m_names; }

    /// The row's text in each. They live until the reader forgets them.
    void cellsOf(const Result& result, RowIndex row, RecordReader& reader, std::vector<std::string_view>& texts) const;

private:
    std::vector<std::string> m_names;
    /// For each part and each of these columns, the column it comes from, or npos.
    std::map<const Part*, std::vector<std::size_t>> m_sources;
};

} // namespace linkrinse
