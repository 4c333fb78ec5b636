#pragma once

#include "tests/support/Fixtures.h"
#include "ui/window/MainWindow.h"

#include <QAbstractButton>
#include <QPointer>
#include <QTableView>

namespace linkrinse::test {

/// Opens the real window and works it with keys and clicks. Every model in it runs under a
/// QAbstractItemModelTester unless `testsModels` is off.
class WindowDriver {
public:
    explicit WindowDriver(const QString& settingsFolder = {}, bool testsModels = true);

    ui::MainWindow& window() { return *m_window; }

    template <class Widget = QWidget>
    Widget* find(const char* name)
    {
        auto* widget = m_window->findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("there is no widget called %s", name);
        }
        return widget;
    }

    template <class Widget>
    QList<Widget*> visible(const char* name)
    {
        QList<Widget*> widgets = m_window->findChildren<Widget*>(name);
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    /// While work is held, nothing is read, cleaned or delivered, and no step waits for that.
    void setHeld(bool held);
    /// Waits until the table and the tabs show the present list under the present settings.
    void settle();

    void paste(const QString& text, const QString& html = {});
    void open(const QStringList& paths);
    void click(const char* name, int which = 0);
    void clickCell(const char* table, int row, int column = 0, Qt::KeyboardModifiers keys = {});
    void mend(int row, const QString& text);
    void clickHeader(const char* table, int column);
    /// Follows the link of the details pane that has this text.
    void clickDetailsLink(const QString& text);
    void type(const char* name, const QString& text);
    void press(const QKeySequence& keys);
    /// Triggers the menu command with this text, less its mnemonic.
    void choose(const QString& command);
    void select(const char* comboBox, const QString& item);
    /// Answers one more modal dialog: by the button with this text, or by typing it. No text cancels.
    void willAnswer(const QString& text);
    /// Whether all those dialogs came. The answers that are left are dropped.
    bool wasAsked();

    /// Rows, unique, repeats, unusable and parameters removed, as the window shows them.
    QString counts();
    QStringList column(const char* table, int column);
    QString text(const char* name);
    /// Of all the widgets of this name that are in sight.
    QStringList texts(const char* name);
    /// Presses Copy result's shortcut and returns the clipboard.
    QString copyResult();
    QString clipboardAfter(const std::function<void()>& action);

private:
    void answerSoon();

    QStringList m_answers;
    QPointer<QWidget> m_answered;
    bool m_isHeld = false;
    Folder m_ownFolder;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace linkrinse::test
