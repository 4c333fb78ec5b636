#include "core/list/Audit.h"

#include "core/base/Pipeline.h"
#include "core/clean/Cleaner.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"
#include "core/url/PublicSuffix.h"

#include <absl/container/flat_hash_set.h>

namespace linkrinse {
namespace {

/// A value or a site seen with a name. Only their number is shown, so a 64-bit hash stands for each.
struct Sighting {
    std::uint32_t entry;
    std::uint32_t AuditEntry::* count;
    std::uint64_t hash;
};

/// The audit of one block.
class ChunkAudit {
public:
    struct Entry : AuditEntry {
        std::string_view key;
        std::size_t lastRow = npos;
    };

    ChunkAudit(const Policy& policy, const AuditRequest& request)
        : m_request(request), m_plusAsSpace(policy.settings().plusAsSpace),
          m_keepsCredentials(policy.settings().keepCredentials), m_cleaner(policy)
    {
    }

    void audit(const Block& block)
    {
        clear();
        for (const SourceRow& row : m_scanner.scan(block)) {
            addRow(candidateOf(row, *block.part), *block.part, row.line);
        }
    }

    void audit(const RowList& rows, std::size_t begin, std::size_t end)
    {
        clear();
        const Result& result = *rows.result;
        for (std::size_t position = begin; position < end; ++position) {
            const RowIndex index = rows[position];
            if (const Row& row = result.rows[index]; row.removedCount != 0 || row.cleaned().contains('?')) {
                addRow(result.candidateAt(index), result.partOf(index), row.line);
            }
        }
    }

    std::vector<Entry> entries;
    std::vector<Sighting> sightings;
    Counts counts;

private:
    void clear()
    {
        entries.clear();
        sightings.clear();
        counts = {};
        m_positions.erase(m_positions.begin(), m_positions.end());
        m_text.emplace();
    }

    void addRow(const Candidate& candidate, const Part& part, std::uint64_t line)
    {
        const Outcome& outcome = m_cleaner.clean(candidate);
        m_keptLink = {};
        m_siteHash = m_request.countsValuesAndSites && !outcome.pieces.empty()
                         ? hashOf(registrableDomain(outcome.after.host))
                         : 0;
        for (const Piece& piece : outcome.pieces) {
            add(piece, outcome);
        }
        counts.add(outcome, part, line);
    }

    static std::string_view exactly(std::string_view text, bool plusAsSpace, ByteBuffer& scratch)
    {
        static constexpr ByteSet kMayChange("%+");
        if (!kMayChange.anyIn(text)) {
            return text;
        }
        scratch.clear();
        appendDecoded(scratch, text, plusAsSpace);
        return scratch.view();
    }

    void add(const Piece& piece, const Outcome& outcome)
    {
        const std::string_view name = exactly(piece.name(), false, m_name);
        if (m_request.onlyName && name != *m_request.onlyName) {
            return;
        }
        const std::string_view key = m_request.byValue ? keyWithValue(name, piece) : name;
        auto known = m_positions.find(key);
        if (known == m_positions.end()) {
            known = m_positions
                        .emplace(newEntry(key, name.size(), piece, outcome).key,
                                 static_cast<std::uint32_t>(m_positions.size()))
                        .first;
        }
        Entry& entry = entries[known->second];
        ++entry.occurrences;
        entry.removed += piece.isRemoved() ? 1U : 0U;
        entry.rows += std::exchange(entry.lastRow, counts.rows) != counts.rows ? 1U : 0U;
        if (m_request.countsValuesAndSites) {
            const std::uint64_t nameHash = NumberHash()(hashOf(name));
            sightings.push_back({known->second, &AuditEntry::values,
                                 nameHash + hashOf(exactly(piece.value(), m_plusAsSpace, m_value))});
            sightings.push_back({known->second, &AuditEntry::sites, nameHash - m_siteHash});
        }
    }

    /// The name's length ends the key, as any byte may stand in a decoded name.
    std::string_view keyWithValue(std::string_view name, const Piece& piece)
    {
        const auto length = static_cast<std::uint32_t>(name.size());
        m_key.assign(name);
        m_key.append(exactly(piece.value(), m_plusAsSpace, m_value));
        std::memcpy(m_key.extend(sizeof length), &length, sizeof length);
        return m_key.view();
    }

    /// A wrapper often holds its reader's address, so the example is what was inside. It is cut so that
    /// a long link with many names does not come out once for each.
    std::string_view exampleOf(const Outcome& outcome)
    {
        constexpr std::size_t kMostCharacters = 2048;
        std::string_view link = outcome.typed;
        if (!outcome.wrappers.empty()) {
            m_example.clear();
            outcome.before.appendTo(m_example);
            link = m_example.view();
        }
        return firstCharacters(m_keepsCredentials ? link : withoutPasswords(link, m_value), kMostCharacters);
    }

    Entry& newEntry(std::string_view key, std::size_t nameLength, const Piece& piece, const Outcome& outcome)
    {
        // One link may bring 100,000 new names; they share one copy of it.
        if (m_keptLink.empty()) {
            m_keptLink = m_text->keep(exampleOf(outcome));
        }
        Entry& entry = entries.emplace_back();
        entry.key = m_text->keep(key);
        entry.exactName = entry.key.substr(0, nameLength);
        entry.name = m_text->keep(decodedForReading(piece.name(), false, m_value));
        entry.value = m_text->keep(decodedForReading(piece.value(), m_plusAsSpace, m_value));
        entry.link = m_keptLink;
        entry.firstIsRemoved = piece.isRemoved();
        return entry;
    }

    const AuditRequest& m_request;
    bool m_plusAsSpace;
    bool m_keepsCredentials;
    RowScanner m_scanner;
    Cleaner m_cleaner;
    TextMap<std::string_view, std::uint32_t> m_positions;
    std::optional<Arena> m_text;
    std::string_view m_keptLink;
    std::uint64_t m_siteHash = 0;
    ByteBuffer m_name;
    ByteBuffer m_value;
    ByteBuffer m_key;
    ByteBuffer m_example;
};

class AuditMerger {
public:
    explicit AuditMerger(Audit& audit) : m_audit(audit) {}

    void merge(const ChunkAudit& chunk)
    {
        m_audit.counts += chunk.counts;
        m_merged.clear();
        m_lastLink = {};
        for (const ChunkAudit::Entry& found : chunk.entries) {
            m_merged.push_back(positionFor(found));
            AuditEntry& entry = m_audit.entries[m_merged.back()];
            entry.occurrences += found.occurrences;
            entry.removed += found.removed;
            entry.rows += found.rows;
        }
        for (const Sighting& sighting : chunk.sightings) {
            m_audit.entries[m_merged[sighting.entry]].*sighting.count +=
                m_sighted.insert(sighting.hash).second ? 1U : 0U;
        }
    }

private:
    std::uint32_t positionFor(const ChunkAudit::Entry& found)
    {
        if (const auto known = m_positions.find(found.key); known != m_positions.end()) {
            return known->second;
        }
        Arena& text = m_audit.text;
        if (std::exchange(m_lastLink, found.link).data() != found.link.data()) {
            m_keptLink = text.keep(found.link);
        }
        const std::string_view key = text.keep(found.key);
        const std::string_view exactName = key.substr(0, found.exactName.size());
        m_audit.entries.push_back({found.name == exactName ? exactName : text.keep(found.name), text.keep(found.value),
                                   exactName, m_keptLink, found.firstIsRemoved});
        return m_positions[key] = static_cast<std::uint32_t>(m_audit.entries.size() - 1);
    }

    Audit& m_audit;
    TextMap<std::string_view, std::uint32_t> m_positions;
    absl::flat_hash_set<std::uint64_t, NumberHash> m_sighted;
    std::vector<std::uint32_t> m_merged;
    std::string_view m_lastLink;
    std::string_view m_keptLink;
};

} // namespace

std::shared_ptr<const Audit> auditParameters(const Input& input, const Policy& policy, const AuditRequest& request,
                                             const Work& work)
{
    auto audit = std::make_shared<Audit>();
    audit->keepsCredentials = policy.settings().keepCredentials;
    AuditMerger merger(*audit);
    forEachInOrder<ChunkAudit>(
        input.blocks.size(), work, [&](ChunkAudit& chunk, std::size_t index) { chunk.audit(input.blocks[index]); },
        [&](ChunkAudit& chunk, std::size_t) {
            merger.merge(chunk);
            work.limits.checkRows(audit->counts.rows);
        },
        policy, request);
    return audit;
}

std::shared_ptr<const Audit> auditParameters(const RowList& rows, const AuditRequest& request, const Work& work)
{
    const Policy& policy = *rows.result->policy;
    auto audit = std::make_shared<Audit>();
    audit->keepsCredentials = policy.settings().keepCredentials;
    AuditMerger merger(*audit);
    forEachRangeInOrder<ChunkAudit>(
        rows.size(), work,
        [&rows](ChunkAudit& chunk, std::size_t begin, std::size_t end) { chunk.audit(rows, begin, end); },
        [&merger](const ChunkAudit& chunk) { merger.merge(chunk); }, policy, request);
    audit->counts = rows.result->counts;
    return audit;
}

} // namespace linkrinse
