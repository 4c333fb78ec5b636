#include "core/working/RowEditing.h"

#include "core/scan/Joins.h"
#include "core/text/Encoding.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

/// A byte a row: the window waits for this, and bits take several times as long to set and to search.
using Chosen = LargeVector<std::uint8_t>;

/// The rows of one block of a result.
struct BlockRange {
    const Block& block;
    RowIndex first;
    RowIndex end;

    std::span<const std::uint8_t> shareOf(const Chosen& chosen) const
    {
        return std::span(chosen).subspan(first, end - first);
    }
};

BlockRange rangeOf(const Result& result, std::size_t block)
{
    const Result::BlockRows& rows = result.blocks[block];
    return {result.input->blocks[block], rows.firstRow, static_cast<RowIndex>(rows.firstRow + rows.counts.rows)};
}

/// Calls `visit(row, ordinal)` with each row's place among those that the block has when none is deleted.
template <class Visit>
void forEachOrdinal(const BlockRange& range, Visit visit)
{
    const BlockEdits* edits = range.block.edits.get();
    std::uint32_t ordinal = 0;
    for (RowIndex row = range.first; row < range.end; ++row, ++ordinal) {
        while (edits != nullptr && edits->isDeleted(ordinal)) {
            ++ordinal;
        }
        visit(row, ordinal);
    }
}

BlockEdits presentEdits(const ListSource& source, const Block& block)
{
    const std::shared_ptr<const BlockEdits> edits = source.editsOf(block);
    return edits ? *edits : BlockEdits();
}

/// The typed source, if the part is its text or was before more was added at the end.
const ListSource* typedHolderOf(const WorkingList& list, const Part& part)
{
    const ListSource* typed = list.typed();
    const bool isItsText = typed != nullptr && !part.holdsRecords() && part.wasTyped &&
                           withoutByteOrderMark(viewOf(typed->text())).starts_with(part.text.view);
    const ListSource* holder = list.holderOf(part);
    return isItsText && (holder == nullptr || holder == typed) ? typed : nullptr;
}

/// Takes the spans of chosen rows out of typed text, from left to right.
class TextCutter {
public:
    TextCutter(const ListSource& typed, const Part& part)
        : m_text(withoutByteOrderMark(viewOf(typed.text()))), m_part(part)
    {
    }

    /// The rows are all those of one line.
    void cutFromLine(std::span<const Row> rows, const Chosen& chosen, RowIndex first)
    {
        const auto isChosen = [&](std::size_t index) { return chosen[first + index] != 0; };
        std::size_t lastKept = rows.size();
        for (std::size_t index = 0; index < rows.size(); ++index) {
            lastKept = isChosen(index) ? lastKept : index;
        }
        // A list's line goes with its links. A sentence stays.
        if (lastKept == rows.size() && m_part.shape == Shape::Lines) {
            LineCursor lines(m_text, endOf(rows.back()));
            lines.next();
            cut(m_text.substr(0, startOf(rows.front())).find_last_of(kLineEnds) + 1, lines.position());
            return;
        }
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (isChosen(index)) {
                const bool takesNext =
                    index < lastKept && index + 1 < rows.size() && areJoined(rows[index], rows[index + 1]);
                const bool takesLast = index > lastKept && areJoined(rows[index - 1], rows[index]);
                cut(takesLast ? endOf(rows[index - 1]) : startOf(rows[index]),
                    takesNext ? startOf(rows[index + 1]) : endOf(rows[index]));
            }
        }
    }

    void replace(const Row& row, const QByteArray& text)
    {
        cut(startOf(row), endOf(row));
        m_kept += text;
    }

    QByteArray finish() { return m_kept + toByteView(m_text.substr(m_done)).toByteArray(); }

private:
    std::size_t startOf(const Row& row) const { return offsetIn(m_part.text.view, row.original()); }
    std::size_t endOf(const Row& row) const { return startOf(row) + row.originalLength; }

    bool areJoined(const Row& row, const Row& next) const
    {
        const std::string_view between = trimBlanks(m_text.substr(endOf(row), startOf(next) - endOf(row)));
        return between.size() == separatorLength(between);
    }

    void cut(std::size_t start, std::size_t end)
    {
        m_kept.append(toByteView(m_text.substr(m_done, std::max(start, m_done) - m_done)));
        m_done = end;
    }

    std::string_view m_text;
    const Part& m_part;
    QByteArray m_kept;
    std::size_t m_done = 0;
};

void cutRows(TextCutter& cutter, const Result& result, const BlockRange& range, const Chosen& chosen)
{
    for (RowIndex first = range.first, end = 0; first < range.end; first = end) {
        for (end = first + 1; end < range.end && result.rows[end].line == result.rows[first].line;) {
            ++end;
        }
        cutter.cutFromLine(std::span(result.rows).subspan(first, end - first), chosen, first);
    }
}

/// Null if they were all deleted already.
std::shared_ptr<const BlockEdits> withDeleted(BlockEdits edits, const BlockRange& range, const Chosen& chosen)
{
    const bool isUntouched = range.block.edits == nullptr && edits.deleted.empty();
    if (isUntouched && !std::ranges::contains(range.shareOf(chosen), 0)) {
        edits.deleted.assign(range.end - range.first, true);
        return std::make_shared<const BlockEdits>(std::move(edits));
    }
    bool changed = false;
    edits.deleted.resize(std::max<std::size_t>(edits.deleted.size(), range.end - range.first));
    forEachOrdinal(range, [&](RowIndex row, std::uint32_t ordinal) {
        if (chosen[row] != 0 && !edits.isDeleted(ordinal)) {
            edits.deleted.resize(std::max<std::size_t>(edits.deleted.size(), ordinal + 1));
            edits.deleted[ordinal] = changed = true;
        }
    });
    return changed ? std::make_shared<const BlockEdits>(std::move(edits)) : nullptr;
}

} // namespace

std::optional<WorkingList> withRowsDeleted(const WorkingList& list, const Selection& selection)
{
    const Result& result = *selection.rows.result;
    Chosen chosen(result.rows.size());
    selection.forEach([&chosen](RowIndex row) { chosen[row] = 1; });

    std::optional<TextCutter> cutter;
    std::map<const ListSource*, ListSource::Edits> edits;
    for (std::size_t index = 0; index < result.blocks.size(); ++index) {
        const BlockRange range = rangeOf(result, index);
        if (!std::ranges::contains(range.shareOf(chosen), 1)) {
            continue;
        }
        const Part& part = *range.block.part;
        if (const ListSource* typed = typedHolderOf(list, part)) {
            cutRows(cutter ? *cutter : cutter.emplace(*typed, part), result, range, chosen);
        } else if (const ListSource* source = list.holderOf(part)) {
            if (auto deleted = withDeleted(presentEdits(*source, range.block), range, chosen)) {
                edits[source][range.block.bytes.data()] = std::move(deleted);
            }
        }
    }
    WorkingList changed = cutter ? list.withTypedText(cutter->finish()) : list;
    for (auto& [source, ofSource] : edits) {
        changed = changed.with(source->asPasted().withEdits(std::move(ofSource)));
    }
    return cutter || !edits.empty() ? std::optional(changed) : std::nullopt;
}

std::optional<WorkingList> withRowMended(const WorkingList& list, const Result& result, RowIndex row,
                                         const QByteArray& text)
{
    const auto block =
        std::ranges::upper_bound(result.blocks, row, {}, &Result::BlockRows::firstRow) - result.blocks.begin() - 1;
    const BlockRange range = rangeOf(result, static_cast<std::size_t>(block));
    const Part& part = *range.block.part;
    if (const ListSource* typed = typedHolderOf(list, part)) {
        TextCutter cutter(*typed, part);
        cutter.replace(result.rows[row], text);
        return list.withTypedText(cutter.finish());
    }
    const ListSource* source = list.holderOf(part);
    if (source == nullptr) {
        return std::nullopt;
    }
    BlockEdits edits = presentEdits(*source, range.block);
    forEachOrdinal(range, [&](RowIndex other, std::uint32_t ordinal) {
        if (other == row) {
            edits.mended[ordinal] = text.toStdString();
            // It may have been deleted since that result, and what was typed must not be lost.
            if (edits.isDeleted(ordinal)) {
                edits.deleted[ordinal] = false;
            }
        }
    });
    return list.with(source->asPasted().withEdits(
        {{range.block.bytes.data(), std::make_shared<const BlockEdits>(std::move(edits))}}));
}

} // namespace linkrinse
