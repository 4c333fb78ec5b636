#include "tests/support/WindowDriver.h"
#include "ui/widgets/LargeTable.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

using namespace linkrinse;
using namespace linkrinse::test;

class QuestionsTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return sourcePath("tests/data/analysis/" + name); }

    static QStringList tabsOf(WindowDriver& app)
    {
        const auto* tabs = app.find<QTabWidget>("tabs");
        QStringList names;
        for (int tab = 0; tab < tabs->count(); ++tab) {
            names += tabs->isTabVisible(tab) ? QStringList(tabs->tabText(tab)) : QStringList();
        }
        return names;
    }

    /// Ticks an entry in a button's menu.
    static void tick(WindowDriver& app, const char* button, const QString& entry)
    {
        const QList<QAction*> actions = app.find<QPushButton>(button)->menu()->actions();
        const auto action =
            std::ranges::find_if(actions, [&entry](const QAction* each) { return each->text().startsWith(entry); });
        QVERIFY2(action != actions.end(), qPrintable(entry));
        (*action)->trigger();
        app.settle();
    }

    static QByteArray fromCommandLine(const QStringList& arguments)
    {
        return runCli(arguments + QStringList{"-i", sample("pages.csv")}).out;
    }

    QByteArray exported(WindowDriver& app, const char* button, const QString& name = "out.csv")
    {
        QFile::remove(m_folder.filePath(name));
        app.willAnswer(m_folder.filePath(name));
        app.click(button);
        return readFile(m_folder.filePath(name));
    }

    Folder m_folder;

private Q_SLOTS:
    void aFewPastedLinksSeeNoneOfIt()
    {
        WindowDriver app;
        app.paste("https://example.com/a?gclid=1\nhttps://example.com/a\nhttps://example.org/");
        QCOMPARE(tabsOf(app), QStringList({"Results", "Parameters", "Sites"}));
        QVERIFY(!app.find("rowSearchMenu")->isVisible());
        app.open({sample("pages.csv")});
        QVERIFY(tabsOf(app).join(u' ').endsWith("Merged Compare"));
        QVERIFY(app.find("rowSearchMenu")->isVisible());
    }

    void filtersAsTheCommandLineDoes_data()
    {
        QTest::addColumn<QString>("filter");
        for (const char* filter : {"site:example.com is:page", "param:utm_source=n*", "param:gclid",
                                   "[Type]=text/* [Clicks]>4 -path:/blog/*", "https://example.org/d?id=7"}) {
            QTest::newRow(filter) << filter;
        }
    }

    void filtersAsTheCommandLineDoes()
    {
        QFETCH(QString, filter);
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.type("rowSearch", filter);
        QCOMPARE(app.clipboardAfter([&] { app.click("copyShown"); }).trimmed(),
                 fromCommandLine({"-u", "--where", filter}).trimmed());
        QCOMPARE(exported(app, "exportShown"), fromCommandLine({"--csv", "--where", filter}));
        app.choose("Parameters");
        app.click("filteredParameters");
        QCOMPARE(exported(app, "exportAudit"), fromCommandLine({"--audit", "param", "--where", filter}));
        app.choose("Sites");
        QCOMPARE(exported(app, "exportSites"), fromCommandLine({"--audit", "site"}));
        app.click("filteredSites");
        QCOMPARE(exported(app, "exportSites"), fromCommandLine({"--audit", "site", "--where", filter}));
    }

    void showsSortsAndFiltersBySourceColumns()
    {
        constexpr int kClicks = 7;
        constexpr int kType = 10;
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.clickCell("rowTable", 0, kClicks);
        app.clickHeader("rowTable", kClicks);
        QCOMPARE(app.column("rowTable", kClicks), QStringList({"1,200", "30", "5", "1", "0"}));
        app.clickCell("rowTable", 0, kType);
        app.choose("Only Rows Like This");
        app.clickCell("rowTable", 3, 1);
        app.choose("Hide Rows Like This");
        QCOMPARE(app.text("rowSearch"), "[Type]=text/html* -host:example.org");
        QCOMPARE(app.column("rowTable", kClicks), QStringList({"1,200", "30", "5"}));

        app.open({m_folder.write("plain.txt", "https://example.com/b\nhttps://example.com/a\n")});
        QCOMPARE(app.column("rowTable", 0), QStringList({"1", "2"}));
    }

    void aWrongFilterSaysWhyAndCopiesNothing()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.type("rowSearch", "[Klicks]>4");
        VERIFY_CONTAINS(app.text("filterNote"), "The columns are: Clicks");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyShown"); }), "(untouched)");
        VERIFY_CONTAINS(app.text("alert"), "Klicks");
        QCOMPARE(app.copyResult().count("https"), 4);
    }

    void completesATermFromTheList()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        tick(app, "rowSearchMenu", "Pages");
        tick(app, "rowSearchMenu", "By Column");
        for (const int row : {3, 0}) {
            QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
            auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(row, 0)).center());
        }
        QCOMPARE(app.text("rowSearch"), "is:page [Type]=text/html*");
    }

    void mergesRepeats()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.choose("Merge Repeats");
        QCOMPARE(app.text("sums"), "Clicks, Impressions");
        QCOMPARE(app.column("mergedTable", 3), QStringList({"1,230", "5", "0", "1"}));
        QCOMPARE(app.column("mergedTable", 5).first(), "(varies)");
        VERIFY_CONTAINS(app.text("mergedFootnote"), "Total Clicks: 1,236");
        tick(app, "means", "Position");
        app.select("weight", "Impressions");
        const QStringList flags{"--merge", "--sum",    "Clicks",   "--sum",      "Impressions",
                                "--mean",  "Position", "--weight", "Impressions"};
        QCOMPARE(exported(app, "exportCsv"), fromCommandLine(flags));
        fromCommandLine(flags + QStringList{"-o", m_folder.filePath("cli.xlsx")});
        QCOMPARE(exported(app, "exportCsv", "out.xlsx"), readFile(m_folder.filePath("cli.xlsx")));

        app.clickHeader("mergedTable", 5);
        app.type("mergedSearch", "site:example.com");
        QCOMPARE(app.column("mergedTable", 5), QStringList({"50", "9.5", "3"}));
        QCOMPARE(app.text("copyResult"), "&Copy 3 links");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyResult"); }),
                 "https://cdn.example.com/c.jpg\nhttps://example.com/blog/b\nhttps://example.com/a\n");
        app.clickCell("mergedTable", 2);
        QCOMPARE(app.clipboardAfter([&] { app.press(Qt::CTRL | Qt::ALT | Qt::Key_C); }),
                 "https://example.com/a\t2\t2\t1230\t4000\t3\ttext/html");
    }

    void neverTicksRatesPositionsOrCodes()
    {
        WindowDriver app;
        app.paste("Page\tStatus Code\tUrl Clicks\tViews per session\tCTR\tClick depth\tAverage position\tWord Count\n"
                  "https://example.com/\t200\t3\t2\t5%\t1\t4\t100\nhttps://example.com/b\t200\t3\t2\t5%\t1\t4\t100\n");
        app.choose("Merge Repeats");
        QCOMPARE(app.text("sums"), "Url Clicks");
    }

    void asksForADecimalMarkThatTheFileDoesNotGive()
    {
        WindowDriver app;
        app.open(
            {m_folder.write("doubt.csv", "Page,Clicks\nhttps://example.com/,1.234\nhttps://example.com/,2.345\n")});
        app.choose("Merge Repeats");
        QCOMPARE(app.column("mergedTable", 0), QStringList());
        QVERIFY(!app.find("exportCsv")->isEnabled());
        VERIFY_CONTAINS(app.text("advice"), "\"1.234\" in the column Clicks");
        QTRY_VERIFY(!app.find("adviceAction")->visibleRegion().isEmpty());
        app.click("adviceAction");
        app.select("decimalMark", "comma: 1.200,5");
        QCOMPARE(app.column("mergedTable", 3), QStringList("3,579"));
        QCOMPARE(app.texts("advice"), QStringList());
    }

    void offersNoRemedyThatMightChangeAnotherFileOfTheName()
    {
        const Folder other;
        WindowDriver app;
        app.open(
            {other.write("doubt.csv", "Page,Clicks\nhttps://example.com/,1.5\nhttps://example.com/,2\n"),
             m_folder.write("doubt.csv", "Page,Clicks\nhttps://example.com/,1.234\nhttps://example.com/,2.345\n")});
        app.choose("Merge Repeats");
        QCOMPARE(app.find<ui::LargeTable>("mergedTable")->emptyTitle(), "This cannot be worked out");
        QCOMPARE(app.texts("adviceAction"), QStringList());
    }

    void offersToMergeInPlaceOfExportingUniqueRows()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.click("uniqueCount");
        app.type("rowSearch", "-is:repeat example.com");
        app.willAnswer("Merge");
        app.click("exportShown");
        QVERIFY(app.wasAsked());
        QCOMPARE(app.text("mergedSearch"), "example.com");
        QCOMPARE(app.column("mergedTable", 3).first(), "1,230");
    }

    void comparesTwoLists()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.willAnswer(sample("sitemap.xml"));
        app.choose("Compare With…");
        QCOMPARE(app.text("onlyInB"), "2 only in B");
        app.click("onlyInB");
        QCOMPARE(app.clipboardAfter([&] { app.click("copyResult"); }),
                 fromCommandLine({"--compare", sample("sitemap.xml"), "--only", "b"}));

        app.click("more");
        app.click("ignoreSlash");
        app.click("inEither");
        QCOMPARE(exported(app, "exportCsv"),
                 fromCommandLine({"--compare", sample("sitemap.xml"), "--ignore", "slash"}));
        app.click("onlyInA");
        app.type("compareSearch", "[Type]=text/html*");
        QCOMPARE(app.column("compareTable", 0), QStringList("https://example.org/d?id=7"));
        QCOMPARE(app.text("compareFootnote"), "1 of 2 shown");

        QGuiApplication::clipboard()->setText("example.org/d?id=7&gclid=1\n/pricing\n/about");
        app.find("compareTable")->setFocus();
        app.press(QKeySequence::Paste);
        QCOMPARE(app.counts(), "5 4 1 0 2");
        QCOMPARE(app.text("inBoth"), "1 in both");
        QVERIFY(app.find("compareAdvice")->isVisible());
    }

    void aSecondListThatCannotBeReadLeavesTheFirstAlone()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        app.willAnswer(m_folder.write("cut.gz", gzipped(manyLinks(50)).chopped(20)));
        app.choose("Compare With…");
        QVERIFY(!app.find("copyResult")->isEnabled());
        QVERIFY(!app.find("inBoth")->isVisible());
        QCOMPARE(app.copyResult().count("https"), 4);
    }

    void findsTheFolderThatMakesTheJunk()
    {
        WindowDriver app;
        app.paste("example.com/\nexample.com/blog/a\nexample.com/blog/b\nexample.com/blog/c\n"
                  "example.com/shop/tents/a?gclid=1&utm_id=1\nexample.com/shop/tents/b?gclid=1\nexample.com/shop/c/");
        app.choose("Sites");
        app.clickHeader("siteTable", 3);
        QCOMPARE(app.column("siteTable", 0), QStringList({"example.com", "example.com", "/shop/", "/", "/blog/"}));
        auto* table = app.find<QTableView>("siteTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          {44, table->visualRect(table->model()->index(2, 0)).center().y()});
        app.settle();
        QCOMPARE(app.column("siteTable", 0).mid(2, 3), QStringList({"/shop/", "/shop/tents/", "/"}));
        app.clickCell("siteTable", 3);
        app.click("showSiteRows");
        QCOMPARE(app.text("rowSearch"), "host:example.com path:/shop/tents/*");
        QCOMPARE(app.column("rowTable", 0), QStringList({"5", "6"}));

        app.choose("Sites");
        app.clickCell("siteTable", 0);
        app.press(Qt::Key_Left);
        QCOMPARE(app.column("siteTable", 1), QStringList("7"));
        app.type("siteSearch", "tents");
        QCOMPARE(app.column("siteTable", 0).mid(2), QStringList({"/shop/", "/shop/tents/"}));
    }

    void copiesHostsDomainsAndDefangedLinks()
    {
        WindowDriver app;
        app.open({sample("pages.csv")});
        for (const auto& [command, style] :
             {std::pair("Hosts", "host"), {"Domains", "domain"}, {"Defanged Links", "defanged"}}) {
            QCOMPARE(app.clipboardAfter([&app, name = command] { app.choose(name); }),
                     fromCommandLine({"-u", "--as", style}));
        }
    }
};

QTEST_MAIN(QuestionsTest)
#include "QuestionsTest.moc"
