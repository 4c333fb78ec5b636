#include "core/profiles/Profile.h"
#include "tests/support/WindowDriver.h"
#include "ui/results/RowModel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

using Step = std::function<void(WindowDriver&, const Folder&)>;

const char* const kThree = "https://example.com/a\nhttps://example.com/b\nhttps://example.com/c\n";

/// The paths of the table's links, as one word.
QString pages(WindowDriver& app)
{
    return app.column("rowTable", ui::RowModel::Link).join(QString()).remove("https://example.com/");
}

void deleteRow(WindowDriver& app, int row)
{
    app.clickCell("rowTable", row);
    app.press(Qt::Key_Delete);
}

bool asksOnClosing(WindowDriver& app)
{
    app.willAnswer("Cancel");
    app.window().close();
    return app.wasAsked();
}

void addSourceRows()
{
    QTest::addColumn<Step>("bring");
    const auto file = [](const QString& name, const QByteArray& bytes) {
        return Step([=](WindowDriver& app, const Folder& folder) { app.open({folder.write(name, bytes)}); });
    };
    const auto paste = [](const QString& text, const QString& html = {}) {
        return Step([=](WindowDriver& app, const Folder&) { app.paste(text, html); });
    };
    const QByteArray anchors =
        "<p><a href='https://example.com/a'>A</a> <a href='https://example.com/b'>B</a> <a href='https://example.com/c'>C</a>";
    QTest::newRow("pasted lines") << paste(kThree);
    QTest::newRow("pasted prose") << paste(
        "We read https://example.com/a and then https://example.com/b but not https://example.com/c today.");
    QTest::newRow("rich text") << paste("A B C", anchors);
    QTest::newRow("list file") << file("list.txt", kThree);
    QTest::newRow("UTF-16 file") << file("list.txt", encoded(kThree, "UTF-16LE", true));
    QTest::newRow("table") << file("crawl.csv", "Address,Code\n" + QByteArray(kThree).replace("\n", ",200\n"));
    QTest::newRow("page") << file("page.html", "<!doctype html>" + anchors);
}

} // namespace

class WorkingListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSecondPasteIsNeverGluedOn_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("stepsBack");
        for (const char* second : {"www.example.org", "https://www.example.org", "www.example.org/\r\n"}) {
            for (const int stepsBack : {0, 5}) {
                QTest::addRow("%s %d", second, stepsBack) << QString(second) << stepsBack;
            }
        }
    }

    void aSecondPasteIsNeverGluedOn()
    {
        QFETCH(QString, second);
        QFETCH(int, stepsBack);
        WindowDriver app;
        app.paste("https://example.com/a?utm_source=news");
        for (int step = 0; step < stepsBack; ++step) {
            app.press(Qt::Key_Left);
        }
        app.paste(second);
        QCOMPARE(app.copyResult(), "https://example.com/a\nhttps://www.example.org/\n");
    }

    void aPasteAddsToAnySource_data() { addSourceRows(); }

    void aPasteAddsToAnySource()
    {
        QFETCH(Step, bring);
        const Folder folder;
        WindowDriver app;
        bring(app, folder);
        app.paste("https://example.com/d");
        app.paste("E", "<a href='https://example.com/e'>E</a>");
        QCOMPARE(pages(app), "abcde");
        QCOMPARE(app.find<QTableView>("rowTable")->currentIndex().row(), 4);
    }

    void deletesMendsAndUndoesAfterTheFileHasGone_data() { addSourceRows(); }

    void deletesMendsAndUndoesAfterTheFileHasGone()
    {
        QFETCH(Step, bring);
        const Folder folder;
        WindowDriver app;
        bring(app, folder);
        const QString path = folder.filePath(folder.names().value(0, "none"));
        const QByteArray before = QFile::exists(path) ? readFile(path) : QByteArray();
        deleteRow(app, 0);
        QCOMPARE(pages(app), "bc");
        app.mend(1, "https://example.com/x?utm_id=1");
        QCOMPARE(pages(app), "bx");
        QCOMPARE(QFile::exists(path) ? readFile(path) : QByteArray(), before);
        QFile::remove(path);
        app.click("clear");
        for (const char* expected : {"bx", "bc", "abc", ""}) {
            app.press(QKeySequence::Undo);
            QCOMPARE(pages(app), expected);
        }
        app.press(QKeySequence::Redo);
        app.press(QKeySequence::Redo);
        QCOMPARE(pages(app), "bc");
    }

    void deletesTheRowsThatAreShownAndPromotesARepeat()
    {
        const Folder folder;
        WindowDriver app;
        app.open({folder.write("list.txt", kThree + manyLinks(60'000) + kThree)});
        app.type("rowSearch", "com/1");
        app.clickCell("rowTable", 0);
        app.press(QKeySequence::SelectAll);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.text("confirmation").left(19), "Deleted 11,111 rows");
        app.find<QLineEdit>("rowSearch")->clear();
        app.settle();
        deleteRow(app, 0);
        QCOMPARE(app.counts(), "48,894 48,892 2 0 48,889");
        QVERIFY(app.copyResult().endsWith("https://example.com/a\n"));
    }

    void savesOverASourceOnlyWhereNothingIsLost()
    {
        const Folder folder;
        const auto savedOver = [&folder](WindowDriver& app, const QString& name, const QByteArray& bytes) {
            app.open({folder.write(name, bytes)});
            app.willAnswer(folder.filePath(name));
            app.willAnswer("Yes");
            app.choose("Save Unique Links…");
            return readFile(folder.filePath(name));
        };
        WindowDriver app;
        QCOMPARE(savedOver(app, "a.txt", "a.com/?gclid=1\na.com\n"), "https://a.com/\n");
        QCOMPARE(savedOver(app, "b.csv", "URL,n\na.com,1\n"), "URL,n\na.com,1\n");
        VERIFY_CONTAINS(app.text("alert"), "would lose its other columns");
    }

    void copyingNothingHandsNothingOver()
    {
        WindowDriver app;
        app.click("more");
        app.click("assumeHttps");
        app.paste("a.com/x");
        QCOMPARE(app.copyResult(), "(untouched)");
        app.click("assumeHttps");
        QVERIFY(asksOnClosing(app));
    }

    void aConfirmationOutlastsTheProgress()
    {
        WindowDriver app;
        app.paste(kThree);
        app.setHeld(true);
        deleteRow(app, 0);
        QTRY_VERIFY(app.find("progress")->isVisible());
        app.setHeld(false);
        VERIFY_CONTAINS(app.text("confirmation"), "Deleted");
    }

    void openReplacesAddAddsAndOneSourceCanGo()
    {
        const Folder folder;
        WindowDriver app;
        app.paste("https://example.com/p");
        app.willAnswer(folder.write("one.txt", "example.com/1"));
        app.choose("Open…");
        QCOMPARE(app.window().windowTitle(), "one.txt — Default settings — Linkrinse");
        app.willAnswer(folder.write("two.csv", "Title,Link\nTwo,https://example.com/2"));
        app.click("addFile");
        QCOMPARE(pages(app), "12");
        app.click("removeCard", 0);
        QCOMPARE(pages(app), "2");
        app.willAnswer("Spring");
        app.choose("Save as Profile…");
        QCOMPARE(app.window().windowTitle(), "two.csv — Spring — Linkrinse");
    }

    void aRefusedSourceChangesNothing()
    {
        const Folder folder;
        WindowDriver app;
        app.paste(kThree);
        deleteRow(app, 1);
        app.willAnswer(folder.write("a.pdf", "%PDF-1.4"));
        app.click("addFile");
        app.open({folder.filePath("absent.txt")});
        QCOMPARE(pages(app), "ac");
        app.press(QKeySequence::Undo);
        QCOMPARE(pages(app), "abc");
    }

    void closingAsksOnlyIfLinksWouldBeLost_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<bool>("asks");
        for (const char* steps : {"paste", "open paste", "open mend", "paste copy paste", "paste copy mend",
                                  "paste audit", "paste copyOne", "paste clear undo"}) {
            QTest::newRow(steps) << QString(steps) << true;
        }
        for (const char* steps : {"", "example", "open", "open delete", "paste copy", "paste export", "paste copy tick",
                                  "open mend export", "paste clear", "paste copy paste undo"}) {
            QTest::addRow("not after %s", steps) << QString(steps) << false;
        }
    }

    void closingAsksOnlyIfLinksWouldBeLost()
    {
        QFETCH(QString, steps);
        QFETCH(bool, asks);
        const Folder folder;
        WindowDriver app;
        const auto save = [&](const char* command) {
            app.willAnswer(folder.filePath("out.csv"));
            app.choose(command);
        };
        const std::map<QString, std::function<void()>> actions{
            {"paste", [&] { app.paste(kThree); }},
            {"example", [&] { app.click("example"); }},
            {"open", [&] { app.open({folder.write("list.txt", kThree)}); }},
            {"mend", [&] { app.mend(0, "example.com/x"); }},
            {"delete", [&] { deleteRow(app, 0); }},
            {"copy", [&] { app.copyResult(); }},
            {"copyOne", [&] { app.choose("Copy Selected Links"); }},
            {"export", [&] { save("Export Table…"); }},
            {"audit", [&] { save("Export Parameter Counts…"); }},
            {"tick", [&] { app.click("removeWww"); }},
            {"clear", [&] { app.click("clear"); }},
            {"undo", [&] { app.press(QKeySequence::Undo); }}};
        for (const QString& step : steps.split(u' ', Qt::SkipEmptyParts)) {
            actions.at(step)();
        }
        QCOMPARE(asksOnClosing(app), asks);
        QCOMPARE(app.window().isVisible(), asks);
    }

    void closingSavesOrDiscards()
    {
        const Folder folder;
        WindowDriver app;
        app.paste(kThree);
        app.willAnswer("Save");
        app.willAnswer({});
        QVERIFY(!app.window().close());
        app.willAnswer("Save");
        app.willAnswer(folder.filePath("kept.txt"));
        app.window().close();
        app.settle();
        QVERIFY(!app.window().isVisible());
        QCOMPARE(readFile(folder.filePath("kept.txt")), kThree);

        WindowDriver other;
        other.paste(kThree);
        other.willAnswer("Discard");
        QVERIFY(other.window().close());
    }

    void aWaitingRequestIsOfWhatWasAskedFor_data()
    {
        QTest::addColumn<Step>("meanwhile");
        QTest::newRow("clear") << Step([](WindowDriver& app, const Folder&) { app.click("clear"); });
        QTest::newRow("paste") << Step([](WindowDriver& app, const Folder&) { app.paste("https://example.org/"); });
        QTest::newRow("tick") << Step([](WindowDriver& app, const Folder&) { app.click("removeWww"); });
        QTest::newRow("undo") << Step([](WindowDriver& app, const Folder&) { app.press(QKeySequence::Undo); });
        QTest::newRow("quit") << Step([](WindowDriver& app, const Folder&) { app.choose("Quit"); });
        QTest::newRow("open") << Step(
            [](WindowDriver& app, const Folder& folder) { app.open({folder.write("other.txt", kThree)}); });
    }

    void aWaitingRequestIsOfWhatWasAskedFor()
    {
        QFETCH(Step, meanwhile);
        const Folder folder;
        WindowDriver app;
        app.setHeld(true);
        app.open({folder.write("list.txt", "https://www.example.com/?utm_id=1")});
        app.willAnswer(folder.filePath("out.txt"));
        app.choose("Save Unique Links…");
        app.click("copyResult");
        meanwhile(app, folder);
        QVERIFY(app.window().isVisible());
        app.setHeld(false);
        QCOMPARE(readFile(folder.filePath("out.txt")), "https://www.example.com/\n");
        QCOMPARE(QGuiApplication::clipboard()->text(), "https://www.example.com/");
        QCOMPARE(app.window().isVisible(), QByteArray(QTest::currentDataTag()) != "quit");
    }

    void cancellingTheWaitCancelsTheClosing()
    {
        const Folder folder;
        WindowDriver app;
        app.open({folder.write("list.txt", kThree)});
        app.setHeld(true);
        app.willAnswer(folder.filePath("out.csv"));
        app.click("exportCsv");
        app.choose("Quit");
        app.press(QKeySequence::Cancel);
        app.setHeld(false);
        QCOMPARE(app.copyResult(), kThree);
        QVERIFY(app.window().isVisible());
        QCOMPARE(folder.names(), QStringList{"list.txt"});
    }

    void twoWindowsKeepEachOthersEdits()
    {
        const Folder settings;
        WindowDriver first(settings.path());
        WindowDriver second(settings.path());
        second.type("stripList", "cmp ");
        first.click("removeWww");
        first.type("stripList", "zone ");
        second.click("sortParameters");
        const Settings saved = loadProfile(settings.filePath("settings.json"));
        QVERIFY(saved.removeWww && saved.sortParameters);
        QCOMPARE(cleanLink("https://example.com/?cmp=1&zone=2&gclid=3&id=4", saved), "https://example.com/?id=4");
    }

    void aFailedSaveOfTheSettingsIsReportedAndTriedAgain()
    {
        const Folder folder;
        const QString obstacle = folder.write("settings", "a file where the folder should be");
        WindowDriver app(obstacle);
        app.click("removeWww");
        VERIFY_CONTAINS(app.text("alert"), "not saved");
        QVERIFY(QFile::remove(obstacle));
        QTRY_VERIFY_WITH_TIMEOUT(app.texts("alert").isEmpty(), 60'000);
        QVERIFY(loadProfile(obstacle + "/settings.json").removeWww);
    }

    void everySourcesWarningsShow()
    {
        const Folder folder;
        WindowDriver app;
        app.open({sourcePath("tests/data/samples/crawl.csv"),
                  folder.write("latin.txt", "https://example.com/caf\xE9\n"), folder.write("empty.txt", "")});
        const QString advice = app.texts("advice").join(u'\n');
        for (const char* name : {"crawl.csv", "latin.txt", "empty.txt"}) {
            VERIFY_CONTAINS(advice, name);
        }
        app.click("removeCard", 0);
        QVERIFY(!app.texts("advice").join(u'\n').contains("crawl.csv"));
    }

    void noCountOutlivesItsList()
    {
        WindowDriver app;
        app.paste("https://www.example.com/?a=1");
        app.copyResult();
        QCOMPARE(app.text("removeWwwCount"), "1 link");
        QCOMPARE(app.text("copyResult"), "&Copy 1 link");
        app.setHeld(true);
        app.paste(kThree);
        QCOMPARE(app.text("copyResult") + app.text("confirmation"), "&Copy links");
        app.click("clear");
        app.setHeld(false);
        QCOMPARE(app.text("removeWwwCount"), "");
        QCOMPARE(app.counts(), "0 0 0 0 0");
        for (const char* table : {"parameterTable", "valueTable", "siteTable"}) {
            QCOMPARE(app.column(table, 0), QStringList());
        }
    }
};

QTEST_MAIN(WorkingListTest)
#include "WorkingListTest.moc"
