#pragma once

#include "ui/jobs/Session.h"
#include "ui/settings/NamesEditor.h"
#include "ui/state/SettingsState.h"

#include <QComboBox>
#include <QScrollArea>

namespace linkrinse::ui {

/// The settings that few lists need. It opens beside the others, so that those stay in sight.
class MorePanel : public QScrollArea {
    Q_OBJECT

public:
    MorePanel(SettingsState& state, Session& session);

Q_SIGNALS:
    void rulesRequested();

private:
    void present();

    SettingsState& m_state;
    NamesEditor* m_keep = new NamesEditor(u"keepList"_s, tr("Parameters to keep"));
    QComboBox* m_mode = new QComboBox;
    QPushButton* m_rules = new QPushButton;
};

} // namespace linkrinse::ui
