#include "core/profiles/Profile.h"
#include "tests/support/WindowDriver.h"
#include "ui/results/ParametersTab.h"

#include <QCheckBox>
#include <QListWidget>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

const char* const kLinks =
    "https://example.com/a?cmp=spring&id=1\nhttps://example.com/a?cmp=autumn&id=1\nhttps://example.org/b?cmp=spring&utm_id=1\n";

} // namespace

class AuditAndProfilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goesFromAnUnknownNameToAScript()
    {
        const Folder settings;
        QString copied;
        {
            WindowDriver app(settings.path());
            app.paste(kLinks);
            app.click("removedCount");
            QCOMPARE(app.column("parameterTable", 0), QStringList({"cmp", "id", "utm_id"}));
            QCOMPARE(app.column("parameterTable", 4), QStringList({"kept", "kept", "removed"}));
            app.clickCell("parameterTable", 0);
            QCOMPARE(app.column("valueTable", 0), QStringList({"spring", "autumn"}));
            app.click("removeName");
            QVERIFY(app.text("stripList").startsWith("cmp\n"));
            QCOMPARE(app.counts(), "3 2 1 0 4");
            QCOMPARE(app.column("parameterTable", 4).first(), "removed");
            app.press(QKeySequence::Undo);
            QCOMPARE(app.counts(), "3 3 0 0 1");
            app.click("removeOnSite");
            QCOMPARE(app.column("parameterTable", 4).first(), "partly");
            app.willAnswer("Spring / 1");
            app.choose("Save as Profile…");
            copied = app.copyResult();
            QCOMPARE(copied, "https://example.com/a?id=1\nhttps://example.org/b?cmp=spring\n");
        }
        WindowDriver app(settings.path());
        QCOMPARE(app.text("pasteBox"), "");
        app.paste(kLinks);
        QCOMPARE(app.copyResult(), copied);
        app.choose("Default Settings");
        QCOMPARE(app.counts(), "3 3 0 0 1");
        app.choose("Spring / 1");
        QCOMPARE(app.copyResult(), copied);
        QCOMPARE(runCli({"-u", "--profile", settings.filePath("profiles/Spring %2F 1.json")}, kLinks).out, copied);
    }

    void showsTheRowsOfANameOrASite()
    {
        WindowDriver app;
        app.paste(kLinks);
        app.press(Qt::CTRL | Qt::Key_2);
        app.type("parameterSearch", "UTM");
        app.clickCell("parameterTable", 0);
        app.click("showParameterRows");
        QCOMPARE(app.column("rowTable", 0), QStringList{"3"});
        app.press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(app.column("siteTable", 0).join(u' '), "example.com example.com / example.org example.org /");
        QCOMPARE(app.column("siteTable", 3).join(u' '), "0 0 0 1 1 1");
        app.clickCell("siteTable", 0);
        app.click("showSiteRows");
        QCOMPARE(app.column("rowTable", 0), QStringList({"1", "2"}));
        QCOMPARE(app.text("rowSearch"), "site:example.com");
        QTest::mouseClick(app.find("rowSearch")->findChild<QAbstractButton*>(), Qt::LeftButton);
        app.settle();
        QCOMPARE(app.column("rowTable", 0).size(), 3);

        const Folder folder;
        app.willAnswer(folder.filePath("audit.csv"));
        app.choose("Export Value Counts…");
        QCOMPARE(readFile(folder.filePath("audit.csv")), runCli({"--audit", "value"}, kLinks).out);
    }

    void saysWhenMemoryRunsOut()
    {
        WindowDriver app;
        app.paste(kLinks);
        app.click("removedCount");
        const auto starve = [&app](const QObject* owner) {
            owner->findChild<ui::JobRunner*>({}, Qt::FindDirectChildrenOnly)->start([](const auto&, const auto&) {
                throw std::bad_alloc();
            });
            app.settle();
        };
        auto* names = app.find<ui::LargeTable>("parameterTable");
        auto* values = app.find<ui::LargeTable>("valueTable");
        starve(app.window().findChild<ui::ParametersTab*>());
        QCOMPARE(app.column("valueTable", 0), QStringList());
        VERIFY_CONTAINS(values->emptyTitle(), "not enough memory");
        starve(names->parent());
        QCOMPARE(app.column("parameterTable", 0), QStringList());
        VERIFY_CONTAINS(names->emptyTitle(), "not enough memory");
        VERIFY_CONTAINS(values->emptyTitle(), "Select one parameter");
    }

    void namesTheRuleAndOffersToKeepTheName()
    {
        WindowDriver app;
        app.paste("https://www.google.com/url?q=https://youtu.be/a?si%3D1");
        app.clickCell("rowTable", 0);
        VERIFY_CONTAINS(app.text("details"), "unwrapped (Google redirect)");
        VERIFY_CONTAINS(app.text("details"), "rule: YouTube");
        app.clickDetailsLink("Keep on youtu.be");
        QCOMPARE(app.text("keepList"), "si@youtu.be");
        QVERIFY(app.find("keepList")->isVisible());
        QCOMPARE(app.copyResult(), "https://youtu.be/a?si=1");
    }

    void browsesRulesAndAddsAFile()
    {
        const Folder folder;
        WindowDriver app;
        app.paste(kLinks);
        app.choose("Rules…");
        app.type("ruleSearch", "uddg");
        QCOMPARE(app.column("ruleTable", 0), QStringList{"DuckDuckGo redirect"});
        VERIFY_CONTAINS(app.text("ruleText"), "duckduckgo.com");

        app.willAnswer(folder.write("broken.json", "{"));
        app.click("addRules");
        VERIFY_CONTAINS(app.text("ruleError"), "not valid JSON");
        QCOMPARE(app.find<QListWidget>("ruleFiles")->count(), 0);
        app.willAnswer(sourcePath("tests/data/rules/removeparam.txt"));
        app.click("addRules");
        VERIFY_CONTAINS(app.text("ruleText"), "scripts or XHR");
        QCOMPARE(app.counts(), "3 2 1 0 6");
        app.click("removeRules");
        QCOMPARE(app.counts(), "3 3 0 0 1");
    }

    void twoWindowsKeepEachOthersProfiles()
    {
        const Folder settings;
        {
            WindowDriver first(settings.path());
            WindowDriver second(settings.path());
            first.click("removeWww");
            first.willAnswer("One");
            first.choose("Save as Profile…");
            second.willAnswer("Two");
            second.choose("Save as Profile…");
            second.choose("One");
            QVERIFY(second.find<QCheckBox>("removeWww")->isChecked());
        }
        QCOMPARE(QDir(settings.filePath("profiles")).entryList(QDir::Files), QStringList({"One.json", "Two.json"}));
    }

    void aProfileChosenOverTheExampleOutlastsIt()
    {
        const Folder folder;
        WindowDriver app;
        app.click("example");
        app.willAnswer(folder.write("team.json", profileToJson({.sortParameters = true})));
        app.choose("Import…");
        app.paste("https://example.com/a/?b=1&a=2");
        QCOMPARE(app.copyResult(), "https://example.com/a/?a=2&b=1");
    }

    void importsAndExports()
    {
        const Folder folder;
        WindowDriver app;
        app.willAnswer(folder.write("newer.json", "{\"version\": 9}"));
        app.choose("Import…");
        VERIFY_CONTAINS(app.text("alert"), "newer Linkrinse");
        app.willAnswer(folder.write("team.json", profileToJson({"cmp"})));
        app.choose("Import…");
        QCOMPARE(app.text("stripList"), "cmp");
        app.willAnswer(folder.filePath("copy.json"));
        app.choose("Export…");
        QCOMPARE(readFile(folder.filePath("copy.json")), readFile(folder.filePath("team.json")));
    }

    void neverOverwritesSettingsItCannotRead()
    {
        const Folder settings;
        const QString path = settings.write("settings.json", "{\"version\": 9}");
        WindowDriver app(settings.path());
        VERIFY_CONTAINS(app.text("alert"), "newer Linkrinse");
        app.click("removeWww");
        QCOMPARE(readFile(path), "{\"version\": 9}");
        app.click("alertAction");
        QVERIFY(loadProfile(path).removeWww);
        QCOMPARE(readFile(settings.filePath(settings.names().filter("settings-").value(0))), "{\"version\": 9}");
    }

    void saysWhenARuleFileIsGone()
    {
        const Folder settings;
        settings.write("settings.json", R"({"version": 1, "ruleFiles": ["gone.json"]})");
        WindowDriver app(settings.path());
        app.paste(kLinks);
        VERIFY_CONTAINS(app.text("alert"), "gone.json");
        QCOMPARE(app.counts(), "3 3 0 0 1");
    }
};

QTEST_MAIN(AuditAndProfilesTest)
#include "AuditAndProfilesTest.moc"
