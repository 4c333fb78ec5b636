#pragma once

#include "ui/input/PasteBox.h"
#include "ui/input/ReadingForm.h"
#include "ui/input/SourceCards.h"
#include "ui/jobs/Session.h"

namespace linkrinse::ui {

/// Shows the sources of the list, a card for each and a box for what is typed, and hands every change to its keeper.
class InputPanel : public QWidget {
    Q_OBJECT

public:
    InputPanel(ListKeeper& keeper, Session& session);

    /// Adds what was pasted or dropped: files, rich text or plain text.
    void take(const QMimeData* mime) { take(mime, false); }
    /// Carries out the remedy for a source, in the list or refused, or opens the field in which the user can.
    void applyRemedy(const ListSource& source, Remedy remedy);
    void goToLine(std::uint32_t line) { m_box->goToLine(line); }

Q_SIGNALS:
    void openRequested();
    void addRequested();

private:
    void take(const QMimeData* mime, bool atCursor);
    void present();
    void toggleForm(ListSource::Id id);
    void chooseOptions(const ReadOptions& options);

    ListKeeper& m_keeper;
    /// The source that the form is about while it is open. It may have been refused.
    std::optional<ListSource> m_changing;
    bool m_changingIsRefused = false;

    QVBoxLayout* m_column;
    SourceCards* m_cards = new SourceCards;
    PasteBox* m_box = new PasteBox;
    QWidget* m_readingLine = new QWidget;
    PlainLabel* m_reading = new PlainLabel({}, Tone::Muted);
    ReadingForm* m_form = new ReadingForm;
    QToolButton* m_open;
    QToolButton* m_add;
    QToolButton* m_example;
    QToolButton* m_clear;
    QToolButton* m_changeTyped;
};

} // namespace linkrinse::ui
