#include "core/text/Encoding.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

/// "2:a 3:!" for a link to /a on row 2 and an unusable row 3.
QString rowsOf(const Result& result)
{
    QStringList rows = linksOf(result);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        rows[index] = QString::number(result.rows[static_cast<std::size_t>(index)].line) + u':' +
                      rows[index].remove("https://example.com/");
    }
    return rows.join(u' ');
}

QByteArray workbookOf(const QByteArray& sheet)
{
    return zipped({
        {"xl/workbook.xml",
         "<workbook xmlns:r='r'><sheets><sheet name='Sum' r:id='1'/><sheet name='Data' r:id='2'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         "<R><R Id='1' Target='worksheets/a.xml'/><R Id='2' Target='/xl/worksheets/b.xml'/></R>"},
        {"xl/sharedStrings.xml",
         "<sst><si><t>Page</t></si><si><r><t>https://example.com/</t></r><r><t>a_x005F_x0041_</t></r><rPh><t>no</t></rPh></si></sst>"},
        {"xl/styles.xml",
         "<s><numFmts><numFmt numFmtId='164' formatCode='0 \"days\"'/></numFmts><cellXfs><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></s>"},
        {"xl/worksheets/a.xml",
         "<w><row><c><v>Query</v></c></row><row><c><v>tents</v></c></row><row><c><v>example.com/login</v></c></row></w>"},
        {"xl/worksheets/b.xml", sheet},
        {"xl/worksheets/_rels/b.xml.rels", "<R><R Id='h' Target='https://example.com/b?x&amp;y'/></R>"},
    });
}

} // namespace

class TableReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsRows_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<bool>("needsName");
        // @ stands for https://example.com/
        const auto row = [](const char* text, const char* rows, bool needsName = false) {
            QTest::newRow(text) << rows << needsName;
        };
        row("URL,n\n@a,1\n\n,2\nn/a,3\n@b,4", "2:a 4:! 5:! 6:b");
        row("URL,n\nn/a,1\n@a,2\n@b,3", "2:! 3:a 4:b");
        row("n/a,1\n@a,2 x\n@b,3 y", "1:! 2:a 3:b");
        row("Report,,\nExported,2027-01-02,\n,,\nTitle,网址,n\nA,@a,1\nB,@b,2", "5:a 6:b");
        row("Site:,@\n\nPage,Title,n\n@a,A,1\n@b,B,2", "4:a 5:b", true);
        row("Links of @\nAdres;n\n@a;1,5\n@b;2,5", "3:a 4:b");
        row("sep=;\nA;B\n@a,b;1", "2:a,b");
        row("# note, with a comma\n#,URL\n1,@a\n# later\n2,@b", "3:a 5:b");
        row("Domain,Link\nexample.com,@a\nexample.com,@b", "2:a 3:b");
        row("From,To\n@a,@x\n@b,@y", "2:a 3:b");
        row("A,B\n@x,@a\n,@b", "2:a 3:b");
        row("1\t@a\n2\t@b", "1:a 2:b");
        row("URL,Note\n\"@a,b\",\"one\n@x\n\"\"two\"\"\"\n@c,", "2:a,b 3:c");
        row("URL,Note\n@a,5\" nail\n@b,\"never closed\n@c,\"x\"", "2:a 3:b 4:c");
        row("T\tURL\n\"Best\" tents\t@a\nB\t@b\n\"C\"\t@c", "2:a 3:b 4:c");
        row("\"URL\", \"n\"\n\"@a\", \"1, 2\"", "2:a", true);
        row("URL,n\n@a,b,1\n@c,2\n@d,Tents, green", "2:! 3:c 4:d", true);
        row("URL\n@a,b\n@c", "2:a,b 3:c", true);
        row("URL\n@a?x=1,2\n@b?x=3,4", "2:a?x=1,2 3:b?x=3,4", true);
        row("\"@a,b\"\n\"@c\"", "1:a,b 2:c");
        row("@s?ids=1,2\n@s?ids=3,4", "1:s?ids=1,2 2:s?ids=3,4");
        row("@7,114,title.html\n@8,115,other.html", "1:7,114,title.html 2:8,115,other.html");
        row("@a;jsessionid=1\n@b;jsessionid=2", "1:a;jsessionid=1 2:b;jsessionid=2");
        row("@a,b", "1:a,b");
        row("Saved links, March\n@a,b\n@c\n@d", "2:a,b 3:c 4:d", true);
        row("@s?ids=1,2\n@m?at=5,1\n\"@y,z\"", "1:s?ids=1,2 2:m?at=5,1 3:y,z");
        row("@a,b c.pdf\n@d,e f.pdf\n@g", "1:a,b%20c.pdf 2:d,e%20f.pdf 3:g");
        row("@old,/new,301\n@older,/newer,301", "1:old 2:older");
        row("@a,200,image/png\n@b,NOT_FOUND,", "1:a 2:b", true);
        row("URL,Note\n@a\n@b\n@c,fine", "2:a 3:b 4:c", true);
        row("url|status\n@a|200", "2:a");
        row("Host,Path\nexample.com,/a\nexample.com,/b", "2:! 3:!");
        row("exampel.con\nexample.com", "1:! 2:");
        row("# from @tool\nurl\n@a\n#@b", "3:a", true);
        row("example.com,,\n,,\nStrona,Klik,X\n@a,1,2", "4:a");
        row("@a | Tents, green\n@b | Poles, long", "1:a 2:b");
    }

    void findsRows()
    {
        QFETCH(QString, rows);
        QFETCH(bool, needsName);
        const QByteArray text = QByteArray(QTest::currentDataTag()).replace('@', "https://example.com/");
        Work work;
        work.chunkBytes = 5;
        QCOMPARE(rowsOf(*cleanFile("a.csv", text)), rows);
        QCOMPARE(rowsOf(*cleanFile("a.csv", QByteArray(text).replace('\n', "\r\n"), {}, work)), rows);
        if (!needsName) {
            QCOMPARE(rowsOf(*cleanSource(Source::pasted(text))), rows);
        }
    }

    void namesTheDoubtWhereCommasMayBeEither()
    {
        const QByteArray text = "https://example.com/a,1\nhttps://example.com/b,2\n";
        const auto asTable = cleanFile("a.csv", text);
        QCOMPARE(rowsOf(*asTable), "1:a 2:b");
        VERIFY_CONTAINS(asTable->input->warnings().join(u' '), "to lines");
        const auto asList = cleanFile("a.txt", text);
        QCOMPARE(rowsOf(*asList), "1:a,1 2:b,2");
        VERIFY_CONTAINS(asList->input->warnings().join(u' '), "to table");
    }

    void warns_data()
    {
        QTest::addColumn<QString>("warning");
        QTest::newRow("@a?x=1,200\n@b?x=2,404") << "to table";
        QTest::newRow("T\tURL\n\"Best\t@a\nPan 12\"\t@b\nC\t@c") << "stray";
        QTest::newRow("\"URL,Status\"\n\"@a,200\"") << "saved in one cell";
        QTest::newRow("Site,@\nDate,2027-01-02\n\nURL,Clicks\n@a,1\n@b,2") << "";
    }

    void warns()
    {
        QFETCH(QString, warning);
        const QString warnings =
            cleanFile("a.csv", QByteArray(QTest::currentDataTag()).replace('@', "https://example.com/"))
                ->input->warnings()
                .join(u' ');
        VERIFY_CONTAINS(warnings, warning);
        QCOMPARE(warnings.isEmpty(), warning.isEmpty());
    }

    void takesTheColumnItIsGiven()
    {
        const QByteArray text = "From,To\nhttps://example.com/a,https://example.com/b\n";
        QCOMPARE(rowsOf(*cleanFile("a.csv", text, {.column = "to"})), "2:b");
        QCOMPARE(rowsOf(*cleanFile("a.csv", text, {.column = "2"})), "2:b");
        VERIFY_CONTAINS(refusalOf([&] { cleanFile("a.csv", text, {.column = "3"}); }), "The columns are: From, To");
    }

    void readsAWorkbook()
    {
        const auto result = cleanFile(
            "a.xlsx",
            workbookOf("<w xmlns:r='r'><sheetData>"
                       "<row r='2'><c r='A2' t='str'><v>Day</v></c><c r='C2' t='s'><v>0</v></c></row>"
                       "<row r='3'><c r='A3' s='1'><v>46389</v></c><c r='C3' t='s'><v>1</v></c></row>"
                       "<row r='5'><c r='A5' s='0'><v>7</v></c><c r='C5' t='str'><v>Read more</v></c></row>"
                       "<row><c/><c/><c t='str'><f>HYPERLINK(\"https://example.com/c\",\"C\")</f><v>C</v></c></row>"
                       "</sheetData><hyperlinks><hyperlink ref='C5' r:id='h' location='part'/></hyperlinks></w>"));
        QCOMPARE(result->input->parts[0]->description(), "table, sheet Data, column Page");
        VERIFY_CONTAINS(result->input->warnings().join(u' '), "links too: Sum");
        QCOMPARE(rowsOf(*result), "3:a_x0041_ 5:b?x&y#part 6:c");
        const QList<QStringList> csv = parseCsv(QByteArray::fromStdString(csvOf(result)));
        QCOMPARE(csv[0].mid(7), QStringList({"Day", "column 2", "Page"}));
        QCOMPARE(csv[1][7], "2027-01-02");
        QCOMPARE(csv[2].mid(7), QStringList({"7", "", "Read more"}));
    }

    void readsSamplesSavedOtherWays_data()
    {
        QTest::addColumn<QByteArray>("sample");
        for (const QFileInfo& file :
             QDir(sourcePath("tests/data/samples")).entryInfoList({"*.csv", "*.txt", "*.html", "*.md"})) {
            QTest::newRow(qPrintable(file.fileName())) << toUtf8(readFile(file.filePath()));
        }
    }

    void readsSamplesSavedOtherWays()
    {
        QFETCH(QByteArray, sample);
        const QString name = QTest::currentDataTag();
        const ReadOptions options{.base = "example.com"};
        const QStringList expected = linksOf(*cleanFile(name, sample, options));
        QVERIFY(expected.size() > 1 && !expected.contains("!"));
        const QString text = QString(sample).replace(QRegularExpression("\r\n?"), "\n");
        QList<QByteArray> variants{QString(text).replace(u'\n', "\r\n").toUtf8(),
                                   QString(text).replace(u'\n', u'\r').toUtf8(),
                                   QString(text).replace(u'\n', "\n\n").toUtf8(),
                                   text.trimmed().toUtf8(),
                                   encoded(text, "UTF-8", true),
                                   encoded(text, "UTF-16LE", true),
                                   encoded(text, "UTF-16BE", true),
                                   gzipped(sample),
                                   zipped({{name.toUtf8(), sample}})};
        if (name.endsWith(".csv")) {
            variants.append(("Bericht über Seiten\n\n" + text).toUtf8());
        }
        for (const QByteArray& variant : variants) {
            QCOMPARE(linksOf(*cleanFile(name.toUpper(), variant, options)), expected);
        }
    }
};

QTEST_APPLESS_MAIN(TableReadingTest)
#include "TableReadingTest.moc"
