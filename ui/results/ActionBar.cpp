#include "ui/results/ActionBar.h"

#include <QAccessible>

namespace linkrinse::ui {
namespace {

using namespace std::chrono_literals;

/// Work that ends sooner shows no progress, which would only flicker.
constexpr auto kPatience = 200ms;
constexpr int kSteps = 1000;

} // namespace

ActionBar::ActionBar(Session& session, Delivery& delivery) : m_session(session), m_delivery(delivery)
{
    m_message->setObjectName("confirmation");
    m_message->setElided();
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(kGap + 2);
    m_cancel->setObjectName("cancel");
    m_copy->setObjectName("copyResult");
    m_copy->setToolTip(plainToolTip(tr("Copy the unique cleaned links, one a line (Ctrl+Shift+C)")));
    m_export->setObjectName("exportCsv");
    m_export->setToolTip(plainToolTip(tr("Save every row with its status and notes (Ctrl+E)")));
    for (QPushButton* button : {m_copy, m_export}) {
        button->setMinimumSize(fontMetrics().horizontalAdvance(button->text()) + 5 * kGap,
                               fontMetrics().height() + 2 * kGap);
    }
    QHBoxLayout* row = rowOf({m_message, m_progress, m_cancel, m_export, m_copy});
    row->setStretch(0, 1);
    row->setStretch(1, 2);
    setLayout(row);

    m_fade.setSingleShot(true);
    m_fade.setInterval(12s);
    connect(&m_fade, &QTimer::timeout, m_message, &QLabel::clear);
    connect(&m_poll, &QTimer::timeout, this, &ActionBar::showProgress);
    m_cancelAction->setShortcuts(QKeySequence::Cancel);
    connect(m_cancel, &QPushButton::clicked, m_cancelAction, &QAction::trigger);
    connect(m_cancelAction, &QAction::triggered, this, [this] {
        m_session.cancel();
        m_delivery.cancel();
    });
    connect(m_copy, &QPushButton::clicked, this, &ActionBar::copyRequested);
    connect(m_export, &QPushButton::clicked, this, &ActionBar::exportRequested);
    connect(&session, &Session::stateChanged, this, &ActionBar::followState);
    connect(&session, &Session::listAccepted, m_message, &QLabel::clear);
    connect(&delivery, &Delivery::stateChanged, this, &ActionBar::followState);
    m_progress->hide();
    m_cancel->hide();
    m_copy->setEnabled(false);
    m_export->setEnabled(false);
}

void ActionBar::confirm(const QString& message)
{
    m_message->setTone(Tone::Good);
    m_message->setText(message);
    m_fade.start();
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void ActionBar::followState()
{
    const bool working = m_session.isWorking() || m_delivery.isWorking();
    m_cancelAction->setEnabled(working);
    if (working && !m_poll.isActive()) {
        m_poll.start(kPatience);
    } else if (!working) {
        m_poll.stop();
        if (m_progress->isVisible()) {
            m_message->clear();
        }
        m_progress->hide();
        m_cancel->hide();
    }
    const RowList& shown = m_session.shown();
    const bool hasRows = shown.result && (!shown.result->rows.empty() || m_session.isLoading());
    m_copy->setEnabled(hasRows);
    m_export->setEnabled(hasRows);
}

void ActionBar::showProgress()
{
    m_poll.start(50ms);
    const Progress& progress = m_delivery.isWorking() ? m_delivery.progress() : m_session.progress();
    const std::uint64_t total = progress.total;
    m_progress->setRange(0, total == 0 ? 0 : kSteps);
    m_progress->setValue(total == 0 ? 0
                                    : static_cast<int>(std::min<std::uint64_t>(progress.done, total) * kSteps / total));
    m_fade.stop();
    m_message->setTone(Tone::Muted);
    m_message->setText(m_delivery.isWorking() ? tr("Writing…") : m_session.activity());
    m_progress->show();
    m_cancel->show();
}

} // namespace linkrinse::ui
