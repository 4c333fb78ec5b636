#pragma once

#include "core/rewrite/CopiedText.h"
#include "ui/jobs/Cleaning.h"
#include "ui/jobs/JobRunner.h"

#include <QUndoStack>

namespace linkrinse::ui {

/// Puts what was copied back on the clipboard with clean links. It never overwrites a later copy.
class ClipboardCleaner : public QObject {
    Q_OBJECT

public:
    ClipboardCleaner(QUndoStack& undo, QObject* owner);

    void clean(const std::shared_ptr<const Cleaning>& underSettingsOf);

Q_SIGNALS:
    void done(const QString& confirmation, const std::vector<linkrinse::Diagnostic>& warnings);
    void failed(const QString& message);

private:
    bool replace(const CopiedText& before, const CopiedText& after);

    QUndoStack& m_undo;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
