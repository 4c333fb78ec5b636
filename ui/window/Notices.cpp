#include "ui/window/Notices.h"

#include "core/report/Phrases.h"
#include "core/text/Unicode.h"

#include <QFileInfo>

namespace linkrinse::ui {

Notices::Notices(Session& session, InputPanel& input) : m_session(session), m_input(input)
{
    QVBoxLayout* column = columnIn(this);
    for (Banner* banner : {m_alert, m_listAlert, m_advice, m_stopped}) {
        column->addWidget(banner);
    }
    connect(&input, &InputPanel::listChanged, m_listAlert, &QWidget::hide);
    connect(&session, &Session::listAccepted, this, &Notices::adviseOnReading);
    connect(&session, &Session::failed, this,
            [this](const QString& message) { m_listAlert->say(withoutFlags(message)); });
    connect(&session, &Session::ruleFileFailed, this,
            [this](const QString& message) { alert(tr("%1 Links are cleaned without it.").arg(message)); });
    connect(&session, &Session::listReverted, this, [this](const QString& message) {
        const bool hasRemedy = message != withoutFlags(message);
        m_listAlert->say(withoutFlags(message), hasRemedy ? tr("Change how it is read") : QString(),
                         [this] { m_input.keepRefusedList(); });
    });
    connect(&session, &Session::stateChanged, this, [this] {
        m_stopped->say(m_session.isStopped()
                           ? tr("Stopped. The table still shows the result from before your last change.")
                           : QString(),
                       tr("Resume"), [this] { m_session.resume(); });
    });
}

void Notices::alert(const QString& message, const QString& action, std::function<void()> act)
{
    m_alert->say(withoutFlags(message), action, std::move(act));
}

void Notices::advise(const QString& message)
{
    m_advice->say(withoutFlags(message));
}

void Notices::adviseOnReading()
{
    const Result& result = *m_session.shown().result;
    const Counts& counts = result.counts;
    ReadingBar* reading = &m_input.readingBar();
    if (const QStringList warnings = result.input->warnings(); !warnings.isEmpty()) {
        m_advice->say(withoutFlags(warnings.first()),
                      warnings.first().contains("--format"_L1) ? tr("Change format") : QString(),
                      [reading] { reading->askForFormat(); });
    } else if (counts.rows == 0 && !result.input->parts.empty() && !m_input.firstPath().isEmpty()) {
        m_advice->say(tr("%1 has no links in it.").arg(printable(QFileInfo(m_input.firstPath()).fileName())));
    } else if (counts.undecodable != 0) {
        m_advice->say(counted(counts.undecodable, tr("%1 link is not valid in this encoding."),
                              tr("%1 links are not valid in this encoding.")),
                      tr("Choose encoding"), [reading] { reading->askForEncoding(); });
    } else if (counts.areMany(counts.paths)) {
        m_advice->say(tr("%1 rows are paths with no host.").arg(number(counts.paths)), tr("Set base address"),
                      [reading] { reading->askForBase(); });
    } else if (const QString advice = adviceOnSpaces(counts, *result.input); !advice.isEmpty()) {
        m_advice->say(withoutFlags(advice), tr("Read as text"), [this] { m_input.readAs(Format::Text); });
    } else {
        m_advice->hide();
    }
}

} // namespace linkrinse::ui
