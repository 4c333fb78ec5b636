#include "core/text/Encoding.h"
#include "tests/support/WindowDriver.h"
#include "ui/results/RowModel.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QMimeData>

using namespace linkrinse;
using namespace linkrinse::test;

class InputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openAndPasteAgreeOnSamples_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : samplePaths()) {
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
        }
    }

    void openAndPasteAgreeOnSamples()
    {
        QFETCH(QString, path);
        WindowDriver app;
        const auto copyWithBase = [&] {
            if (QFile::exists(path + ".args")) {
                app.click("adviceAction");
                app.type("base", "https://example.com");
            }
            return app.copyResult().trimmed() + u'\n';
        };
        app.willAnswer(path);
        app.click("open");
        QCOMPARE(copyWithBase(), readFile(path + ".expected"));
        if (const QByteArray text = toUtf8(readFile(path)); text.isValidUtf8() && !text.contains('\0')) {
            app.click("clear");
            app.paste(text);
            QCOMPARE(copyWithBase(), readFile(path + ".expected"));
        }
    }

    void saysHowItReadAndCanBeOverruled()
    {
        WindowDriver app;
        app.open({sourcePath("tests/data/samples/crawl.csv")});
        QCOMPARE(app.text("cardFacts"), "4 rows · table, commas, column Address");
        app.click("changeCard");
        app.choose("Canonical");
        QCOMPARE(app.text("cardFacts"), "4 rows · table, commas, columns Address + Canonical");
        app.choose("Address");
        QCOMPARE(app.counts(), "3 1 0 2 0");
        app.select("format", "text with links in it");
        QCOMPARE(app.counts(), "4 3 1 0 1");
    }

    void choosesASheetAfterTheFileHasGone()
    {
        const Folder folder;
        const QString path =
            folder.write("months.xlsx", readFile(sourcePath("tests/data/samples/reading/months.xlsx")));
        WindowDriver app;
        app.open({path});
        QVERIFY(QFile::remove(path));
        app.click("changeCard");
        app.select("sheet", "Feb");
        QCOMPARE(app.copyResult(), "https://example.com/Feb");

        app.open({folder.write("a.xml", "<urlset><url><loc>https://example.com/?a&b</loc></url></urlset>")});
        app.click("listAlertAction");
        QCOMPARE(app.find<QComboBox>("sheet")->currentText(), "automatic");
        QVERIFY(!app.texts("advice").join(u' ').contains("workbook"));
    }

    void copiesNoPassword()
    {
        WindowDriver app;
        app.paste("https://ann:hunter2@example.com/");
        app.clickCell("rowTable", 0);
        VERIFY_CONTAINS(app.clipboardAfter([&] { app.press(Qt::CTRL | Qt::ALT | Qt::Key_C); }),
                        "https://ann:***@example.com/");
    }

    void offersAnotherEncodingAndAnotherFormat()
    {
        const Folder folder;
        WindowDriver app;
        app.open({folder.write("latin.txt", "https://example.com/caf\xE9\n")});
        app.click("adviceAction");
        app.select("encoding", "windows-1252");
        QCOMPARE(app.copyResult(), "https://example.com/caf%C3%A9");

        app.click("clear");
        app.paste("https://example.com/a tents\nhttps://example.com/b poles");
        app.click("adviceAction");
        QCOMPARE(app.copyResult(), "https://example.com/a\nhttps://example.com/b\n");
    }

    void takesLinksFromRichTextAndKeepsWhatWasTyped()
    {
        WindowDriver app;
        app.paste("https://example.com/typed");
        app.paste("Read more", "<p><a href='https://example.com/a?utm_source=x'>Read more</a></p>");
        QCOMPARE(app.copyResult(), "https://example.com/typed\nhttps://example.com/a\n");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.text("pasteBox"), "https://example.com/typed");
    }

    void takesCellsFromASheet()
    {
        WindowDriver app;
        app.paste("Page\nhttps://example.com/a\n",
                  "<table><tr><td>Page</td></tr><tr><td>https://example.com/a</td></tr></table>");
        QCOMPARE(app.counts(), "1 1 0 0 0");
    }

    void addsDroppedFilesAndRemembersThem_data()
    {
        QTest::addColumn<QByteArray>("target");
        for (const char* target : {"pasteBox", "stripList", "rowTable"}) {
            QTest::newRow(target) << QByteArray(target);
        }
    }

    void addsDroppedFilesAndRemembersThem()
    {
        QFETCH(QByteArray, target);
        const Folder folder;
        WindowDriver app;
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(folder.write("a.txt", "a.com")),
                      QUrl::fromLocalFile(folder.write("b.txt", "a.com\nb.com"))});
        using DragPoint = std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint>;
        QDragEnterEvent enter(DragPoint(5, 5), Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        app.paste("https://example.com/before");
        QWidget* viewport = app.find<QAbstractScrollArea>(target)->viewport();
        QCoreApplication::sendEvent(viewport, &enter);
        QCoreApplication::sendEvent(viewport, &drop);
        app.settle();
        QCOMPARE(app.column("rowTable", ui::RowModel::Source), QStringList({"Links box", "a.txt", "b.txt", "b.txt"}));
        app.choose(QDir::toNativeSeparators(folder.filePath("b.txt")));
        QCOMPARE(app.texts("cardTitle"), QStringList{"b.txt"});
    }

    void aRefusedFileKeepsTheList()
    {
        const Folder folder;
        WindowDriver app;
        app.paste("https://example.com/mine");
        app.open({folder.write("a.pdf", "%PDF-1.4")});
        VERIFY_CONTAINS(app.text("listAlert"), "This is a PDF");
        QCOMPARE(app.text("pasteBox"), "https://example.com/mine");
        QCOMPARE(app.copyResult(), "https://example.com/mine");

        app.open({folder.write("a.xml", "<urlset><url><loc>https://example.com/?a&b</loc></url></urlset>")});
        QCOMPARE(app.counts(), "1 1 0 0 0");
        app.click("listAlertAction");
        QCOMPARE(app.copyResult(), "https://example.com/?a&b");
    }

    void aRemedyKeepsTheFilesThatWereOpenedWithIt()
    {
        const Folder folder;
        const QString damaged =
            folder.write("a.xml", "<urlset><url><loc>https://example.com/?a&b</loc></url></urlset>");
        WindowDriver app;
        app.open({folder.write("good.txt", "example.com/good"), damaged});
        app.click("listAlertAction");
        QCOMPARE(app.copyResult(), "https://example.com/good\nhttps://example.com/?a&b\n");
    }

    void typedTextIsNeverRefused()
    {
        WindowDriver app;
        app.type("pasteBox", "<urlset><url><loc>https://example.com/</loc></url></urlset>");
        QCOMPARE(app.counts(), "1 1 0 0 0");
        app.press(Qt::Key_Backspace);
        VERIFY_CONTAINS(app.text("advice"), "damaged");
        VERIFY_CONTAINS(app.text("pasteBox"), "https://example.com/");
    }

    void aLargePasteGoesPastTheEditor()
    {
        WindowDriver app;
        app.paste("https://example.com/first\n");
        app.paste(manyLinks(20'000));
        QCOMPARE(app.text("cardFacts"), "20,000 lines · one link a line");
        app.paste("https://example.com/next");
        QCOMPARE(app.counts(), "20,002 20,002 0 0 20,000");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.counts(), "20,001 20,001 0 0 20,000");
    }

    void agreesWithTheCommandLineOnRealLinks()
    {
        const QString path = publicData("real-urls.txt");
        if (path.isEmpty()) {
            QSKIP("the public data sets are absent");
        }
        WindowDriver app;
        app.paste(readFile(path));
        QVERIFY(app.copyResult() == runCli({"-u", "-i", path}).out);
    }

    void writesNoLinkToDisk()
    {
        const Folder settings;
        {
            WindowDriver app(settings.path());
            app.paste("https://private.example/a");
            app.click("removeWww");
            app.copyResult();
            app.window().close();
        }
        QCOMPARE(settings.names(), QStringList({"settings.json", "window.ini"}));
        for (const QString& name : settings.names()) {
            QVERIFY(!readFile(settings.filePath(name)).contains("private"));
        }
    }

    void takesFilesThatTheSystemSendsAsEvents()
    {
        WindowDriver app;
        const Folder folder;
        for (const char* name : {"a.txt", "b.txt"}) {
            QFileOpenEvent event(folder.write(name, "https://example.com/"));
            QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        }
        app.settle();
        QCOMPARE(app.counts(), "2 1 1 0 0");
    }
};

QTEST_MAIN(InputTest)
#include "InputTest.moc"
