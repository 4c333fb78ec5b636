#include "core/report/SourceColumns.h"

namespace linkrinse {

SourceColumns::SourceColumns(const Input& input)
{
    std::map<std::pair<std::string, std::size_t>, std::size_t> positions;
    for (const auto& part : input.parts) {
        const TableLayout& table = part->table;
        std::map<std::string, std::size_t> earlier;
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const Column& column = table.columns[index];
            const bool isJustTheLink = table.linkColumns == std::vector{index} && !column.isLabelled;
            if (column.isHidden || isJustTheLink) {
                continue;
            }
            const std::string name = column.name.empty() ? "column " + std::to_string(index + 1) : column.name;
            const std::size_t position = positions.try_emplace({name, earlier[name]++}, m_names.size()).first->second;
            m_names.resize(std::max(m_names.size(), position + 1), name);
            std::vector<std::size_t>& sources = m_sources[part.get()];
            sources.resize(std::max(sources.size(), position + 1), npos);
            sources[position] = index;
        }
    }
}

void SourceColumns::cellsOf(const Result& result, RowIndex row, RecordReader& reader,
                            std::vector<std::string_view>& texts) const
{
    texts.assign(m_names.size(), {});
    const Part& part = result.partOf(row);
    const auto found = m_sources.find(&part);
    if (found == m_sources.end() || result.records[row] == nullptr) {
        return;
    }
    const Cells& cells = reader.read(part, result.records[row]);
    std::ranges::transform(found->second, texts.begin(), [&cells](std::size_t column) {
        return column < cells.size() ? cells[column].shown() : std::string_view();
    });
}

} // namespace linkrinse
