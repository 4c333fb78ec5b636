#pragma once

#include "ui/input/InputPanel.h"
#include "ui/widgets/Banner.h"

namespace linkrinse::ui {

/// The banners above the results: one for what went wrong, one for a better way to read the list.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices(Session& session, InputPanel& input);

    /// Stays until it is dismissed, or replaced by the next.
    void alert(const QString& message, const QString& action = {}, std::function<void()> act = {});
    void advise(const QString& message);

private:
    void adviseOnReading();

    Session& m_session;
    InputPanel& m_input;
    Banner* m_alert = new Banner(u"alert"_s, Tone::Bad);
    Banner* m_listAlert = new Banner(u"listAlert"_s, Tone::Bad);
    Banner* m_advice = new Banner(u"advice"_s, Tone::Caution);
    Banner* m_stopped = new Banner(u"stopped"_s, Tone::Caution);
};

} // namespace linkrinse::ui
