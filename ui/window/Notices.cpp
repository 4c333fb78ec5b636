#include "ui/window/Notices.h"

#include "core/report/Phrases.h"
#include "core/text/Unicode.h"

#include <QFileInfo>

namespace linkrinse::ui {
namespace {

QString buttonFor(Remedy remedy)
{
    switch (remedy) {
    case Remedy::ReadAsLines:
        return Notices::tr("Read as lines");
    case Remedy::ReadAsText:
        return Notices::tr("Read as text");
    case Remedy::ReadAsTable:
        return Notices::tr("Read as a table");
    case Remedy::ChooseFormat:
        return Notices::tr("Change format");
    case Remedy::ChooseEncoding:
        return Notices::tr("Choose encoding");
    case Remedy::ChooseColumn:
        return Notices::tr("Choose columns");
    case Remedy::ChooseSheet:
        return Notices::tr("Choose sheet");
    case Remedy::SetBase:
        return Notices::tr("Set base address");
    case Remedy::SaveElsewhere:
    case Remedy::None:
        break;
    }
    return {};
}

} // namespace

Notices::Notices(Session& session, InputPanel& input) : m_session(session), m_input(input)
{
    QVBoxLayout* column = columnIn(this);
    for (Banner* banner : {m_alert, m_listAlert, m_advice[0], m_advice[1], m_advice[2], m_stopped}) {
        column->addWidget(banner);
    }
    connect(&input, &InputPanel::listChanged, m_listAlert, &QWidget::hide);
    connect(&session, &Session::listAccepted, this, &Notices::adviseOnReading);
    connect(&session, &Session::failed, this, [this](const Diagnostic& why) {
        m_listAlert->say(why.text(), buttonFor(why.remedy), [this, why] { m_input.readingBar().apply(why.remedy); });
    });
    connect(&session, &Session::ruleFileFailed, this,
            [this](const QString& message) { alert(tr("%1 Links are cleaned without it.").arg(message)); });
    connect(&session, &Session::listReverted, this, [this](const Diagnostic& why) {
        m_listAlert->say(why.text(), buttonFor(why.remedy), [this, why] { m_input.keepRefusedList(why.remedy); });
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
    m_alert->say(message, action, std::move(act));
}

void Notices::advise(const std::vector<Diagnostic>& advice)
{
    if (!advice.empty()) {
        m_aboutAction = advice;
        showAdvice();
    }
}

void Notices::adviseOnReading()
{
    const Result& result = *m_session.shown().result;
    m_aboutAction.clear();
    m_aboutList = result.input->warnings();
    std::ranges::move(doubtsAbout(result.counts), std::back_inserter(m_aboutList));
    std::ranges::move(adviceOn(result.counts), std::back_inserter(m_aboutList));
    if (result.counts.rows == 0 && !result.input->parts.empty() && !m_input.firstPath().isEmpty()) {
        m_aboutList.push_back(
            {"no-links", tr("%1 has no links in it.").arg(printable(QFileInfo(m_input.firstPath()).fileName()))});
    }
    showAdvice();
}

void Notices::showAdvice()
{
    std::vector<Diagnostic> all = m_aboutAction;
    all.insert(all.end(), m_aboutList.begin(), m_aboutList.end());
    all.resize(std::max(all.size(), m_advice.size()));
    for (std::size_t index = 0; index < m_advice.size(); ++index) {
        const Remedy remedy = all[index].remedy;
        const bool hasMore = index + 1 == m_advice.size() && all.size() > m_advice.size();
        m_advice[index]->say(all[index].text() +
                                 (hasMore ? u' ' + tr("(And %1 more.)").arg(all.size() - m_advice.size()) : QString()),
                             buttonFor(remedy), [this, remedy] { m_input.readingBar().apply(remedy); });
    }
}

} // namespace linkrinse::ui
