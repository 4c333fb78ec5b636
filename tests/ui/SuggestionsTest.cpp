#include "core/settings/Settings.h"
#include "tests/support/WindowDriver.h"

using namespace linkrinse;
using namespace linkrinse::test;

class SuggestionsTest : public QObject {
    Q_OBJECT

    static constexpr auto kLinks = "https://example.com/a\nhttps://example.com/a?cmpid=mail\nhttps://example.com/b\n"
                                   "https://example.com/b?cmpid=mail\nhttp://example.org/\nhttps://example.org/";

private Q_SLOTS:
    void oneIsAcceptedAndUndone()
    {
        WindowDriver app;
        app.paste(kLinks);
        QCOMPARE(app.counts(), "6 6 0 0 0");
        app.choose("Suggestions");
        QCOMPARE(app.texts("finding"), QStringList({"cmpid on example.com looks like a campaign tag",
                                                    "Some links differ only by http and https"}));
        QCOMPARE(app.texts("effect"), QStringList({"2 rows, 2 more repeats", "2 rows, 1 more repeat"}));
        app.click("acceptSuggestion");
        QCOMPARE(app.counts(), "6 4 2 0 2");
        QVERIFY(app.text("stripList").startsWith("cmpid@example.com\n"));
        app.click("acceptSuggestion");
        QCOMPARE(app.counts(), "6 3 3 0 2");
        QVERIFY(app.find("rowTable")->isVisible());
        app.choose("Undo Count as Repeats");
        app.choose("Undo Remove Parameter");
        QCOMPARE(app.counts(), "6 6 0 0 0");
        QCOMPARE(app.text("stripList"), defaultStripList());
    }

    void eachShowsItsRowsAndCanBeDismissed()
    {
        WindowDriver app;
        app.paste(kLinks);
        for (const QStringList& lines : {QStringList{"2", "4"}, QStringList{"5", "6"}}) {
            app.choose("Suggestions");
            app.click("showSuggestionRows");
            QCOMPARE(app.column("rowTable", 0), lines);
            app.choose("Suggestions");
            app.click("dismissSuggestion");
        }
        app.paste("https://example.com/c?cmpid=mail");
        QVERIFY(!app.find("suggestions")->isVisible());
        QCOMPARE(app.counts(), "7 7 0 0 0");
    }

    void noneIsOfferedThatASettingWouldBlock()
    {
        WindowDriver app;
        app.paste(kLinks);
        app.click("more");
        app.select("queryMode", "Remove no parameters");
        app.choose("Suggestions");
        QCOMPARE(app.texts("finding"), QStringList("Some links differ only by http and https"));
    }

    void oneForAnEarlierListCannotBeAccepted()
    {
        WindowDriver app;
        app.paste(kLinks);
        app.setHeld(true);
        app.click("clear");
        QVERIFY(!app.find("acceptSuggestion")->isEnabled());
        app.setHeld(false);
    }
};

QTEST_MAIN(SuggestionsTest)
#include "SuggestionsTest.moc"
