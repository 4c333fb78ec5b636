#pragma once

#include "ui/jobs/DocumentRequest.h"
#include "ui/jobs/Session.h"
#include "ui/widgets/Parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTextBrowser>

namespace linkrinse::ui {

/// Shows each change that a document of the list would get, in its place. It works only while it is in sight.
class CleanedTextTab : public QWidget {
    Q_OBJECT

public:
    explicit CleanedTextTab(Session& session);

    /// The present list and settings, with the choices made here.
    DocumentRequest request() const;

Q_SIGNALS:
    /// Whether the list has a source that is more than a list of links.
    void appliesChanged(bool applies);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void listDocuments();
    void followChoice();
    void refresh();
    void showPage(std::size_t first);

    Session& m_session;
    QComboBox* m_sources = new QComboBox;
    QCheckBox* m_dropsRepeats = new QCheckBox(tr("Take out repeats"));
    PlainLabel* m_summary = new PlainLabel;
    QPushButton* m_earlier = new QPushButton(tr("Earlier"));
    QPushButton* m_later = new QPushButton(tr("Later"));
    QTextBrowser* m_preview = new QTextBrowser;
    std::shared_ptr<const Rewritten> m_rewritten;
    std::size_t m_first = 0;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
