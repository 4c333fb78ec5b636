#pragma once

#include "core/names/NameSet.h"
#include "core/rules/formats/RuleFile.h"
#include "core/settings/Settings.h"

namespace linkrinse {

/// Settings, compiled. Immutable, so all threads share one; each cleans through its own Cleaner.
class Policy {
public:
    /// Loads the rule files that the settings name, and throws a Failure if one cannot be used.
    explicit Policy(const Settings& settings);
    Policy(const Settings& settings, std::vector<RuleFile> ruleFiles);

    const Settings& settings() const { return m_settings; }
    const NameSet& stripList() const { return m_stripList; }
    const NameSet& keepList() const { return m_keepList; }
    const std::vector<RuleFile>& ruleFiles() const { return m_ruleFiles; }
    /// Ours first, then the imported ones in order.
    const std::vector<const RuleSet*>& ruleSets() const { return m_ruleSets; }

    /// Whether rules may remove anything: with an empty strip list nothing is removed at all.
    bool filtersByRules() const { return m_settings.queryMode == QueryMode::Filter && !m_stripList.isEmpty(); }
    bool comparesLoosely() const { return m_comparesLoosely; }

private:
    Settings m_settings;
    NameSet m_stripList;
    NameSet m_keepList;
    std::vector<RuleFile> m_ruleFiles;
    std::vector<const RuleSet*> m_ruleSets;
    bool m_comparesLoosely = false;
};

} // namespace linkrinse
