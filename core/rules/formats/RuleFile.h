#pragma once

#include "core/rules/RuleSet.h"

#include <QStringList>

namespace linkrinse {

/// Someone else's rule file, with a report of what was taken from it.
struct RuleFile {
    QString path;
    QString format;
    std::shared_ptr<const RuleSet> rules;
    std::size_t taken = 0;
    /// One line for each rule that was left out, with the reason.
    QStringList skipped;

    QString summary() const;
};

/// Both throw a Failure with the cause if the file is broken or holds no rules.
RuleFile parseRuleFile(const QByteArray& bytes, const QString& path);
RuleFile loadRuleFile(const QString& path);

} // namespace linkrinse
