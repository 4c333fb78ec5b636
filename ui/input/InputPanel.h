#pragma once

#include "ui/input/PasteBox.h"
#include "ui/input/ReadingBar.h"
#include "ui/jobs/Session.h"

#include <QStackedWidget>
#include <QUndoStack>

namespace linkrinse::ui {

/// The list as the user gave it: text in the paste box or, for files and large pastes, a card.
class InputPanel : public QWidget {
    Q_OBJECT

public:
    InputPanel(Session& session, QUndoStack& undo);

    void openFiles(const QStringList& paths);
    /// Takes what was pasted or dropped: files, rich text or plain text.
    void take(const QMimeData* mime);
    void showExample();
    void clear();
    /// Takes the list that was last refused after all, for the user to change how it is read.
    void keepRefusedList(Remedy remedy);

    bool canShowLines() const;
    void goToLine(std::uint32_t line);
    /// The first file of the list, or empty.
    QString firstPath() const;
    ReadingBar& readingBar() { return *m_reading; }

Q_SIGNALS:
    void openRequested();
    /// Another list has taken the place of the one before. The paths are those of its files.
    void replaced(const QStringList& paths);
    /// The user has changed the list, or how it is read.
    void listChanged();
    void exampleShown(bool shown);

private:
    struct State {
        /// Without these, the list is the text.
        std::vector<Source> sources;
        /// What the paste box holds; it may be a copy of the one source.
        std::optional<QString> text = QString();
        /// The file that the text came from, and whether it came from a sheet: both are hints for reading it.
        QString textPath;
        bool isCells = false;
        ReadOptions options;
        bool isExample = false;
    };

    QWidget* buildCard();
    void replace(const QString& action, const State& state);
    void put(const State& state, bool revertible);
    void present();
    void showWhatFollows();
    void describe(const Result& result);
    void send(bool revertible);
    void onTyped();
    void onAccepted();
    void onReverted();
    void pasteText(const QByteArray& plain, const QByteArray& html);
    void chooseOptions(const ReadOptions& options);

    Session& m_session;
    QUndoStack& m_undo;
    State m_state;
    State m_accepted;
    State m_refused;
    /// What to call the change that is being loaded, once it has succeeded.
    QString m_pendingAction;
    bool m_presenting = false;
    bool m_exampleAnnounced = false;

    QStackedWidget* m_pages = new QStackedWidget;
    PasteBox* m_box = new PasteBox;
    PlainLabel* m_cardTitle = new PlainLabel;
    PlainLabel* m_cardSize = new PlainLabel;
    ReadingBar* m_reading = new ReadingBar;
    QToolButton* m_clear;
};

} // namespace linkrinse::ui
