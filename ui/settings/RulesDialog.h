#pragma once

#include "ui/jobs/Session.h"
#include "ui/state/SettingsState.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TallyTable.h"

#include <QDialog>
#include <QListWidget>
#include <QTextEdit>

namespace linkrinse::ui {

/// Browses and searches all rules, and adds and removes other people's rule files.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(SettingsState& state, Session& session, QWidget* parent);

private:
    void present();
    void showRule();
    void showFile();
    void addFile();
    void removeFile();

    SettingsState& m_state;
    Session& m_session;
    std::shared_ptr<const Policy> m_policy;
    TallyTable* m_rules;
    QTextEdit* m_text = new QTextEdit;
    QListWidget* m_files = new QListWidget;
    QPushButton* m_remove = new QPushButton(tr("&Remove file"));
    Banner* m_error = new Banner(u"ruleError"_s, Tone::Bad);
    QString m_added;
    JobRunner m_loader{this};
};

} // namespace linkrinse::ui
