#include "tests/support/WindowDriver.h"
#include "ui/results/RowModel.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QPlainTextEdit>

using namespace linkrinse;
using namespace linkrinse::test;
using ui::RowModel;

class MainJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheWorkedExampleUnderTidyAndOnlyThat()
    {
        const Folder settings;
        WindowDriver app(settings.path());
        QVERIFY(app.find("pasteBox")->hasFocus());
        app.click("example");
        QCOMPARE(app.counts(), "7 4 2 1 4");
        QCOMPARE(app.find<QComboBox>("preset")->currentText(), "Tidy");
        QCOMPARE(app.column("rowTable", RowModel::Status),
                 QStringList({"", "Repeat of 1", "", "", "Repeat of 4", "", "Unusable"}));
        QCOMPARE(app.column("rowTable", RowModel::Changes).last(), "ftp is not a web scheme");
        QCOMPARE(app.text("sortParametersCount") + ", " + app.text("removeTrailingSlashCount") + ", " +
                     app.text("removeWwwCount"),
                 "1 link, 2 links, ");
        app.click("removeWww");
        app.click("clear");
        QVERIFY(!app.find<QCheckBox>("sortParameters")->isChecked());
        QVERIFY(app.find<QCheckBox>("removeWww")->isChecked());
        VERIFY_CONTAINS(readFile(settings.filePath("settings.json")), "\"sortParameters\": false");
    }

    void pastesEditsTicksCopiesAndExports()
    {
        const Folder folder;
        WindowDriver app;
        app.paste("https://example.com/a/?utm_source=x&cmp=1\nhttps://example.com/a\n\n=1+1");
        QCOMPARE(app.counts(), "3 2 0 1 1");
        app.type("stripList", "cmp ");
        QCOMPARE(app.counts(), "3 2 0 1 2");
        app.click("removeTrailingSlash");
        QCOMPARE(app.counts(), "3 1 1 1 2");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyResult"); }), "https://example.com/a");
        QCOMPARE(app.text("confirmation"), "Copied 1 link");

        app.find("pasteBox")->setFocus();
        app.willAnswer(folder.filePath("out"));
        app.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(app.text("confirmation"), "Saved 3 rows to out.csv");
        const QList<QStringList> csv = parseCsv(readFile(folder.filePath("out.csv")));
        QCOMPARE(csv.size(), 4);
        QCOMPARE(csv[1].mid(2, 4), QStringList({"https://example.com/a", "unique", "", "utm_source cmp"}));
        QCOMPARE(csv[3].first(2), QStringList({"4", "'=1+1"}));
    }

    void filtersSearchesAndSortsWithoutChangingWhatIsCopied()
    {
        WindowDriver app;
        app.click("example");
        const QString all = app.copyResult();
        QCOMPARE(all.count(u'\n'), 4);
        app.click("changedCount");
        QCOMPARE(app.column("rowTable", 0), QStringList({"1", "3", "4", "5"}));
        app.type("rowSearch", "DOCS");
        app.clickHeader("rowTable", 0);
        QCOMPARE(app.column("rowTable", 0), QStringList({"5", "4"}));
        QCOMPARE(app.copyResult(), all);
        QCOMPARE(app.clipboardAfter([&] { app.choose("Copy Links Shown"); }),
                 "http://example.net/Docs\nhttp://example.net/Docs\n");
        QCOMPARE(app.clipboardAfter([&] { app.choose("Copy One Line per Input Line"); }).split(u'\n').mid(5),
                 QStringList({"https://example.com/search?q=red+tent", "", ""}));

        app.clickCell("rowTable", 0);
        app.press(QKeySequence::SelectAll);
        const QList<QStringList> rows =
            parseCsv(app.clipboardAfter([&] { app.press(Qt::CTRL | Qt::ALT | Qt::Key_C); }).toUtf8(), u'\t');
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].first(3), QStringList({"5", "Repeat of 4", "http://example.net/Docs"}));

        const Folder folder;
        app.willAnswer(folder.filePath("shown.csv"));
        app.choose("Export Rows Shown…");
        QCOMPARE(parseCsv(readFile(folder.filePath("shown.csv"))).size(), 3);
        app.willAnswer(folder.filePath("unique.txt"));
        app.choose("Save Unique Links…");
        QCOMPARE(readFile(folder.filePath("unique.txt")), all);
    }

    void jumpsToTheFirstOccurrenceAndToTheSourceLine()
    {
        WindowDriver app;
        app.click("example");
        app.click("repeatsCount");
        app.clickCell("rowTable", 1, RowModel::Status);
        QCOMPARE(app.find<QTableView>("rowTable")->currentIndex().siblingAtColumn(0).data(), "4");
        QVERIFY(app.find<QAbstractButton>("rowsCount")->isChecked());
        app.press(Qt::Key_Return);
        QCOMPARE(app.find<QPlainTextEdit>("pasteBox")->textCursor().selectedText(), "http://example.net:80/a/../Docs/");
    }

    void undoesClearExampleAndReset()
    {
        WindowDriver app;
        app.paste("https://example.com/mine");
        app.choose("Show Example");
        app.click("clear");
        QCOMPARE(app.copyResult(), "(untouched)");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.counts(), "7 4 2 1 4");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.text("pasteBox"), "https://example.com/mine");
        app.press(QKeySequence::Redo);
        QCOMPARE(app.counts(), "7 4 2 1 4");

        app.type("stripList", "zz ");
        app.click("reset");
        QCOMPARE(app.text("stripList"), defaultStripList());
        app.press(QKeySequence::Undo);
        QVERIFY(app.text("stripList").startsWith("zz "));
    }

    void aPasteReplacesTheExampleAndUndoGoesStepByStep()
    {
        WindowDriver app;
        app.find("stripList")->setFocus();
        app.click("example");
        QVERIFY(app.find("pasteBox")->hasFocus());
        app.paste("https://example.com/mine/");
        app.click("removeTrailingSlash");
        QCOMPARE(app.copyResult(), "https://example.com/mine");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.copyResult(), "https://example.com/mine/");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.counts(), "7 4 2 1 4");
    }

    void marksBadEntriesAndCompletesNames()
    {
        WindowDriver app;
        app.paste("https://example.com/?zebra=1&utm_id=2");
        app.click("more");
        app.type("keepList", "si@ ");
        VERIFY_CONTAINS(app.text("keepListError"), "“si@” is ignored");
        app.type("stripList", "ze");
        QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup != nullptr);
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        app.settle();
        QCOMPARE(app.column("rowTable", RowModel::Link), QStringList{"https://example.com/"});
        app.select("queryMode", "Remove no parameters");
        QCOMPARE(app.counts(), "1 1 0 0 0");
    }

    void showsMarkupLiterally()
    {
        const QString link = "https://example.com/?<b>x</b>=&lt;i";
        WindowDriver app;
        app.paste(link);
        app.clickCell("rowTable", 0);
        QCOMPARE(app.column("rowTable", RowModel::Link) + app.column("rowTable", RowModel::Original),
                 QStringList({link, link}));
        VERIFY_CONTAINS(app.text("details"), link);
        app.press(Qt::CTRL | Qt::Key_2);
        app.clickCell("parameterTable", app.column("parameterTable", 0).indexOf("<b>x</b>") == 0 ? 0 : 1);
        app.click("removeName");
        VERIFY_CONTAINS(app.text("confirmation"), "<b>x</b>");
        QCOMPARE(app.find("confirmation")->property("textFormat").value<Qt::TextFormat>(), Qt::PlainText);
        for (const auto& [table, column, text] : {std::tuple("rowTable", int{RowModel::Original}, link),
                                                  std::tuple("parameterTable", 0, QString("<b>x</b>"))}) {
            QTextDocument toolTip;
            toolTip.setHtml(app.find<QTableView>(table)->model()->index(0, column).data(Qt::ToolTipRole).toString());
            QCOMPARE(toolTip.toPlainText(), text);
        }
    }

    void reachesEveryControlByTabAndNamesIt()
    {
        WindowDriver app;
        app.click("example");
        app.click("more");
        app.click("changeReading");
        QStringList reached;
        for (int step = 0; step < 120; ++step) {
            app.press(Qt::Key_Tab);
            const QWidget* widget = QApplication::focusWidget();
            reached.append(widget->objectName());
            const bool named = !widget->accessibleName().isEmpty() || !widget->property("text").toString().isEmpty() ||
                               widget->inherits("QTabBar");
            QVERIFY2(named, widget->metaObject()->className());
        }
        reached = reached.mid(reached.indexOf("pasteBox"));
        qsizetype last = 0;
        for (const char* name : {"format", "base", "stripList", "preset", "removeWww", "keepList", "ignoreEncoding",
                                 "rowsCount", "rowSearch", "rowTable", "copyResult"}) {
            QVERIFY2(reached.indexOf(name) > std::exchange(last, reached.indexOf(name)),
                     qPrintable(name + reached.join(u' ')));
        }
    }

    void fitsASmallScreen()
    {
        WindowDriver app;
        app.click("example");
        const QSize least = app.window().minimumSizeHint();
        QCOMPARE(least.boundedTo({1024, 600}), least);
    }
};

QTEST_MAIN(MainJobTest)
#include "MainJobTest.moc"
