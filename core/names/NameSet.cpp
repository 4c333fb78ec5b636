#include "core/names/NameSet.h"

#include "core/names/NameSyntax.h"
#include "core/text/Ascii.h"
#include "core/text/Unicode.h"
#include "core/url/Host.h"

#include <numeric>

namespace linkrinse {
namespace {

constexpr std::size_t kTrigram = 3;

/// Either may be null.
const NameEntry* earlierOf(const NameEntry* one, const NameEntry* other)
{
    return one == nullptr || (other != nullptr && other->start < one->start) ? other : one;
}

} // namespace

void SiteEntries::add(const NameEntry& entry)
{
    const std::string_view name = entry.site->name();
    m_hasOpenSuffixes = m_hasOpenSuffixes || entry.site->takesAnySuffix();
    m_bySite[entry.site->takesAnySuffix() ? name.substr(0, name.find('.')) : name].push_back(&entry);
}

const NameEntry* SiteEntries::on(std::string_view host) const
{
    const NameEntry* first = nullptr;
    const auto tryKey = [&](std::string_view key) {
        if (const auto filed = m_bySite.find(key); filed != m_bySite.end()) {
            const auto* const holding =
                std::find_if(filed->second.begin(), filed->second.end(),
                             [host](const NameEntry* entry) { return entry->site->matches(host); });
            first = earlierOf(first, holding != filed->second.end() ? *holding : nullptr);
        }
    };
    // No name in the DNS is longer, and each label of the host takes a look-up.
    constexpr std::size_t kLongestSite = 253;
    for (std::string_view rest = withoutFinalDot(host); !rest.empty();) {
        const bool mayBeSite = rest.size() <= kLongestSite;
        if (mayBeSite) {
            tryKey(rest);
        }
        if (const std::string_view label = takeUntil(rest, '.'); mayBeSite && m_hasOpenSuffixes) {
            tryKey(label);
        }
    }
    return first;
}

const NameEntry* NameMatches::onSite(std::string_view host) const
{
    const NameEntry* first = nullptr;
    for (const SiteEntries* entries : onSites) {
        first = earlierOf(first, entries->on(host));
    }
    return first;
}

NameSet::NameSet(QString text, bool caseSensitive) : m_text(std::move(text)), m_caseSensitive(caseSensitive)
{
    std::vector<NameToken> tokens = tokenizeNames(m_text);
    // Nothing may move once it is pointed to.
    m_entries.reserve(tokens.size());
    m_patterns.reserve(tokens.size());
    TextMap<std::string_view, Pattern*> bySpelling;
    for (NameToken& token : tokens) {
        if (!token.isEntry()) {
            continue;
        }
        Pattern*& pattern = bySpelling[token.name];
        if (pattern == nullptr) {
            pattern = &m_patterns.emplace_back(Pattern{Glob(token.name, !caseSensitive, true)});
            index(static_cast<std::uint32_t>(m_patterns.size() - 1));
        }
        const NameEntry& entry = m_entries.emplace_back(NameEntry{std::move(token.site), token.start, token.length});
        if (entry.site) {
            pattern->onSites.add(entry);
        } else {
            pattern->everywhere = earlierOf(pattern->everywhere, &entry);
        }
    }
}

void NameSet::index(std::uint32_t pattern)
{
    const std::string_view literal = m_patterns[pattern].name.longestLiteral();
    if (literal.size() < kTrigram) {
        m_tooShortToFile.push_back(pattern);
        return;
    }
    std::string_view rarest;
    std::size_t fewest = m_patterns.size();
    for (std::size_t start = 0; start + kTrigram <= literal.size() && fewest != 0; ++start) {
        const auto filed = m_byTrigram.find(literal.substr(start, kTrigram));
        if (const std::size_t count = filed == m_byTrigram.end() ? 0 : filed->second.size(); count < fewest) {
            fewest = count;
            rarest = literal.substr(start, kTrigram);
        }
    }
    m_byTrigram[rarest].push_back(pattern);
}

std::vector<std::uint32_t> NameSet::candidatesFor(std::string_view name) const
{
    std::vector<std::uint32_t> candidates = m_tooShortToFile;
    for (std::size_t start = 0; start + kTrigram <= name.size(); ++start) {
        if (const auto filed = m_byTrigram.find(name.substr(start, kTrigram)); filed != m_byTrigram.end()) {
            candidates.append_range(filed->second);
        }
        // A long name that repeats itself would file the same patterns over and over.
        if (candidates.size() > m_patterns.size()) {
            candidates.resize(m_patterns.size());
            std::ranges::iota(candidates, 0U);
            break;
        }
    }
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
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
        if (const Pattern& pattern = m_patterns[candidate]; pattern.name.matches(name)) {
            matches.everywhere = earlierOf(matches.everywhere, pattern.everywhere);
            if (!pattern.onSites.isEmpty()) {
                matches.onSites.push_back(&pattern.onSites);
            }
        }
    }
    return matches;
}

} // namespace linkrinse
