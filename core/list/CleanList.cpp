#include "core/list/CleanList.h"

#include "core/base/Pipeline.h"
#include "core/list/RepeatFinder.h"
#include "core/rules/Comparison.h"
#include "core/rules/Rinser.h"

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

struct Key {
    const char* text;
    std::uint32_t length;
    std::uint32_t hash;
};

struct Chunk {
    explicit Chunk(const Cleaner& cleaner) : rinser(cleaner), comparison(cleaner) {}

    RowScanner scanner;
    Rinser rinser;
    ComparisonKey comparison;
    PendingTexts cleanedTexts;
    PendingTexts keyTexts;
    std::vector<Row> rows;
    std::vector<Key> keys;
    std::vector<const char*> records;
    Counts counts;
};

class ListCleaning {
public:
    ListCleaning(Result& result, const Work& work)
        : m_result(result), m_work(work), m_loose(result.cleaner->comparesLoosely()),
          m_hasTables(
              std::ranges::any_of(result.input->parts, [](const auto& part) { return part->format == Format::Table; })),
          m_repeats(result.input->expectedRows, KeyOfRow{this})
    {
        result.rows.reserve(result.input->expectedRows);
        m_looseKeys.reserve(m_loose ? result.input->expectedRows : 0);
        result.records.reserve(m_hasTables ? result.input->expectedRows : 0);
    }

    void clean(Chunk& chunk, const Block& block)
    {
        const std::vector<SourceRow>& sources = chunk.scanner.scan(block);
        m_work.limits.checkRows(sources.size());
        chunk.rows.resize(sources.size());
        chunk.keys.resize(sources.size());
        chunk.records.clear();
        chunk.counts = {.rows = sources.size()};
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const SourceRow& source = sources[index];
            const Outcome& outcome = chunk.rinser.clean(candidateOf(source.text, source.origin, *block.part));
            store(chunk, index, source, outcome);
            if (m_hasTables) {
                chunk.records.push_back(source.record);
            }
        }
        chunk.cleanedTexts.settle(m_result.cleanedText);
        chunk.keyTexts.settle(m_looseKeyText);
    }

    void commit(Chunk& chunk, const Block& block)
    {
        const auto first = static_cast<RowIndex>(m_result.rows.size());
        m_work.limits.checkRows(first + chunk.rows.size());
        if (m_result.parts.empty() || m_result.parts.back().part != block.part) {
            m_result.parts.push_back({block.part, first});
        }
        m_result.rows.insert(m_result.rows.end(), chunk.rows.begin(), chunk.rows.end());
        m_result.records.insert(m_result.records.end(), chunk.records.begin(), chunk.records.end());
        if (m_loose) {
            m_looseKeys.insert(m_looseKeys.end(), chunk.keys.begin(), chunk.keys.end());
        }
        m_result.counts += chunk.counts;
        markRepeats(chunk.keys, first);
    }

private:
    struct KeyOfRow {
        const ListCleaning* list;

        std::string_view operator()(RowIndex row) const
        {
            return list->m_loose ? std::string_view(list->m_looseKeys[row].text, list->m_looseKeys[row].length)
                                 : list->m_result.rows[row].cleaned();
        }
    };

    void store(Chunk& chunk, std::size_t index, const SourceRow& source, const Outcome& outcome) const
    {
        Row& row = chunk.rows[index];
        row = Row{source.text.data(),
                  source.text.data(),
                  static_cast<std::uint32_t>(source.text.size()),
                  static_cast<std::uint32_t>(outcome.cleaned.size()) & Row::kLengthMask,
                  outcome.problem,
                  source.origin,
                  false,
                  false,
                  static_cast<std::uint32_t>(source.line),
                  0,
                  outcome.notes,
                  outcome.removedCount};
        if (outcome.problem != Problem::None) {
            ++chunk.counts.unusable;
            return;
        }
        // Most links lose only their end, if anything, and then need no text of their own.
        row.cleanedText = nullptr;
        chunk.cleanedTexts.put(row.cleanedText, outcome.cleaned, source.text);
        row.changed = row.cleanedText == nullptr || outcome.cleaned.size() != source.text.size();
        chunk.counts.changed += row.changed ? 1 : 0;
        chunk.counts.removedParameters += outcome.removedCount;

        const std::string_view text = m_loose ? chunk.comparison.of(outcome) : outcome.cleaned;
        Key& key = chunk.keys[index];
        key = {nullptr, static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(hashOf(text))};
        if (m_loose) {
            chunk.keyTexts.put(key.text, text, source.text);
        }
    }

    void markRepeats(const std::vector<Key>& keys, RowIndex first)
    {
        // The table is far larger than the cache, so each slot is asked for some rows ahead.
        constexpr std::size_t kAhead = 16;
        for (RowIndex index = 0; index < keys.size(); ++index) {
            if (index + kAhead < keys.size()) {
                m_repeats.prefetch(keys[index + kAhead].hash);
            }
            Row& row = m_result.rows[first + index];
            if (row.problem == Problem::None) {
                row.first = m_repeats.firstLike(first + index, keys[index].hash);
                row.repeat = row.first != first + index;
                m_result.counts.repeats += row.repeat ? 1 : 0;
            }
        }
    }

    Result& m_result;
    const Work& m_work;
    bool m_loose;
    bool m_hasTables;
    Arena m_looseKeyText;
    LargeVector<Key> m_looseKeys;
    RepeatFinder<KeyOfRow> m_repeats;
};

} // namespace

std::shared_ptr<const Result> cleanList(std::shared_ptr<const Input> input, std::shared_ptr<const Cleaner> cleaner,
                                        const Work& work)
{
    auto result = std::make_shared<Result>();
    result->input = std::move(input);
    result->cleaner = std::move(cleaner);
    const std::vector<Block>& blocks = result->input->blocks;
    ListCleaning cleaning(*result, work);
    forEachInOrder<Chunk>(
        blocks.size(), work, [&](Chunk& chunk, std::size_t index) { cleaning.clean(chunk, blocks[index]); },
        [&](Chunk& chunk, std::size_t index) { cleaning.commit(chunk, blocks[index]); }, *result->cleaner);
    return result;
}

} // namespace linkrinse
