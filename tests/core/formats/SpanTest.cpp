#include "core/read/InputReader.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"

#include <QRandomGenerator>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

using Writer = QString (*)(QString link);

QString asItIs(QString link)
{
    return link;
}

QString inQuotedCell(QString link)
{
    return link.replace(u'"', "\"\"");
}

QString inJson(QString link)
{
    return link.replace(u'/', "\\/").replace(u'&', "\\u0026").replace(u'é', "\\u00e9");
}

QString inTex(QString link)
{
    return link.replace(u'_', "{\\_}").replace(u'&', "\\&").replace(u'%', "\\%").replace(u'~', "\\~{}");
}

QString inXml(QString link)
{
    link = link.toHtmlEscaped();
    return link.replace(u'\'', "&#39;").replace(u'~', "&#x7e;");
}

QString inHtml(QString link)
{
    return inXml(std::move(link)).replace(u'é', "&eacute;").replace(u'_', "&lowbar;");
}

/// Where a link can stand in a file: at the @ of the item, written so.
struct Setting {
    const char* item;
    Writer write;
    /// What a link may hold there beyond the usual.
    QString extras;
};

struct Kind {
    const char* name;
    const char* opening;
    const char* closing;
    std::vector<Setting> settings;
};

std::vector<Kind> kinds()
{
    return {
        {"list.txt",
         "",
         "",
         {{"@\n", asItIs, ",'()"},
          {"  <@> \n", asItIs},
          {"@ | Title é\n\n", asItIs, ",()"},
          {"@ is a good page\n", asItIs},
          {"- @.\n", asItIs},
          {"@,", asItIs}}},
        {"notes.md", "# Notes\n", "", {{"See [é](@).\n", asItIs, ",'"}, {"Or @, and ", asItIs}, {"\\url{@} ", inTex}}},
        {"data.json", "[\"first\",", "0]", {{"{\"url\":\"@\"},\n", inJson, ",'()"}}},
        {"table.csv",
         "Title;URL;n\n",
         "",
         {{"é;@;1\n", asItIs, ",'"},
          {"\"a\n\"\"b\"\"\";\"@\";2\n", inQuotedCell, ",;\"'"},
          {"\n;\" @ \";3\n", inQuotedCell, "\""}}},
        {"table.tsv", "URL\tn\n", "", {{"@\t1\n", asItIs, ",;\""}}},
        {"page.html",
         "<!DOCTYPE html><p>",
         "",
         {{"<a class=x href=\"@\">é</a>\n", inHtml, ",\"'<>"},
          {"<A HREF=' @\n'>x</A>", inHtml, "\"'"},
          {"<a href=@ id=a>x</a>", inHtml},
          {"<p>&copy; &amp;amp; &region\n @ &lt;", inHtml}}},
        {"bookmarks.html",
         "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n",
         "</DL>",
         {{"<DT><A HREF=\"@\" ADD_DATE=\"1\">é\n", inXml, ",\"'"}}},
        {"sitemap.xml",
         "\n<urlset>",
         "</urlset>",
         {{"<url><loc>@</loc></url>", inXml, ",\"'<>"},
          {"<url>\n<loc>\n @\n</loc></url>", inXml},
          {"<url><loc><![CDATA[@]]></loc></url>", asItIs, "<\""}}},
        {"feed.xml",
         "<feed>",
         "</feed>",
         {{"<entry><title>é</title><link title='href=\"x\"' href = '@'/></entry>\n", inXml, "\"'"},
          {"<item><guid>@</guid></item>", inXml},
          {"<outline xmlUrl='x' htmlUrl=\"@\"/>", inXml}}},
    };
}

QString anyLink(QRandomGenerator& random, const QString& extras)
{
    const QString characters = "ab_~é%/-" + extras;
    QString link = "https://example.com/";
    for (const char* delimiter : {"?a=", "&copy=", "&b=", "z"}) {
        for (int count = random.bounded(4); count > 0; --count) {
            link += characters[random.bounded(static_cast<int>(characters.size()))];
        }
        link += delimiter;
    }
    return link;
}

} // namespace

class SpanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSpanIsItsLink_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Kind& kind : kinds()) {
            QTest::newRow(kind.name) << index++;
        }
    }

    /// The test knows how it wrote each link, so it knows each span.
    void eachSpanIsItsLink()
    {
        QFETCH(int, index);
        const Kind kind = kinds()[static_cast<std::size_t>(index)];
        QRandomGenerator random(static_cast<quint32>(index));
        for (int round = 0; round < 120; ++round) {
            QString text = kind.opening;
            QStringList written;
            QStringList cleaned;
            for (int count = random.bounded(3, 9); count > 0; --count) {
                const Setting& setting = kind.settings[random.bounded(static_cast<quint32>(kind.settings.size()))];
                const QString link = anyLink(random, setting.extras);
                cleaned.append(cleanLink(link));
                written.append(setting.write(link));
                text += QString(setting.item).replace(u'@', written.last()) +
                        (QByteArray(setting.item) == "@," ? "http://a.com/\n" : "");
                if (text.endsWith("http://a.com/\n")) {
                    cleaned.append("http://a.com/");
                    written.append(cleaned.last());
                }
            }
            text = QString(text + kind.closing).replace(u'\n', QStringList{"\n", "\r\n", "\r"}[round % 3]);
            const char* encoding =
                std::array{"UTF-8", "UTF-8", "UTF-16LE", "ISO-8859-1", "UTF-16BE"}[static_cast<std::size_t>(round % 5)];
            const QByteArray bytes = encoded(text, encoding, round % 5 != 0);
            Work work;
            work.chunkBytes = round % 2 == 0 ? 16 : work.chunkBytes;
            const auto result = cleanFile(kind.name + QString(round % 7 == 0 ? ".gz" : ""),
                                          round % 7 == 0 ? gzipped(bytes) : bytes, {.encoding = encoding}, work);

            QStringList spans;
            RowScanner scanner;
            for (const Block& block : result->input->blocks) {
                for (const SourceRow& row : scanner.scan(block)) {
                    spans.append(toQString(spanOfLink(row)));
                }
            }
            QCOMPARE(spans, written);
            QCOMPARE(linksOf(*result), cleaned);
            QCOMPARE(checkSpans(*result->input).broken.c_str(), "");
            QVERIFY(result->input->parts[0]->bytes.view == viewOf(bytes));
        }
    }

    void aLinkThatTagsCutInPiecesHasNone()
    {
        const SpanCheck check =
            checkSpans(*cleanFile("a.html", "<p>https://example.com/<b>a</b> https://example.com/b")->input);
        QCOMPARE(check.usableRows, 2U);
        QCOMPARE(check.rowsWithSpans, 1U);
    }
};

QTEST_APPLESS_MAIN(SpanTest)
#include "SpanTest.moc"
