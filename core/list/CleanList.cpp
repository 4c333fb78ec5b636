#include "core/list/CleanList.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"
#include "core/clean/Comparison.h"
#include "core/list/RepeatFinder.h"

namespace linkrinse {
namespace {

/// Texts of one chunk, written where the cache is warm and then moved to an arena together.
class PendingTexts {
public:
    /// `place` is pointed at the text: at once if it starts `within`, or else by `settle`.
    void put(const char*& place, std::string_view text, std::string_view within)
    {
        if (within.starts_with(text)) {
            place = within.data();
        } else {
            m_places.emplace_back(&place, m_text.size());
            m_text.append(text);
        }
    }

    void settle(Arena& arena)
    {
        const char* kept = arena.keep(m_text.view()).data();
        for (const auto& [place, offset] : m_places) {
            *place = kept + offset;
        }
        m_places.clear();
        m_text.clear();
    }

private:
    ByteBuffer m_text;
    std::vector<std::pair<const char**, std::size_t>> m_places;
};

struct LooseKey {
    const char* text;
    std::size_t length;
};

/// The texts by which rows are compared: their loose keys if there are any, or their cleaned links.
struct Keys {
    const LargeVector<Row>* rows;
    const LargeVector<LooseKey>* loose;

    std::string_view at(RowIndex row) const
    {
        return loose != nullptr ? std::string_view((*loose)[row].text, (*loose)[row].length) : (*rows)[row].cleaned();
    }
    void prepare(RowIndex row) const
    {
        loose != nullptr ? prefetch(&(*loose)[row], 0) : prefetch(&(*rows)[row], offsetof(Row, line));
    }
};

struct Chunk {
    explicit Chunk(const Policy& policy) : cleaner(policy), comparison(policy) {}

    RowScanner scanner;
    Cleaner cleaner;
    ComparisonKey comparison;
    PendingTexts cleanedTexts;
    PendingTexts keyTexts;
    std::vector<Row> rows;
    std::vector<LooseKey> looseKeys;
    /// For the usable rows, which are counted from the chunk's first until it is committed.
    std::vector<RepeatFinder<Keys>::Entry> hashes;
    std::vector<const char*> records;
    Counts counts;
    std::shared_ptr<const Arena> text;
};

class ListCleaning {
public:
    ListCleaning(Result& result, const Result* earlier, const Work& work)
        : m_result(result), m_earlier(earlier), m_work(work), m_loose(result.policy->comparesLoosely()),
          m_hasRecords(std::ranges::any_of(result.input->parts, &Part::holdsRecords)),
          m_repeats(result.input->expectedRows, {&result.rows, m_loose ? &m_looseKeys : nullptr})
    {
        result.rows.reserve(result.input->expectedRows);
        m_looseKeys.reserve(m_loose ? result.input->expectedRows : 0);
        result.records.reserve(m_hasRecords ? result.input->expectedRows : 0);
        // Loose keys are not kept, so they would take a cleaning too.
        for (std::size_t index = 0;
             earlier != nullptr && earlier->policy == result.policy && !m_loose && index < earlier->blocks.size();
             ++index) {
            const Block& block = earlier->input->blocks[index];
            m_earlierBlocks[{block.part, block.bytes.data(), block.edits.get()}] = index;
        }
    }

    void clean(Chunk& chunk, const Block& block)
    {
        if (const auto known = m_earlierBlocks.find({block.part, block.bytes.data(), block.edits.get()});
            known != m_earlierBlocks.end() && !block.bytes.empty()) {
            takeOver(chunk, known->second);
            return;
        }
        chunk.text = m_text;
        const std::vector<SourceRow>& sources = chunk.scanner.scan(block);
        m_work.limits.checkRows(sources.size());
        chunk.rows.resize(sources.size());
        chunk.looseKeys.resize(m_loose ? sources.size() : 0);
        chunk.hashes.clear();
        chunk.records.clear();
        chunk.counts = {};
        for (std::size_t index = 0; index < sources.size(); ++index) {
            SourceRow source = sources[index];
            source.text = source.isTransient ? m_text->keep(source.text) : source.text;
            const Outcome& outcome = chunk.cleaner.clean(candidateOf(source, *block.part));
            chunk.counts.add(outcome, *block.part, source.line);
            store(chunk, index, source, outcome);
            if (m_hasRecords) {
                chunk.records.push_back(source.record);
            }
        }
        chunk.cleanedTexts.settle(*m_text);
        chunk.keyTexts.settle(m_looseKeyText);
    }

    void commit(Chunk& chunk, const Block& block)
    {
        const auto first = static_cast<RowIndex>(m_result.rows.size());
        m_work.limits.checkRows(first + chunk.rows.size());
        if (m_result.parts.empty() || m_result.parts.back().part != block.part) {
            m_result.parts.push_back({block.part, first});
        }
        m_result.rows.append_range(chunk.rows);
        m_result.records.append_range(chunk.records);
        m_looseKeys.append_range(chunk.looseKeys);
        m_result.counts += chunk.counts;
        m_result.blocks.push_back({first, chunk.counts, chunk.text});
        for (auto& entry : chunk.hashes) {
            entry.row += first;
        }
        m_repeats.add(chunk.hashes, [this](RowIndex row, RowIndex earlier) {
            m_result.rows[row].repeat = true;
            m_result.rows[row].first = earlier;
            ++m_result.counts.repeats;
        });
    }

private:
    void takeOver(Chunk& chunk, std::size_t block) const
    {
        const Result::BlockRows& earlier = m_earlier->blocks[block];
        const auto rows = std::span(m_earlier->rows).subspan(earlier.firstRow, earlier.counts.rows);
        chunk.rows.assign(rows.begin(), rows.end());
        chunk.counts = earlier.counts;
        chunk.text = earlier.text;
        chunk.records.assign(m_hasRecords ? rows.size() : 0, nullptr);
        if (m_hasRecords && !m_earlier->records.empty()) {
            std::copy_n(m_earlier->records.begin() + earlier.firstRow, rows.size(), chunk.records.begin());
        }
        chunk.hashes.clear();
        for (RowIndex index = 0; index < rows.size(); ++index) {
            Row& row = chunk.rows[index];
            row.repeat = false;
            row.first = 0;
            if (row.problem == Problem::None) {
                chunk.hashes.push_back({static_cast<std::uint32_t>(hashOf(row.cleaned())), index});
            }
        }
    }

    void store(Chunk& chunk, std::size_t index, const SourceRow& source, const Outcome& outcome) const
    {
        Row& row = chunk.rows[index];
        row = Row{.originalText = source.text.data(),
                  .cleanedText = source.text.data(),
                  .originalLength = static_cast<std::uint32_t>(source.text.size()),
                  .cleanedLength = static_cast<std::uint32_t>(outcome.cleaned.size()) & Row::kLengthMask,
                  .problem = outcome.problem,
                  .origin = source.origin,
                  .line = static_cast<std::uint32_t>(source.line),
                  .noteBits = outcome.notes.bits() & Row::kNotesMask,
                  .removedCount = outcome.removedCount & Row::kLengthMask};
        if (outcome.problem != Problem::None) {
            return;
        }
        // Most links lose only their end, if anything, and then need no text of their own.
        row.cleanedText = nullptr;
        chunk.cleanedTexts.put(row.cleanedText, outcome.cleaned, source.text);
        row.changed = row.cleanedText == nullptr || outcome.cleaned.size() != source.text.size();
        chunk.counts.changed += row.changed ? 1 : 0;

        const std::string_view text = m_loose ? chunk.comparison.of(outcome) : outcome.cleaned;
        chunk.hashes.push_back({static_cast<std::uint32_t>(hashOf(text)), static_cast<RowIndex>(index)});
        if (m_loose) {
            chunk.looseKeys[index].length = text.size();
            chunk.keyTexts.put(chunk.looseKeys[index].text, text, source.text);
        }
    }

    Result& m_result;
    const Result* m_earlier;
    std::map<std::tuple<const Part*, const char*, const BlockEdits*>, std::size_t> m_earlierBlocks;
    std::shared_ptr<Arena> m_text = std::make_shared<Arena>();
    const Work& m_work;
    bool m_loose;
    bool m_hasRecords;
    Arena m_looseKeyText;
    LargeVector<LooseKey> m_looseKeys;
    RepeatFinder<Keys> m_repeats;
};

} // namespace

std::shared_ptr<const Result> cleanList(std::shared_ptr<const Input> input, std::shared_ptr<const Policy> policy,
                                        const Work& work, const Result* earlier)
{
    auto result = std::make_shared<Result>();
    result->input = std::move(input);
    result->policy = std::move(policy);
    result->columns = SourceColumns(*result->input);
    const std::vector<Block>& blocks = result->input->blocks;
    ListCleaning cleaning(*result, earlier, work);
    forEachInOrder<Chunk>(
        blocks.size(), work, [&](Chunk& chunk, std::size_t index) { cleaning.clean(chunk, blocks[index]); },
        [&](Chunk& chunk, std::size_t index) { cleaning.commit(chunk, blocks[index]); }, *result->policy);
    return result;
}

} // namespace linkrinse
