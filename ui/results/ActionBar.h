#pragma once

#include "ui/jobs/Delivery.h"
#include "ui/widgets/Parts.h"

#include <QAction>
#include <QProgressBar>
#include <QTimer>

namespace linkrinse::ui {

class AnswerTab;

/// The foot of the window: progress or the last confirmation, and the ways out.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    ActionBar(Session& session, Delivery& delivery);

    void confirm(const QString& message);
    void offerDocument(bool offered);
    /// Makes the buttons be about this tab's table, or else about the whole list.
    void follow(const AnswerTab* tab);
    /// For the menu. It is enabled while there is work.
    QAction* cancelAction() { return m_cancelAction; }

Q_SIGNALS:
    void copyRequested();
    void exportRequested();
    void copyDocumentRequested();
    void saveDocumentRequested();

private:
    void followState();
    void showProgress();

    Session& m_session;
    Delivery& m_delivery;
    const AnswerTab* m_tab = nullptr;
    PlainLabel* m_message = new PlainLabel;
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_cancel = new QPushButton(tr("Cancel"));
    QPushButton* m_copy = new AccentButton;
    QPushButton* m_export = new QPushButton(tr("E&xport…"));
    QPushButton* m_copyDocument = new QPushButton(tr("Copy cleaned text"));
    QPushButton* m_saveDocument = new QPushButton(tr("Save cleaned copy…"));
    QAction* m_cancelAction = new QAction(tr("Cancel Wor&k"), this);
    QTimer m_poll;
    /// Of the change that is being worked on. It comes back when the progress goes.
    QString m_confirmation;
    QTimer m_fade;
};

} // namespace linkrinse::ui
