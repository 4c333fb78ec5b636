#include "ui/results/ActionBar.h"

#include "ui/questions/AnswerTab.h"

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
    m_export->setObjectName("exportCsv");
    m_copyDocument->setObjectName("copyDocument");
    m_copyDocument->setToolTip(plainToolTip(tr("Copy the whole text, with clean links in it")));
    m_saveDocument->setObjectName("saveDocument");
    m_saveDocument->setToolTip(plainToolTip(tr("Save the whole document, with clean links in it")));
    for (QPushButton* button : {m_copyDocument, m_saveDocument}) {
        // They must not force the window wider when they appear.
        button->setMinimumWidth(6 * kGap);
    }
    offerDocument(false);
    for (QPushButton* button : {m_copy, m_export, m_copyDocument, m_saveDocument}) {
        button->setMinimumHeight(fontMetrics().height() + 2 * kGap);
    }
    m_export->setMinimumWidth(fontMetrics().horizontalAdvance(m_export->text()) + 3 * kGap);
    QPalette colours = m_progress->palette();
    colours.setColor(QPalette::Highlight, accentFill());
    m_progress->setPalette(colours);
    QHBoxLayout* row = rowOf({m_message, m_progress, m_cancel, m_saveDocument, m_copyDocument, m_export, m_copy});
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
    connect(m_copyDocument, &QPushButton::clicked, this, &ActionBar::copyDocumentRequested);
    connect(m_saveDocument, &QPushButton::clicked, this, &ActionBar::saveDocumentRequested);
    connect(&session, &Session::stateChanged, this, &ActionBar::followState);
    connect(&delivery, &Delivery::stateChanged, this, &ActionBar::followState);
    m_progress->hide();
    m_cancel->hide();
    follow(nullptr);
}

void ActionBar::follow(const AnswerTab* tab)
{
    m_tab = tab;
    m_copy->setToolTip(plainToolTip(tab != nullptr ? tr("Copy the links of this table, one a line")
                                                   : tr("Copy the unique cleaned links, one a line (Ctrl+Shift+C)")));
    m_export->setToolTip(
        plainToolTip(tab != nullptr ? tr("Save this table as CSV or a workbook (Ctrl+E)")
                                    : tr("Save every row with its status and notes, as CSV or a workbook (Ctrl+E)")));
    followState();
}

void ActionBar::confirm(const QString& message)
{
    m_confirmation = message;
    m_message->setTone(std::nullopt);
    m_message->setText(message);
    m_message->setToolTip(message.isEmpty() ? message : plainToolTip(message));
    m_fade.start();
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void ActionBar::offerDocument(bool offered)
{
    m_copyDocument->setVisible(offered);
    m_saveDocument->setVisible(offered);
}

void ActionBar::followState()
{
    const bool working = m_session.isWorking() || m_delivery.isWorking();
    m_cancelAction->setEnabled(working);
    if (working && !m_poll.isActive()) {
        m_poll.start(kPatience);
        m_confirmation.clear();
    } else if (!working) {
        m_poll.stop();
        if (m_progress->isVisible()) {
            confirm(m_confirmation);
        }
        m_progress->hide();
        m_cancel->hide();
    }
    const Result* result = m_session.isCurrent() ? m_session.shown().result.get() : nullptr;
    const bool mayHaveRows =
        result != nullptr ? !result->rows.empty() : !m_session.cleaning()->list().sources().empty();
    std::optional<std::uint64_t> links = result != nullptr ? std::optional(result->counts.unique()) : std::nullopt;
    if (m_tab != nullptr && links) {
        links = m_tab->shownCount();
    }
    m_copy->setEnabled(mayHaveRows && links != 0U);
    m_export->setEnabled(mayHaveRows && (m_tab == nullptr || links != 0U));
    // A count that is being worked out is not promised, but the button keeps its width meanwhile.
    const bool isCounted = links && m_copy->isEnabled();
    m_copy->setText(isCounted ? counted(*links, tr("&Copy %1 link"), tr("&Copy %1 links")) : tr("&Copy links"));
    if (links) {
        m_copy->setMinimumWidth(fontMetrics().horizontalAdvance(m_copy->text()) + 4 * kGap);
    }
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
