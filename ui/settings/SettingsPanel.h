#pragma once

#include "ui/jobs/Session.h"
#include "ui/settings/NamesEditor.h"
#include "ui/state/SettingsState.h"

#include <QComboBox>

namespace linkrinse::ui {

/// The strip list and the options, and the button that opens the rest.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// `more` is shown and hidden by the button.
    SettingsPanel(SettingsState& state, Session& session, QWidget* more);

    void setMoreOpen(bool open) { m_more->setChecked(open); }

private:
    void present();

    SettingsState& m_state;
    NamesEditor* m_strip = new NamesEditor(u"stripList"_s, tr("Parameters to remove"));
    QToolButton* m_reset = flatButton(tr("Reset"), u"reset"_s, tr("Go back to the default list. This can be undone."));
    PlainLabel* m_modeNote = new PlainLabel({}, Tone::Caution);
    QComboBox* m_preset = new QComboBox;
    QToolButton* m_more;
};

} // namespace linkrinse::ui
