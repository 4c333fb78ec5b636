#include "core/clean/Policy.h"

#include "core/rules/formats/OwnRules.h"

namespace linkrinse {
namespace {

std::vector<RuleFile> loadAll(const QStringList& paths)
{
    std::vector<RuleFile> files;
    for (const QString& path : paths) {
        files.push_back(loadRuleFile(path));
    }
    return files;
}

} // namespace

Policy::Policy(const Settings& settings) : Policy(settings, loadAll(settings.ruleFiles)) {}

Policy::Policy(const Settings& settings, std::vector<RuleFile> ruleFiles)
    : m_settings(settings), m_stripList(settings.stripText(), settings.caseSensitive),
      m_keepList(settings.keepList, settings.caseSensitive), m_ruleFiles(std::move(ruleFiles)),
      m_ruleSets{&builtInRules()}
{
    for (const RuleFile& file : m_ruleFiles) {
        m_ruleSets.push_back(file.rules.get());
    }
    for (const Switch& option : switches()) {
        m_comparesLoosely = m_comparesLoosely || (option.group == Switch::Group::Comparing && settings.*option.member);
    }
}

} // namespace linkrinse
