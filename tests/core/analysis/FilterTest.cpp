#include "core/analysis/FilterHelp.h"
#include "core/analysis/RowQuery.h"
#include "core/list/CleanList.h"
#include "core/read/InputReader.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

class FilterTest : public QObject {
    Q_OBJECT

    QString rowsFor(const RowQuery& query) const
    {
        const RowList rows = selectRows(m_result, query, {}).rows;
        QString indexes;
        for (std::size_t position = 0; position < rows.size(); ++position) {
            indexes += QString::number(rows[position]);
        }
        return indexes;
    }

    std::shared_ptr<const Result> m_result;

private Q_SLOTS:
    void initTestCase()
    {
        const Folder folder;
        const QByteArray crawl =
            "Address,Content Type,Clicks,CTR,Size [kB]\n"
            "https://example.com/blog/red%20tent?utm_source=News+1,text/html; charset=UTF-8,\"1,200\",6.5%,1\n"
            "https://example.com/blog/red%20tent?GCLID=1,TEXT/HTML,30,0.5%,2\n"
            "https://cdn.example.com/a.JPG?v=*,image/jpeg,,,3\n"
            "https://notexample.com/café/v1.2,,n/a,10%,4\n"
            "n/a,text/html,5,1%,5\n"
            "https://bücher.example/index.php;s=1?id=7,text/html,9.5,2%\n";
        const QByteArray notes =
            "https://www.google.com/url?q=https%3A%2F%2Fexample.org%2F%3Ffbclid%3D1\nfile://host/a\n";
        m_result = cleanList(readInput({Source::file(folder.write("crawl 1.csv", crawl)),
                                        Source::file(folder.write("notes.txt", notes))},
                                       {}, {}),
                             std::make_shared<const Policy>(Settings()), {});
    }

    void findsRows_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("rows");
        for (const QString row : {"|01234567",
                                  "TENT|01",
                                  "red tent|01",
                                  "\"red tent\"|",
                                  "“red%20tent” gclid|1",
                                  "CAFÉ|3",
                                  "%c3%a9|3",
                                  "-|5",
                                  "-tent -example|47",
                                  "https://example.org/|6",
                                  "?id=7|5",
                                  "file://host|7",
                                  "[x]|",
                                  "site:example.com|012",
                                  "SITE:Example.COM|012",
                                  "site:*.example.com|012",
                                  "site:https://example.com/blog|01",
                                  "site:.example,org|56",
                                  "site:bücher.example|5",
                                  "host:example.com|01",
                                  "-site:example.com|34567",
                                  "path:/blog/*|01",
                                  "path:blog/*|01",
                                  "path:/blog|",
                                  "path:/|6",
                                  "path:\"*red tent\"|01",
                                  "path:/café/*|3",
                                  "path:/caf%C3%A9/*|3",
                                  "ext:jpg,png|2",
                                  "ext:.PHP|5",
                                  "ext:2|",
                                  "param:gclid|1",
                                  "param:fbclid|6",
                                  "param:q|",
                                  "param:utm_*|0",
                                  "param:utm_source=News*|0",
                                  "param:utm_source=sport*|",
                                  "param:v=\\*|2",
                                  "param:id=\\*|",
                                  "param:gclid OR param:id|15",
                                  "param:gclid OR param:id -tent|5",
                                  "is:unique|02356",
                                  "is:repeat|1",
                                  "is:unusable|47",
                                  "is:repeat,unusable|147",
                                  "is:changed is:unique|0356",
                                  "is:page|01356",
                                  "-is:page|247",
                                  "file:crawl*|012345",
                                  "file:\"CRAWL 1.csv\"|012345",
                                  "[Content Type]=text/html*|0145",
                                  "[content type]=text/html|145",
                                  "[Content Type]=\"\"|3",
                                  "[Content Type]=*|012345",
                                  "-[Content Type]=*|67",
                                  "[Content Type] != text/*|2367",
                                  "[Clicks]>30|0",
                                  "[Clicks]=>30|01",
                                  "[Clicks] >= 30|01",
                                  "[Clicks]<9.5|4",
                                  "[Clicks]<=9,5|45",
                                  "[Clicks]>1,000|0",
                                  "[CTR]>5|03",
                                  "[CTR]<1%|1",
                                  "[Size [kB]]>3|34",
                                  "[Address]=*GCLID*|1"}) {
            QTest::newRow(qPrintable(row)) << row.section(u'|', 0, 0) << row.section(u'|', 1);
        }
    }

    void findsRows()
    {
        QFETCH(QString, filter);
        QFETCH(QString, rows);
        QCOMPARE(rowsFor({.search = filter}), rows);
        QVERIFY(parseFilter(filterText(parseFilter(filter))) == parseFilter(filter));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("words");
        QTest::newRow("column") << "[Klicks]>4"
                                << "\"Klicks\". The columns are: Content Type, Clicks, CTR";
        QTest::newRow("kind") << "-is:uniq"
                              << "unique, repeat, unusable, changed, page";
        QTest::newRow("bound") << "[Clicks]>many"
                               << "\"many\" is no number";
        QTest::newRow("links") << "[Address]>1"
                               << "holds the links";
        QTest::newRow("site") << "site:a<b"
                              << "\"a<b\" is no site";
        QTest::newRow("nothing") << "path:"
                                 << "must follow path:";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, filter);
        QFETCH(QString, words);
        VERIFY_CONTAINS(refusalOf([&] { rowsFor({.search = filter}); }), words);
    }

    void saysWhichCellCouldNotBeCompared()
    {
        VERIFY_CONTAINS(selectRows(m_result, {.search = "[Clicks]>1"}, {}).warnings.at(0).text(),
                        "row 5: \"n/a\" in the column Clicks");
    }

    void hintsAtWhatAFilterThatFindsNothingMeant()
    {
        for (const auto& [filter, hint] : {std::pair("Clicks>5", "[Clicks]>5"),
                                           {"ext:jpg or ext:php", "OR in capitals"},
                                           {"path:/blog", "with *"}}) {
            VERIFY_CONTAINS(selectRows(m_result, {.search = filter}, {}).warnings.at(0).text(), hint);
        }
        QVERIFY(selectRows(m_result, {.search = "path:/a.JPG"}, {}).warnings.empty());
    }

    void sortsRows()
    {
        using enum RowQuery::Order;
        QCOMPARE(rowsFor({.order = Status}), "02356147");
        QCOMPARE(rowsFor({.filter = RowQuery::Filter::Unique, .order = Cleaned, .descending = true}), "53602");
        QCOMPARE(rowsFor({.order = Column, .orderColumn = "Clicks"}), "45103267");
        QCOMPARE(rowsFor({.order = Column, .orderColumn = "Clicks", .descending = true}), "01543267");
        QCOMPARE(rowsFor({.order = Column, .orderColumn = "Content Type"}), "21450367");
    }

    void writesTermsForTheUser()
    {
        QCOMPARE(narrowed("\"open", cellTerm("Size [kB]", " 3 ")), "open [\"Size [kB]\"]=3");
        QCOMPARE(rowsFor({.search = narrowed({}, cellTerm("Content Type", "text/html; charset=UTF-8"))}), "0145");
        QCOMPARE(rowsFor({.search = narrowed({}, parameterTerm("v", "*"))}), "2");
        QCOMPARE(narrowed("param:a", parameterTerm("a")), "param:a");
        QCOMPARE(completionsOf("-si", *m_result), QStringList("-site:"));
        QCOMPARE(completionsOf("site:e", *m_result), QStringList({"site:example.com", "site:example.org"}));
        QCOMPARE(completionsOf("is:u", *m_result), QStringList({"is:unique", "is:unusable"}));
        QCOMPARE(completionsOf("[content t", *m_result), QStringList("[Content Type]"));
        QCOMPARE(completionsOf("[Content Type]=i", *m_result), QStringList("[Content Type]=image/jpeg"));
        QCOMPARE(completionsOf("tent", *m_result), QStringList());
        QCOMPARE(startOfLastTerm("é [Content Ty"), 2);
    }

    void letsRepeatsBackIn()
    {
        for (const char* filter :
             {"site:a.com is:unique", "site:a.com is:unique OR is:changed", "is:page OR -is:repeat site:a.com"}) {
            QCOMPARE(RowQuery{.search = filter}.withRepeats().search, "site:a.com");
        }
    }
};

QTEST_APPLESS_MAIN(FilterTest)
#include "FilterTest.moc"
