#pragma once

#include "ui/input/InputPanel.h"
#include "ui/widgets/Banner.h"

namespace linkrinse::ui {

/// The banners above the results: what went wrong, and what is in doubt about the list.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices(Session& session, InputPanel& input);

    /// Stays until it is dismissed, or replaced by the next.
    void alert(const QString& message, const QString& action = {}, std::function<void()> act = {});
    /// These join the warnings about the list, until that changes.
    void advise(const std::vector<Diagnostic>& advice);

private:
    void adviseOnReading();
    void showAdvice();

    Session& m_session;
    InputPanel& m_input;
    Banner* m_alert = new Banner(u"alert"_s, Tone::Bad);
    Banner* m_listAlert = new Banner(u"listAlert"_s, Tone::Bad);
    std::vector<Diagnostic> m_aboutList;
    std::vector<Diagnostic> m_aboutAction;
    std::array<Banner*, 3> m_advice{new Banner(u"advice"_s, Tone::Caution),
                                    new Banner(u"secondAdvice"_s, Tone::Caution),
                                    new Banner(u"otherAdvice"_s, Tone::Caution)};
    Banner* m_stopped = new Banner(u"stopped"_s, Tone::Caution);
};

} // namespace linkrinse::ui
