// Works the real window for the benchmark: bench-window launch|waits|pauses|questions LIST

#include "ui/results/RowModel.h"
#include "ui/window/MainWindow.h"
#include "ui/window/ResultTabs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <cstdio>
#include <print>

namespace {

using namespace linkrinse;

class WindowBench {
public:
    explicit WindowBench(QString list) : m_list(std::move(list)), m_window(m_folder.path())
    {
        m_window.show();
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_heartbeat, &QTimer::timeout,
                         [this] { m_longestPause = std::max(m_longestPause, m_sinceBeat.restart()); });
        m_sinceBeat.start();
        m_heartbeat.start(2);
    }

    void launch()
    {
        m_window.openFiles({m_list});
        delivery().copy(m_window.session().asking(Question::Topic::UniqueLinks));
        waitUntil([this] { return m_window.session().isCurrent() && !delivery().isWorking(); });
        if (!QGuiApplication::clipboard()->mimeData()->hasText()) {
            qFatal("nothing was copied");
        }
    }

    void waits()
    {
        open();
        report("wait 1.5", "tick an option", untilShown([this] { find<QAbstractButton>("removeFragment")->click(); }));
        report("wait 1.5", "edit the list", untilShown([this] { QTest::keyClick(find("stripList"), ' '); }));
        QElapsedTimer sinceEdit;
        double untilCounted = 0;
        const auto counting = QObject::connect(&m_window.session(), &ui::Session::switchCounted, [&] {
            untilCounted = static_cast<double>(sinceEdit.nsecsElapsed()) / 1e9;
        });
        sinceEdit.start();
        untilShown([this] { QTest::keyClick(find("stripList"), ' '); });
        QObject::disconnect(counting);
        report("wait 3", "edit the list, until the options' counts are in", untilCounted);
        report("wait 1.5", "search", untilShown([this] { find("rowSearch")->setProperty("text", "Example"); }));
        untilShown([this] { find("rowSearch")->setProperty("text", ""); });
        report("wait 1.5", "filter", untilShown([this] { find<QAbstractButton>("uniqueCount")->click(); }));
        untilShown([this] { find<QAbstractButton>("rowsCount")->click(); });
        report("wait 1.5", "add a paste", untilShown([this] { paste(); }));
        report("wait 1.5", "delete a row", untilShown([this] { deleteFirstRow(); }));
        double slowest = 0;
        for (int column = ui::RowModel::Notes; column >= 0; --column) {
            slowest = std::max(slowest, untilShown([&] {
                                   table()->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
                               }));
        }
        report("wait 1.5", "sort by the slowest column", slowest);

        QFile file(m_list);
        QByteArray lines;
        for (int line = file.open(QIODevice::ReadOnly) ? 0 : 10'000; line < 10'000; ++line) {
            lines += file.readLine();
        }
        untilShown([this] { find<QAbstractButton>("clear")->click(); });
        untilShown([&] { find<QPlainTextEdit>("pasteBox")->setPlainText(lines); });
        report("key", "a keystroke among 10,000 lines", untilShown([this] { QTest::keyClick(find("pasteBox"), 'x'); }));
    }

    void pauses()
    {
        pause(100);
        watch("loading", [this] { open(); });
        watch("cleaning", [this] { untilShown([this] { find<QAbstractButton>("removeFragment")->click(); }); });
        watch("scrolling", [this] {
            for (int step = 0; step <= 40; ++step) {
                table()->verticalScrollBar()->setValue(table()->verticalScrollBar()->maximum() / 40 * step);
                pause(5);
            }
        });
        watch("pasting", [this] { untilShown([this] { paste(); }); });
        watch("deleting a row", [this] { untilShown([this] { deleteFirstRow(); }); });
        watch("selecting all", [this] { table()->selectAll(); });
        watch("exporting", [this] {
            delivery().save(m_window.session().asking(Question::Topic::Rows), m_folder.filePath("out.csv"));
            waitUntil([this] { return !delivery().isWorking(); });
        });
        watch("saving a cleaned copy", [this] {
            delivery().saveDocument({m_window.session().cleaning()}, m_folder.filePath("out.txt"));
            waitUntil([this] { return !delivery().isWorking(); });
        });
        watch("cancelling", [this] {
            find<QAbstractButton>("removeWww")->click();
            pause(60);
            find<QAbstractButton>("cancel")->click();
        });
        const QString rows = number(m_window.session().shown().size());
        watch("deleting all", [this] {
            table()->selectAll();
            untilShown([this] { press(Qt::Key_Delete); });
        });
        watch("undoing", [this] { untilShown([this] { press(QKeySequence::Undo); }); });
        watch("clearing", [this] { untilShown([this] { find<QAbstractButton>("clear")->click(); }); });
        report("pause", "longest pause at " + rows + " rows", static_cast<double>(m_longestOfAll) / 1000);
    }

    /// For a table.
    void questions()
    {
        auto* tabs = find<ui::ResultTabs>("tabs");
        const auto step = [this](const char* activity, const std::function<void()>& action) {
            watch(activity, [&] {
                action();
                settle();
            });
        };
        const auto sort = [this](const char* name, int column) {
            find<QTableView>(name)->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
        };
        pause(100);
        step("loading", [this] { open(); });
        step("filtering", [this] { QTest::keyClicks(find("rowSearch"), "param:utm_source"); });
        step("sorting by a column", [&] { sort("rowTable", ui::RowModel::ColumnCount + 1); });
        step("clearing the filter", [this] { find("rowSearch")->setProperty("text", ""); });
        step("counting sites", [tabs] { tabs->open(tabs->sites); });
        step("merging", [tabs] { tabs->open(tabs->merged); });
        step("sorting the merged rows", [&] { sort("mergedTable", 1); });
        step("saving a workbook", [&] { delivery().save(tabs->tableToExport(), m_folder.filePath("out.xlsx")); });
        step("comparing", [&] {
            tabs->compare->compareWith(ListSource::file(m_list));
            tabs->open(tabs->compare);
        });
        step("choosing a side", [this] { find<QAbstractButton>("inBoth")->click(); });
        step("clearing", [this] { find<QAbstractButton>("clear")->click(); });
        report("pause", "longest pause in filtering, merging and comparing",
               static_cast<double>(m_longestOfAll) / 1000);
    }

private:
    template <class Widget = QWidget>
    Widget* find(const char* name)
    {
        return m_window.findChild<Widget*>(name);
    }

    QTableView* table() { return find<QTableView>("rowTable"); }
    ui::Delivery& delivery() { return *m_window.findChild<ui::Delivery*>(); }

    static void report(const char* kind, const QString& work, double seconds)
    {
        std::println("{}|{}|{}", kind, qPrintable(work), seconds);
    }

    static void waitUntil(const std::function<bool()>& done)
    {
        while (!done()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    static void pause(int milliseconds)
    {
        const QDeadlineTimer deadline(milliseconds);
        waitUntil([&deadline] { return deadline.hasExpired(); });
    }

    void open()
    {
        // Shortcuts need an active window, and there may be no window manager to make it so.
        m_window.activateWindow();
        waitUntil([this] { return m_window.isActiveWindow(); });
        untilShown([this] { m_window.openFiles({m_list}); });
    }

    void press(const QKeySequence& keys)
    {
        table()->setFocus();
        QTest::keySequence(m_window.windowHandle(), keys);
    }

    void paste()
    {
        QGuiApplication::clipboard()->setText("https://example.com/pasted?utm_source=x");
        press(QKeySequence::Paste);
    }

    void deleteFirstRow()
    {
        table()->selectRow(0);
        press(Qt::Key_Delete);
    }

    /// Seconds until the new table is painted. It then lets the work behind the other tabs finish.
    double untilShown(const std::function<void()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        action();
        if (m_window.session().isCurrent()) {
            qFatal("an action changed nothing");
        }
        waitUntil([this] { return m_window.session().isCurrent(); });
        table()->viewport()->repaint();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        settle();
        return seconds;
    }

    void settle()
    {
        const QList<ui::JobRunner*> runners = m_window.findChildren<ui::JobRunner*>();
        waitUntil([&runners] { return std::ranges::all_of(runners, &ui::JobRunner::isIdle); });
    }

    void watch(const char* activity, const std::function<void()>& action)
    {
        m_longestPause = 0;
        action();
        pause(300);
        qInfo("%s: %lld ms", activity, m_longestPause);
        m_longestOfAll = std::max(m_longestOfAll, m_longestPause);
    }

    QString m_list;
    QTemporaryDir m_folder;
    ui::MainWindow m_window;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    qint64 m_longestPause = 0;
    qint64 m_longestOfAll = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QString mode = QCoreApplication::arguments().value(1);
    WindowBench bench(QCoreApplication::arguments().value(2));
    if (mode == "launch") {
        bench.launch();
    } else if (mode == "waits") {
        bench.waits();
    } else if (mode == "questions") {
        bench.questions();
    } else {
        bench.pauses();
    }
    return 0;
}
