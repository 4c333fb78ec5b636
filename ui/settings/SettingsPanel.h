#pragma once

#include "ui/jobs/Session.h"
#include "ui/settings/NamesEditor.h"
#include "ui/state/SettingsState.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>

namespace linkrinse::ui {

/// The strip list, the options and, under More, everything else that decides the result.
class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    SettingsPanel(SettingsState& state, Session& session);

    /// Opens More, so that a change of the keep list is seen.
    void revealKeepList();
    void revealStripList() { scrollTo(widget()); }
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void rulesRequested();

private:
    struct Box {
        const Switch* option;
        QCheckBox* box;
        PlainLabel* count;
    };

    QWidget* buildMore();
    QLayout* buildSwitches(Switch::Group group);
    template <class Change>
    void change(const QString& action, Change apply);
    void present();
    void scrollTo(QWidget* target);
    void requestCounts();
    void showCount(const Switch* option, std::uint64_t rows);
    void offerNames(const std::shared_ptr<const Survey>& survey);

    SettingsState& m_state;
    Session& m_session;
    NamesEditor* m_strip = new NamesEditor(u"stripList"_s, tr("Parameters to remove"));
    NamesEditor* m_keep = new NamesEditor(u"keepList"_s, tr("Parameters to keep"));
    QToolButton* m_reset = flatButton(tr("Reset"), u"reset"_s, tr("Go back to the default list. This can be undone."));
    PlainLabel* m_modeNote = new PlainLabel({}, Tone::Caution);
    QComboBox* m_preset = new QComboBox;
    QComboBox* m_mode = new QComboBox;
    QPushButton* m_rules = new QPushButton;
    QToolButton* m_more;
    std::vector<Box> m_boxes;
};

} // namespace linkrinse::ui
