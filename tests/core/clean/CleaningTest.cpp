#include "core/names/NameEdits.h"
#include "core/names/NameSyntax.h"
#include "core/report/Explainer.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

class CleaningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void explains_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cleaned");
        QTest::addColumn<QString>("reason");
        const auto row = [](const QByteArray& line, const char* cleaned, const char* reason) {
            QTest::newRow(line.left(60).toPercentEncoding(":/ ?=&").constData()) << line << cleaned << reason;
        };
        row("FTP://example.com/a", "", "ftp is not a web scheme");
        row("mailto:a@example.com?body=https://example.com/", "", "mailto is not a web scheme");
        row("404", "", "a number");
        row("1.2.3", "", "a number");
        row("1.2.3.456", "", "IPv4");
        row("N/A", "", "placeholder");
        row("report.pdf", "", "file name");
        row("C:\\Users\\a.txt", "", "file name");
        row("/go?to=https://example.com/", "", "base address");
        row("10.1000/xyz", "https://doi.org/10.1000/xyz", "DOI");
        row("info@example.com", "", "e-mail");
        row("Note: see below", "", "no link");
        row("example.invalidtld/a", "", "no known suffix");
        row("example.com:99999/a", "", "port");
        row("https://", "", "no host");
        row("https://exa mple.com/", "", "space");
        row("https://example%28.%29com/", "", "character");
        row("https://example.com/caf\xE9", "", "encoding");
        row("https://example.com/" + QByteArray(2 << 20, 'a'), "", "2 MiB");
        row("https://example.com/a\tcaf\xE9", "https://example.com/a", "text after the link");
        row("“https://example.com/a”", "https://example.com/a", "padding");
        row("\"https://example.com/a\"\t\"Title\"", "https://example.com/a", "text after the link");
        row("https://example.com/a | https://example.com/a", "https://example.com/a", "text after the link");
        row("https://example.com/a | example.com/a", "https://example.com/a", "text after the link");
        row("https://example.com/read me.md", "https://example.com/read%20me.md", "has spaces");
        row("bücher.de/a", "https://xn--bcher-kva.de/a", "https assumed");
        row("[::1]:8080/a", "https://[::1]:8080/a", "https assumed");
        row("wiki.corp/a", "https://wiki.corp/a", "https assumed");
        row("example[.]com/a", "https://example.com/a", "defanged");
        row("https://example.com/a[.]b", "https://example.com/a[.]b", "");
        row("https://ann:pw@example.com/?sig=1", "https://example.com/?sig=1", "password");
        row("https://example.com/?a=1&amp;b=2", "https://example.com/?a=1&b=2", "&amp; repaired");
        row("https://example.com/?=1&utm_id=1&OH=1&oe=2", "https://example.com/?=1&utm_id=1&OH=1&oe=2", "signed");
        row("https://example.com/?oh=1&ex=1&is=1&utm_id=1", "https://example.com/?oh=1&ex=1&is=1", "removed utm_id");
        row("https://example.com/?%53ig=1&utm_id=1", "https://example.com/?%53ig=1&utm_id=1", "signed");
        row("https://a.example/HTTP://b.example/?utm_id=1", "https://a.example/HTTP://b.example/?utm_id=1",
            "another address");
        row("https://bit.ly/abc", "https://bit.ly/abc", "destination is not in the link");
        row("https://www.google.com/url?q=https://example.com/#a", "https://example.com/#a",
            "unwrapped (Google redirect)");
        row("https://www.google.com/url?q=https://example.com/%23b#a", "https://example.com/#b", "unwrapped");
        row("https://www.google.com/url?q=https://example.com/caf%E9",
            "https://www.google.com/url?q=https://example.com/caf%E9", "wrapper");
        row("https://www.google.com/url?q=https://example,com/", "https://www.google.com/url?q=https://example,com/",
            "wrapper");
        row("https://google.github.io/url?q=https://example.com/",
            "https://google.github.io/url?q=https://example.com/", "");
        row("https://example.com/#utm_id=1?utm_term=2", "https://example.com/", "utm_term");
        row("https://mega.nz/#utm_id=1", "https://mega.nz/#utm_id=1", "fragment kept");
    }

    void explains()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cleaned);
        QFETCH(QString, reason);
        const auto result = cleanSource(Source::pasted(line), {}, {"lines"});
        QCOMPARE(result->rows.size(), 1U);
        QCOMPARE(toQString(result->rows[0].cleaned()), cleaned);
        const QString remarks = Explainer(*result).remarks(0);
        VERIFY_CONTAINS(remarks, reason);
        QCOMPARE(remarks.isEmpty(), reason.isEmpty());
    }

    void staysCleanWhenAChangeExposesMore()
    {
        Settings settings = settingsFrom(0x1E);
        QCOMPARE(cleanLink("https://example.com/?amp;z=1&a=2", settings), "https://example.com/?amp;z=1&a=2");
        QCOMPARE(cleanLink("https://www.smile.amazon.com/x/dp/B000000000", settings),
                 "https://smile.amazon.com/dp/B000000000");
        settings.queryMode = QueryMode::Drop;
        QCOMPARE(cleanLink("https://example.com/?0123456789abcdef#key", settings), "https://example.com/");
    }

    void unwrapsEightDeepAndNoDeeper()
    {
        QString link = "https://example.com/?utm_id=1";
        for (int depth = 1; depth <= 9; ++depth) {
            link = "https://l.facebook.com/l.php?fbclid=1&u=" + QUrl::toPercentEncoding(link);
            QCOMPARE(cleanLink(link), depth <= 8 ? "https://example.com/" : link);
        }
    }

    void saysWhichDifferenceWasIgnored()
    {
        Settings settings;
        settings.ignoreScheme = settings.ignoreWww = settings.ignoreOrder = true;
        const auto result = cleanSource(
            Source::pasted(
                "https://example.com/?a&b\nhttp://example.com/?b&a\nhttp://example.com/?sig=1\nhttps://example.com/?sig=1"),
            settings);
        QCOMPARE(toQString(Explainer(*result).notes(1)), "difference ignored: scheme, order");
        const auto eitherWay =
            cleanSource(Source::pasted("youtube.com/watch?v=AAAAAAAAAAA\nwww.youtube.com/watch?v=AAAAAAAAAAA"),
                        {.ignoreWww = true, .ignoreAlias = true});
        VERIFY_CONTAINS(toQString(Explainer(*eitherWay).notes(1)), "difference ignored: alias");
        QCOMPARE(result->counts.repeats, 1U);
    }

    void defaultListHoldsTrackersAndNothingThatSitesNeed()
    {
        const NameSet list(defaultStripList(), false);
        const QString trackers =
            "utm_x mtm_x fbclid fb_action_ids gclid gclsrc dclid gbraid wbraid gad_source srsltid _gl msclkid twclid ttclid yclid "
            "ysclid li_fat_id igshid mc_cid mc_eid _hsenc _hsmi __hstc __hssc __hsfp mkt_tok ml_subscriber ml_subscriber_hash "
            "oly_anon_id oly_enc_id vero_id s_cid oft_ck unicorn_click_id xtor";
        for (const QString& name : trackers.split(u' ')) {
            QVERIFY2(list.match(name.toStdString()).everywhere != nullptr, qPrintable(name));
        }
        for (const QString& name :
             QString("ref referrer source tag id t s si sk mc elq _kx token code key q page").split(u' ')) {
            QVERIFY2(list.match(name.toStdString()).everywhere == nullptr, qPrintable(name));
        }
        QVERIFY(std::ranges::all_of(tokenizeNames(defaultStripList()),
                                    [](const NameToken& token) { return token.error.isEmpty(); }));
    }

    void matchesNames_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("matches");
        QTest::newRow("overlapping ends") << "ab*ba"
                                          << "aba" << false;
        QTest::newRow("restart inside a run") << "*aab*"
                                              << "aaab" << true;
        QTest::newRow("escaped star") << "a%2A"
                                      << "ab" << false;
        QTest::newRow("escaped star itself") << "a%2A"
                                             << "a*" << true;
        QTest::newRow("case beyond ASCII") << "ÉTÉ"
                                           << "été" << true;
        QTest::newRow("comment") << "a # b\nc"
                                 << "b" << false;
        QTest::newRow("after a comment") << "a # b\nc"
                                         << "c" << true;
        QTest::newRow("site as pasted") << "x@https://Example.com/"
                                        << "x" << true;
        QTest::newRow("bad site") << "x@exa*mple.com"
                                  << "x" << false;
        QTest::newRow("no backtracking") << QString("*a").repeated(200) + "*b*" << QString(500'000, u'a') << false;
    }

    void matchesNames()
    {
        QFETCH(QString, list);
        QFETCH(QString, name);
        QFETCH(bool, matches);
        QCOMPARE(NameSet(list, false).match(name.toStdString()).on("example.com") != nullptr, matches);
    }

    void editsLists_data()
    {
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QString>("wish");
        QTest::addColumn<QStringList>("after");
        QTest::newRow("remove") << QStringList{"# c\nutm_*", ""} << "-id" << QStringList{"id\n# c\nutm_*", ""};
        QTest::newRow("remove on a site")
            << QStringList{"a", ""} << "-id example.com" << QStringList{"id@example.com, a", ""};
        QTest::newRow("remove what was kept")
            << QStringList{"utm_*", "x, utm_id"} << "-utm_id" << QStringList{"utm_*", "x"};
        QTest::newRow("odd name") << QStringList{"", ""} << "-a*,b" << QStringList{"a%2A%2Cb", ""};
        QTest::newRow("keep a listed name") << QStringList{"a, zz, b", ""} << "+zz" << QStringList{"a, b", ""};
        QTest::newRow("keep under a glob") << QStringList{"utm_*", ""} << "+utm_id" << QStringList{"utm_*", "utm_id"};
        QTest::newRow("keep on one site")
            << QStringList{"a, zz", ""} << "+zz example.com" << QStringList{"a, zz", "zz@example.com"};
        QTest::newRow("keep what a rule removes too") << QStringList{"a, si", ""} << "+si" << QStringList{"a", "si"};
        QTest::newRow("keep the last entry") << QStringList{"zz", ""} << "+zz" << QStringList{"zz", "zz"};
    }

    void editsLists()
    {
        QFETCH(QStringList, before);
        QFETCH(QString, wish);
        QFETCH(QStringList, after);
        const Settings settings{before[0], before[1]};
        const NameWish::Kind kind = wish.startsWith(u'-') ? NameWish::Kind::Remove : NameWish::Kind::Keep;
        const NameEdit edit =
            editNames(settings, Policy(settings).ruleSets(),
                      {kind, wish.mid(1).section(u' ', 0, 0).toStdString(), wish.section(u' ', 1).toStdString()});
        QCOMPARE(QStringList({edit.settings.stripText(), edit.settings.keepList}), after);
        QCOMPARE(edit.obstacle, "");
    }

    void saysWhatStillKeepsAName()
    {
        VERIFY_CONTAINS(editNames({"a", "utm_*"}, {}, {NameWish::Kind::Remove, "utm_id", {}}).obstacle,
                        "utm_* on the keep list");
    }
};

QTEST_APPLESS_MAIN(CleaningTest)
#include "CleaningTest.moc"
