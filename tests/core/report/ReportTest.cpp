#include "core/list/CleanList.h"
#include "core/read/InputReader.h"
#include "core/report/Explainer.h"
#include "core/report/RemovedSpans.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"

#include <ranges>

using namespace linkrinse;
using namespace linkrinse::test;

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void joinsTheColumnsOfSeveralFiles()
    {
        const Folder folder;
        const std::vector<Source> sources{
            Source::file(folder.write("a.csv", "URL,Title,n\nhttps://example.com/?gclid=1&utm_id=2, A ,1\n")),
            Source::file(folder.write("b.csv", "n;Link;Extra\n2;https://example.com/;\"x\ny\"\n")),
            Source::file(folder.write("c.txt", "n/a"))};
        const auto result = cleanList(readInput(sources, {}, {}), std::make_shared<const Policy>(Settings()), {});
        const QList<QStringList> csv = parseCsv(QByteArray::fromStdString(csvOf(result)));
        QCOMPARE(csv.size(), 4);
        QCOMPARE(csv[0].join(u'|'), "line|original|cleaned|status|repeat_of|removed|notes|Title|n|Extra|file");
        QCOMPARE(csv[1].mid(2).join(u'|'), "https://example.com/|unique||gclid utm_id|| A |1||a.csv");
        QCOMPARE(csv[2].mid(3).join(u'|'), "repeat|2||first seen in a.csv||2|x\ny|b.csv");
        QCOMPARE(csv[3].mid(7).join(u'|'), "|||c.txt");
    }

    void strikesWhatWasRemoved_data()
    {
        QTest::addColumn<QByteArray>("marked");
        for (const char* marked :
             {"https://Example.com/shop[/]?[utm_source=a]&b=2&[utm_source=a][#top]",
              "http://[ann:pw@][www.]example.com[:80]/a", "https://example.com/?q=gclid=1&amp;[gclid=1]",
              "https://example.com/é b[/]?[UTM%5Fid=é]", "https://example.com/#/p?id=1&[utm_id=2]",
              "https://[www.]bücher.example/a/../b[/]", "https://example.com/#/p?q=gclid=1&[gclid=1]",
              "hxxps://example(.)com/?[gclid=1]&a", R"(see https:\/\/example.com\/?[gclid=1]\u0026a=2)",
              "https://example.com/a[;jsessionid=1F]?b", "[https://www.google.com/amp/s/]example.com/a",
              "[https://www.google.com/url?r=https://example.com/&q=]https://example.com/a[&sa=D]#/p",
              "/Category:Tents[;jsessionid=1]?[gclid=1]", "10.1000/a#b",
              "[https://www.google.com/url?q=]https://[www.]google.com/",
              "https://amazon.com[/Tent]/dp/B000000000[/ref=1]?[qid=1]",
              "[https://www.google.com/url?q=]https%3A%2F%2Fexample.com%2Fa%3F[gclid%3D1][&sa=D]"}) {
            QTest::newRow(marked) << QByteArray(marked);
        }
    }

    void strikesWhatWasRemoved()
    {
        QFETCH(QByteArray, marked);
        QByteArray text = QByteArray(marked).replace('[', "").replace(']', "");
        const auto result = cleanList(readInput({Source::pasted(text)}, {.base = u"https://example.com/"_s}, {}),
                                      std::make_shared<const Policy>(settingsFrom(0x1E)), {});
        const std::vector<Span> spans = removedSpans(result->rows[0].original(), Explainer(*result).outcomeOf(0));
        const qsizetype start = text.indexOf(toByteView(result->rows[0].original()));
        for (const Span& span : std::views::reverse(spans)) {
            text.insert(start + static_cast<qsizetype>(span.end), ']')
                .insert(start + static_cast<qsizetype>(span.begin), '[');
        }
        QCOMPARE(text, marked);
    }
};

QTEST_APPLESS_MAIN(ReportTest)
#include "ReportTest.moc"
