#include "tests/support/WindowDriver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

const char* const kPlain = "Café: read more";
const char* const kHtml = "<p><b>Café</b>: <a href=\"https://example.com/a?utm_source=x\">read more</a></p>";
const char* const kCleanHtml = "<p><b>Café</b>: <a href=\"https://example.com/a\">read more</a></p>";

void copyRichText()
{
    auto* mime = new QMimeData;
    mime->setText(kPlain);
    mime->setHtml(kHtml);
    QGuiApplication::clipboard()->setMimeData(mime);
}

QString copiedHtml()
{
    return QGuiApplication::clipboard()->mimeData()->html();
}

void cleanClipboard(WindowDriver& app)
{
    app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
}

} // namespace

class CleanedTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isOfferedOnlyForMoreThanAList()
    {
        WindowDriver app;
        app.paste("https://example.com/a?utm_source=x");
        QVERIFY(!app.find("copyDocument")->isVisible());
        app.click("clear");
        app.paste("Hi <b>Ann</b>, see https://example.com/a?utm_source=x&id=1 today.\nexample.org");
        app.press(Qt::CTRL | Qt::Key_4);
        VERIFY_CONTAINS(app.text("preview"), "Hi <b>Ann</b>, see https://example.com/a?utm_source=x&id=1 today.");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyDocument"); }),
                 "Hi <b>Ann</b>, see https://example.com/a?id=1 today.\nexample.org");
        QCOMPARE(app.text("confirmation"), "Copied the text: 1 link cleaned");
        app.click("clear");
        QVERIFY(!app.find("copyDocument")->isVisible() && app.find("rowTable")->isVisible());
    }

    void richTextGoesBackAsRichText()
    {
        WindowDriver app;
        app.paste(kPlain, kHtml);
        QCOMPARE(app.clipboardAfter([&] { app.click("copyDocument"); }), kPlain);
        QCOMPARE(copiedHtml(), kCleanHtml);
        app.click("clear");
        app.paste("See https://example.com/?gclid=1", "<i>See</i> https://example.com/?gclid=1");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyDocument"); }), "See https://example.com/");
        QCOMPARE(copiedHtml(), "<i>See</i> https://example.com/");
    }

    void savesACopyWithoutRepeats()
    {
        const QString sample = sourcePath("tests/data/samples/rewriting/bookmarks.html");
        const Folder folder;
        WindowDriver app;
        app.open({sample});
        app.press(Qt::CTRL | Qt::Key_4);
        app.click("dropRepeats");
        VERIFY_CONTAINS(app.text("previewSummary"), "1 link cleaned, 1 taken out");
        app.setHeld(true);
        app.willAnswer(folder.filePath("out.html"));
        app.click("saveDocument");
        app.click("clear");
        app.setHeld(false);
        QCOMPARE(readFile(folder.filePath("out.html")), readFile(sample + ".rewritten"));
    }

    void carriesOutEditsToTheChosenSource()
    {
        const Folder folder;
        WindowDriver app;
        app.open({folder.write("first.md", "[a](https://example.org/)"),
                  folder.write("crawl.csv", "n,URL\n1,https://a.com/\n2,htps:/b\n3,https://c.com/\n")});
        app.mend(2, "b.com/1,2?gclid=1");
        app.clickCell("rowTable", 1);
        app.press(Qt::Key_Delete);
        app.press(Qt::CTRL | Qt::Key_4);
        app.select("document", "crawl.csv");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyDocument"); }),
                 "n,URL\n2,\"https://b.com/1,2\"\n3,https://c.com/\n");
    }

    void showsManyChangesByPages()
    {
        const Folder folder;
        WindowDriver app;
        app.open({folder.write("many.md", manyLinks(50))});
        app.press(Qt::CTRL | Qt::Key_4);
        app.click("laterChanges");
        VERIFY_CONTAINS(app.text("preview"), "https://example.com/49/");
        QVERIFY(!app.find("laterChanges")->isEnabled());
    }

    void saysWhyAWorkbookCannotGoBack()
    {
        WindowDriver app;
        app.open({sourcePath("tests/data/samples/report.xlsx")});
        QCOMPARE(app.clipboardAfter([&] { app.choose("Copy Cleaned Text"); }), "(untouched)");
        VERIFY_CONTAINS(app.text("alert"), "Clean Clipboard");
    }

    void cleansTheClipboardAndLeavesTheListAlone()
    {
        WindowDriver app;
        app.paste("https://example.com/mine");
        copyRichText();
        cleanClipboard(app);
        QCOMPARE(copiedHtml(), kCleanHtml);
        QCOMPARE(QGuiApplication::clipboard()->text(), kPlain);
        VERIFY_CONTAINS(app.text("confirmation"), "1 link cleaned: utm_source");
        cleanClipboard(app);
        QCOMPARE(app.text("confirmation"), "Nothing on the clipboard was changed");
        app.press(QKeySequence::Undo);
        QCOMPARE(copiedHtml(), kHtml);
        QCOMPARE(app.text("pasteBox"), "https://example.com/mine");
    }

    void neverOverwritesALaterCopy()
    {
        WindowDriver app;
        copyRichText();
        cleanClipboard(app);
        QCOMPARE(app.clipboardAfter([&] { app.press(QKeySequence::Undo); }), "(untouched)");
        QGuiApplication::clipboard()->clear();
        cleanClipboard(app);
        QCOMPARE(app.text("confirmation"), "The clipboard holds no links");
    }
};

QTEST_MAIN(CleanedTextTest)
#include "CleanedTextTest.moc"
