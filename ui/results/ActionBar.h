#pragma once

#include "ui/jobs/Delivery.h"
#include "ui/widgets/Parts.h"

#include <QAction>
#include <QProgressBar>
#include <QTimer>

namespace linkrinse::ui {

/// The foot of the window: progress or the last confirmation, and the two ways out.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    ActionBar(Session& session, Delivery& delivery);

    void confirm(const QString& message);
    /// For the menu. It is enabled while there is work.
    QAction* cancelAction() { return m_cancelAction; }

Q_SIGNALS:
    void copyRequested();
    void exportRequested();

private:
    void followState();
    void showProgress();

    Session& m_session;
    Delivery& m_delivery;
    PlainLabel* m_message = new PlainLabel;
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_cancel = new QPushButton(tr("Cancel"));
    QPushButton* m_copy = new AccentButton;
    QPushButton* m_export = new QPushButton(tr("E&xport CSV…"));
    QAction* m_cancelAction = new QAction(tr("Cancel Wor&k"), this);
    QTimer m_poll;
    QTimer m_fade;
};

} // namespace linkrinse::ui
