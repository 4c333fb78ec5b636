#include "core/settings/Profile.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

class ProfileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// That file is what the first release saves. It never changes.
    void opensVersionOneWhole()
    {
        const QString path = sourcePath("tests/data/profiles/version-1.json");
        const Settings settings = loadProfile(path);
        QCOMPARE(settings.stripText(), "# Mine\nutm_*");
        QCOMPARE(settings.keepList, "id, si@youtu.be");
        QCOMPARE(settings.queryMode, QueryMode::Allow);
        QVERIFY(QFile::exists(settings.ruleFiles.value(0)));
        const QByteArray json = readFile(path);
        const auto isTurned = [&](const Switch& option) {
            return json.contains(option.key) && settings.*option.member != option.isOnByDefault();
        };
        QCOMPARE(std::ranges::count_if(switches(), isTurned), 18);
    }

    void keepsEachSetting()
    {
        for (std::uint32_t bit = 0; bit < 32; ++bit) {
            const Settings settings = settingsFrom(1U << bit | 1U << (switches().size() + 2));
            QVERIFY(profileFromJson(profileToJson(settings)) == settings);
        }
    }

    void tellsTheDefaultListFromAnEmptyOne()
    {
        Settings settings;
        settings.setStripText("");
        QCOMPARE(profileFromJson(profileToJson(settings)).stripText(), "");
        settings.setStripText(defaultStripList());
        VERIFY_CONTAINS(profileToJson(settings), "\"stripList\": null");
    }

    void opensWhatNotepadSaves()
    {
        QVERIFY(profileFromJson(encoded("{\"version\": 1,\r\n\"removeWww\": true}", "UTF-16LE", true)).removeWww);
    }

    void refusesAndKeeps_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::newRow("not valid JSON") << QByteArray(R"({"version": 1, "keepList":)");
        QTest::newRow("newer Linkrinse") << QByteArray(R"({"version": 2, "later": 1})");
        QTest::newRow("no valid \"version\"") << QByteArray("[]");
        QTest::newRow("true or false") << QByteArray(R"({"version": 1, "protect": "no"})");
        QTest::newRow("\"removeWWW\" is not a setting") << QByteArray(R"({"version": 1, "removeWWW": true})");
        QTest::newRow("filter, allow") << QByteArray(R"({"version": 1, "queryMode": "x"})");
    }

    void refusesAndKeeps()
    {
        QFETCH(QByteArray, json);
        const Folder folder;
        const QString path = folder.write("p.json", json);
        VERIFY_CONTAINS(refusalOf([&] { loadProfile(path); }), QTest::currentDataTag());
        VERIFY_CONTAINS(refusalOf([&] { saveProfile(path, {}); }), QTest::currentDataTag());
        QCOMPARE(readFile(path), json);
    }
};

QTEST_APPLESS_MAIN(ProfileTest)
#include "ProfileTest.moc"
