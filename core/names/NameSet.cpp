#include "core/names/NameSet.h"

#include "core/names/NameSyntax.h"
#include "core/text/Unicode.h"

#include <numeric>

namespace linkrinse {
namespace {

constexpr std::size_t kTrigram = 3;

} // namespace

NameSet::NameSet(QString text, bool caseSensitive) : m_text(std::move(text)), m_caseSensitive(caseSensitive)
{
    std::vector<NameToken> tokens = tokenizeNames(m_text);
    m_entries.reserve(tokens.size());
    m_byTrigram.reserve(tokens.size());
    for (NameToken& token : tokens) {
        if (token.isEntry()) {
            m_entries.push_back(
                {Glob(token.name, !caseSensitive, true), std::move(token.site), token.start, token.length});
            index(static_cast<std::uint32_t>(m_entries.size() - 1));
        }
    }
}

void NameSet::index(std::uint32_t entry)
{
    const std::string_view literal = m_entries[entry].name.longestLiteral();
    if (literal.size() < kTrigram) {
        m_tooShortToFile.push_back(entry);
        return;
    }
    std::string_view rarest;
    std::size_t fewest = m_entries.size();
    for (std::size_t start = 0; start + kTrigram <= literal.size() && fewest != 0; ++start) {
        const auto filed = m_byTrigram.find(literal.substr(start, kTrigram));
        if (const std::size_t count = filed == m_byTrigram.end() ? 0 : filed->second.size(); count < fewest) {
            fewest = count;
            rarest = literal.substr(start, kTrigram);
        }
    }
    m_byTrigram[rarest].push_back(entry);
}

std::vector<std::uint32_t> NameSet::candidatesFor(std::string_view name) const
{
    std::vector<std::uint32_t> candidates = m_tooShortToFile;
    for (std::size_t start = 0; start + kTrigram <= name.size(); ++start) {
        if (const auto filed = m_byTrigram.find(name.substr(start, kTrigram)); filed != m_byTrigram.end()) {
            candidates.insert(candidates.end(), filed->second.begin(), filed->second.end());
        }
        // A long name that repeats itself would file the same entries over and over.
        if (candidates.size() > m_entries.size()) {
            candidates.resize(m_entries.size());
            std::iota(candidates.begin(), candidates.end(), 0U);
            break;
        }
    }
    std::sort(candidates.begin(), candidates.end());
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    return candidates;
}

NameMatches NameSet::match(std::string_view decodedName) const
{
    NameMatches matches;
    if (isEmpty()) {
        return matches;
    }
    const std::string name = m_caseSensitive ? std::string(decodedName) : foldCase(decodedName);
    for (const std::uint32_t candidate : candidatesFor(name)) {
        const NameEntry& entry = m_entries[candidate];
        if (!entry.name.matches(name)) {
            continue;
        }
        if (entry.site) {
            matches.onSites.push_back(&entry);
        } else if (matches.everywhere == nullptr) {
            matches.everywhere = &entry;
        }
    }
    return matches;
}

} // namespace linkrinse
