#pragma once

#include "ui/jobs/Session.h"
#include "ui/state/SettingsState.h"
#include "ui/widgets/Parts.h"

#include <QCheckBox>

namespace linkrinse::ui {

/// A check box for each switch of a group, with the number of links that it affects while it is in view.
class SwitchBoxes : public QWidget {
    Q_OBJECT

public:
    SwitchBoxes(Switch::Group group, SettingsState& state, Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Box {
        const Switch* option;
        QCheckBox* box;
        PlainLabel* count;
    };

    void add(const Switch& option);
    void present();
    void setCounted(bool counted);

    SettingsState& m_state;
    Session& m_session;
    QVBoxLayout* m_rows;
    std::vector<Box> m_boxes;
};

} // namespace linkrinse::ui
