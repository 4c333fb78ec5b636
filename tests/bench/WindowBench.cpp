// Works the real window for the benchmark: bench-window launch|waits|pauses LIST

#include "ui/window/MainWindow.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <cstdio>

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
        delivery().copy(ui::Delivery::Content::UniqueLinks);
        waitUntil([this] { return m_window.session().isCurrent() && !delivery().isWorking(); });
        if (!QGuiApplication::clipboard()->mimeData()->hasText()) {
            qFatal("nothing was copied");
        }
    }

    void waits()
    {
        open();
        report("wait", "tick an option", untilShown([this] { find<QAbstractButton>("removeFragment")->click(); }));
        report("wait", "edit the list", untilShown([this] { QTest::keyClick(find("stripList"), ' '); }));
        report("wait", "search", untilShown([this] { find("rowSearch")->setProperty("text", "Example"); }));
        untilShown([this] { find("rowSearch")->setProperty("text", ""); });
        report("wait", "filter", untilShown([this] { find<QAbstractButton>("uniqueCount")->click(); }));
        untilShown([this] { find<QAbstractButton>("rowsCount")->click(); });
        double slowest = 0;
        for (int column = 4; column >= 0; --column) {
            slowest = std::max(slowest, untilShown([&] {
                                   table()->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
                               }));
        }
        report("wait", "sort by the slowest column", slowest);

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
        watch("selecting all", [this] { table()->selectAll(); });
        watch("exporting", [this] {
            delivery().save(ui::Delivery::Content::AllRows, m_folder.filePath("out.csv"));
            waitUntil([this] { return !delivery().isWorking(); });
        });
        watch("cancelling", [this] {
            find<QAbstractButton>("removeWww")->click();
            pause(60);
            find<QAbstractButton>("cancel")->click();
        });
        const QString rows = number(m_window.session().shown().size());
        watch("clearing", [this] { untilShown([this] { find<QAbstractButton>("clear")->click(); }); });
        report("pause", "longest pause at " + rows + " rows", static_cast<double>(m_longestOfAll) / 1000);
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
        std::printf("%s|%s|%s\n", kind, qPrintable(work), QByteArray::number(seconds).constData());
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
        untilShown([this] { m_window.openFiles({m_list}); });
    }

    /// Seconds until the new table is painted. It then lets the work behind the other tabs finish.
    double untilShown(const std::function<void()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        action();
        waitUntil([this] { return m_window.session().isCurrent(); });
        table()->viewport()->repaint();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        const QList<ui::JobRunner*> runners = m_window.findChildren<ui::JobRunner*>();
        waitUntil([&runners] { return std::ranges::all_of(runners, &ui::JobRunner::isIdle); });
        return seconds;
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
    } else {
        bench.pauses();
    }
    return 0;
}
