#pragma once

#include "core/base/Hash.h"
#include "core/rules/HostPattern.h"
#include "core/text/Glob.h"

#include <QString>

#include <vector>

namespace linkrinse {

struct NameEntry {
    Glob name;
    std::optional<HostPattern> site;
    /// Where it stands in the list's text.
    qsizetype start;
    qsizetype length;
};

/// The entries that match one name, whatever the host.
struct NameMatches {
    const NameEntry* everywhere = nullptr;
    std::vector<const NameEntry*> onSites;

    const NameEntry* on(std::string_view host) const
    {
        if (everywhere != nullptr) {
            return everywhere;
        }
        for (const NameEntry* entry : onSites) {
            if (entry->site->matches(host)) {
                return entry;
            }
        }
        return nullptr;
    }
};

/// A compiled strip or keep list. Bad entries are left out.
class NameSet {
public:
    NameSet(QString text, bool caseSensitive);

    bool isEmpty() const { return m_entries.empty(); }
    NameMatches match(std::string_view decodedName) const;
    QStringView textOf(const NameEntry& entry) const { return QStringView(m_text).sliced(entry.start, entry.length); }

private:
    void index(std::uint32_t entry);
    std::vector<std::uint32_t> candidatesFor(std::string_view name) const;

    QString m_text;
    bool m_caseSensitive;
    std::vector<NameEntry> m_entries;
    /// Each entry is filed under three bytes that its matches must hold, so that a name is tried
    /// against a few entries however long the list is.
    TextMap<std::string_view, std::vector<std::uint32_t>> m_byTrigram;
    std::vector<std::uint32_t> m_tooShortToFile;
};

} // namespace linkrinse
