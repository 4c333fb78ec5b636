#include "tests/support/WindowDriver.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/TallyTable.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace linkrinse::test {
namespace {

constexpr int kPatience = 120'000;

QString textOf(QWidget* widget)
{
    if (const auto* banner = qobject_cast<ui::Banner*>(widget)) {
        return banner->message();
    }
    if (const auto* browser = qobject_cast<QTextEdit*>(widget)) {
        return browser->toPlainText();
    }
    const auto* editor = qobject_cast<QPlainTextEdit*>(widget);
    return editor != nullptr ? editor->toPlainText() : widget->property("text").toString();
}

void answer(QWidget* dialog, const QString& text)
{
    if (const auto* question = qobject_cast<QMessageBox*>(dialog)) {
        const QList<QAbstractButton*> buttons = question->buttons();
        const auto button = std::ranges::find_if(
            buttons, [&text](const QAbstractButton* each) { return each->text().remove(u'&').startsWith(text); });
        QVERIFY2(button != buttons.end(), qPrintable(text));
        QTest::mouseClick(*button, Qt::LeftButton);
    } else {
        auto* field = dialog->findChild<QLineEdit*>();
        field->setText(text);
        QTest::keyClick(field, text.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
    }
}

} // namespace

WindowDriver::WindowDriver(const QString& settingsFolder, bool testsModels)
    : m_window(std::make_unique<ui::MainWindow>(settingsFolder.isEmpty() ? m_ownFolder.path() : settingsFolder))
{
    for (QTableView* table : testsModels ? m_window->findChildren<QTableView*>() : QList<QTableView*>()) {
        new QAbstractItemModelTester(table->model(), QAbstractItemModelTester::FailureReportingMode::QtTest, table);
    }
    m_window->resize(1280, 900);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void WindowDriver::settle()
{
    const auto isSettled = [this] {
        const QList<ui::JobRunner*> runners = m_window->findChildren<ui::JobRunner*>();
        return m_isHeld || std::ranges::all_of(runners, &ui::JobRunner::isIdle);
    };
    QVERIFY(QTest::qWaitFor(isSettled, kPatience));
}

void WindowDriver::setHeld(bool held)
{
    m_isHeld = held;
    for (const QObject* owner :
         std::initializer_list<QObject*>{m_window->findChild<ui::Session*>(), m_window->findChild<ui::Delivery*>()}) {
        owner->findChild<ui::JobRunner*>()->setHeld(held);
    }
    settle();
}

void WindowDriver::paste(const QString& text, const QString& html)
{
    auto* mime = new QMimeData;
    mime->setText(text);
    if (!html.isEmpty()) {
        mime->setHtml(html);
    }
    QGuiApplication::clipboard()->setMimeData(mime);
    find("pasteBox")->setFocus();
    press(QKeySequence::Paste);
}

void WindowDriver::open(const QStringList& paths)
{
    m_window->openFiles(paths);
    settle();
}

void WindowDriver::click(const char* name, int which)
{
    QAbstractButton* button = visible<QAbstractButton>(name).value(which, find<QAbstractButton>(name));
    QVERIFY2(button->isVisible() && button->isEnabled(), name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    settle();
}

void WindowDriver::clickCell(const char* table, int row, int column, Qt::KeyboardModifiers keys)
{
    auto* view = find<QTableView>(table);
    QVERIFY2(view->isVisible() && row < view->model()->rowCount() && row >= 0, table);
    view->scrollTo(view->model()->index(row, column));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, keys,
                      view->visualRect(view->model()->index(row, column)).center());
    settle();
}

void WindowDriver::clickHeader(const char* table, int column)
{
    QHeaderView* header = find<QTableView>(table)->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(column) + header->sectionSize(column) / 2, 8});
    settle();
}

void WindowDriver::clickDetailsLink(const QString& text)
{
    auto* details = find<QTextBrowser>("details");
    QTextCursor cursor = details->document()->find(text);
    QVERIFY2(!cursor.isNull(), qPrintable(details->toPlainText()));
    cursor.setPosition(cursor.selectionStart() + 2);
    details->setTextCursor(cursor);
    QTest::mouseClick(details->viewport(), Qt::LeftButton, {}, details->cursorRect(cursor).center());
    settle();
}

void WindowDriver::type(const char* name, const QString& text)
{
    find(name)->setFocus();
    QTest::keyClicks(find(name), text);
    settle();
}

void WindowDriver::press(const QKeySequence& keys)
{
    // Without a window manager, a dialog or a list that came and went leaves no window active.
    if (QApplication::activeWindow() == nullptr || !QApplication::activeWindow()->isVisible()) {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
    QTest::keySequence(m_window->windowHandle(), keys);
    settle();
}

void WindowDriver::choose(const QString& command)
{
    for (QMenu* menu : m_window->findChildren<QMenu*>()) {
        Q_EMIT menu->aboutToShow();
    }
    for (const QMenu* menu : m_window->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().remove(u'&') == command && action->isEnabled()) {
                action->trigger();
                settle();
                return;
            }
        }
    }
    QFAIL(qPrintable("there is no command " + command));
}

void WindowDriver::select(const char* comboBox, const QString& item)
{
    auto* box = find<QComboBox>(comboBox);
    QVERIFY2(box->isVisible() && box->findText(item) >= 0, qPrintable(item));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    m_window->activateWindow();
    settle();
}

void WindowDriver::willAnswer(const QString& text)
{
    if (m_answers.append(text); m_answers.size() == 1) {
        answerSoon();
    }
}

void WindowDriver::answerSoon()
{
    QTimer::singleShot(0, m_window.get(), [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        const bool isNew = dialog != nullptr && dialog != m_answered && !m_answers.isEmpty();
        const QString text = isNew ? m_answers.takeFirst() : QString();
        // Before the answer, which may open another dialog and wait for it.
        if (!m_answers.isEmpty()) {
            answerSoon();
        }
        if (isNew) {
            m_answered = dialog;
            answer(dialog, text);
            m_window->activateWindow();
        }
    });
}

bool WindowDriver::wasAsked()
{
    return std::exchange(m_answers, {}).isEmpty();
}

void WindowDriver::mend(int row, const QString& text)
{
    clickCell("rowTable", row);
    press(Qt::Key_F2);
    QWidget* editor = visible<QLineEdit>("rowEditor").value(0);
    QVERIFY(editor != nullptr);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
    settle();
}

QStringList WindowDriver::texts(const char* name)
{
    QStringList found;
    for (QWidget* widget : visible<QWidget>(name)) {
        found.append(textOf(widget));
    }
    return found;
}

QString WindowDriver::counts()
{
    QStringList numbers;
    for (const char* name : {"rowsCount", "uniqueCount", "repeatsCount", "unusableCount", "removedCount"}) {
        numbers.append(find<QAbstractButton>(name)->text().section(u' ', 0, 0));
    }
    return numbers.join(u' ');
}

QStringList WindowDriver::column(const char* table, int column)
{
    const QAbstractItemModel* model = find<QTableView>(table)->model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row) {
        texts.append(model->index(row, column).data().toString());
    }
    return texts;
}

QString WindowDriver::text(const char* name)
{
    return textOf(visible<QWidget>(name).value(0, find(name)));
}

QString WindowDriver::copyResult()
{
    return clipboardAfter([this] { press(Qt::CTRL | Qt::SHIFT | Qt::Key_C); });
}

QString WindowDriver::clipboardAfter(const std::function<void()>& action)
{
    QGuiApplication::clipboard()->setText("(untouched)");
    action();
    settle();
    return QGuiApplication::clipboard()->text();
}

} // namespace linkrinse::test
