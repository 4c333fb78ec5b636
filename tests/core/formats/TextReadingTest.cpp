#include "core/read/BlockStream.h"
#include "core/stream/StreamedAnswers.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

class TextReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsLinks_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("links");
        const char* name = "list.txt";
        // @ stands for https://example.com/
        const auto row = [&name](const char* text, const char* links) { QTest::newRow(text) << name << links; };
        row("@a,b", "@a,b");
        row("@ab\t@a", "@ab @a");
        row("@a\u00A0@b", "@a @b");
        row("example.com/a www.example.org", "@a https://www.example.org/");
        row("@a example.com/b", "@a @b");
        row("1) (@a), and '@it's'.", "@a @it's");
        row("Source:@a", "@a");
        row("\"@a\",", "@a");
        row("@a,@b,@c", "@a @b @c");
        row("Hi Ann, see these\n@a, @b", "! @a @b");
        row("use https:// always", "!");
        row("https://\x1b[31mexample\x1b[m\x1b[K.com/a", "@a");
        row("x \x1b[4m@a\x1b[0m.", "@a");
        row("{\n \"a\": [\"@a\\nb\", \"\\u003c@caf\\u00e9\\u003e\"]\n}", "@a @caf%C3%A9");
        row("<@a>\n<@b>", "@a @b");
        row("{\"a\":\"{\\\"b\\\":\\\"@?c\\\\u0026d\\\",\\\"e\\\":\\\"https:\\\\/\\\\/example.com\\\\/f\\\"}\"}",
            "@?c&d @f");
        row("<ann> hi\n<bob> see <@Go!> too", "! @Go!");
        row("<b>Links</b>\nexample.com/a\n@Go!", "! @a @Go!");
        row("[{\"a\":\"@Inc.\",\"b\":\"@a)b?c|d\",\"c\":{\"d\":\"@e\\u3002f \\u0027@g\\u0027\"}}]",
            "@Inc. @a)b?c|d @e @g");
        row("This XML file has no style.\n<urlset xmlns=\"@ns\"><url><loc>@a</loc></url></urlset>", "@a");
        row("[1/2/24, 10:00:00] Ann: hello\n[1/2/24, 10:01:00] Bob: www.example.org", "https://www.example.org/");
        row("These are the notes that I took.\n@a\nAnd that was all for the day.", "@a");
        row("These are the notes that I took.\nexample.com\nAnd that was all for the day.", "! @ !");
        row("TY  - ELEC\nTI  - Tents\nUR  - @a\nER  - ", "@a");
        row("@a,@b\n@c,@d", "@a @b @c @d");
        name = "notes.md";
        row("[x](@D.C.) [y](@Go! \"title\") [z](<@a b>) [w](@a，b) He said \"@c.\"",
            "@D.C. @Go! @a%20b @a%EF%BC%8Cb @c");
        row("[url]@a[/url][img]@b[/img] @c.[2] &lt;@d&gt; *see @e* @f/* @g، [x](@h\\-i\\.j)",
            "@a @b @c @d @e @f/* @g @h-i.j");
        row("<svg xmlns:x=\"@ns\"> @a", "@a");
        row("<p align=center>\n[![x](@i.png)](@a) **@b** _@c_ @d_", "@i.png @a @b @c @d_");
        row("[@lo...](@long)", "@long");
        row("| x |@a| y |", "@a");
        row("See @css?f=A|B and <@b|label>.", "@css?f=A|B @b");
        row("[@a label] @a\\_b", "@a @a_b");
        row("“@a” «@b»—@c…", "@a @b @c");
        row("@go?to=1,@b @go?to=@a,@b", "@go?to=1 @b @go?to=@a,@b");
        name = "page.html";
        row("@a\n@b", "@a @b");
        row("<a href='@a'>@label</a><p>@<wbr>b</p><p>c</p><script>'@x'</script><img src=@y>", "@a @b");
        row("<base href='@d/e'><a href='f.md'>x</a><a href='../g?x&amp;y'>x</a><a href='//example.com/h'>x</a>",
            "@d/f.md @g?x&y @h");
        row("<a href='notes.md'>x</a><a href='mailto:a'>x</a><a name=x>x</a>", "! !");
        row("<html><body></body></html><A HREF=\" @é\n\">late</A>", "@%C3%A9");
        row("<p><a href=@a>x<p>@label</a> @b <a href='@?c&copy=1&not;&#/d'>x</a><template><a href=@e>x</a></template>",
            "@a @b @?c&copy=1¬#/d @e");
        row("<table><svg><desc><![CDATA[x]]>@a</desc></svg></table><script>'<a href=@x>'</script><!-- <a href=@y> -->",
            "@a");
        name = "feed.xml";
        row("<feed xml:base='@x/'><entry xml:base='y/'><link href='a'/><link hreflang='de' href='b'/></entry><entry><link hreflang='de' href='c'/><link hreflang='fr' href='d'/></entry></feed>",
            "@x/y/a @x/c");
        row("<rss><item><guid>@g</guid><link><![CDATA[ @a?x&y ]]></link></item><item><guid>@b</guid></item><item><guid isPermaLink='false'>@c</guid></item></rss>",
            "@a?x&y @b");
        row("<feed><entry><link href='@caf&eacute;?a&unknown;'/></entry></feed>", "@caf%C3%A9?a&unknown;");
        row("\n<?xml version='1.0'?><urlset xmlns='@ns' xmlns:i='@i'><url><loc>@a</loc><i:image><i:loc>@p.png</i:loc></i:image></url></urlset>",
            "@a");
        row("<rss xmlns:a='@ns'><channel><a:link rel='self' href='@feed'/><link>@</link><item><link>@a</link><guid>@g</guid></item></channel></rss>",
            "@ @a");
        row("<rss><item><title>a&nbsp;b</title><link>@caf&eacute;</link></item></rss>", "@caf%C3%A9");
        row("<feed><entry><link href='@a?x&amp;y'/><link rel='enclosure' href='@b.mp3'/></entry></feed>", "@a?x&y");
        row("<opml><body><outline xmlUrl='@feed' htmlUrl='@a'/></body></opml>", "@a");
        row("<urlset><url><loc>@a</loc></url><!-- <url><loc>@x</loc></url> <url><loc>@y</loc></url> --><url><loc>@b</loc></url></urlset>",
            "@a @b");
    }

    void findsLinks()
    {
        QFETCH(QString, name);
        QFETCH(QString, links);
        const QByteArray text = QByteArray(QTest::currentDataTag()).replace('@', "https://example.com/");
        for (const std::size_t chunkBytes : {std::size_t{4}, Work().chunkBytes}) {
            Work work;
            work.chunkBytes = chunkBytes;
            QCOMPARE(linksOf(*cleanFile(name, text, {}, work)).join(u' ').replace("https://example.com/", "@"), links);
        }
    }

    void decodesWithoutGuessing()
    {
        const QString text = "https://example.com/é\nhttps://example.com/b\n";
        const QStringList right{"https://example.com/%C3%A9", "https://example.com/b"};
        QCOMPARE(linksOf(*cleanFile("a.txt", encoded(text, "UTF-16BE", true))), right);
        QCOMPARE(linksOf(*cleanFile("a.txt", text.toLatin1())), QStringList({"!", right[1]}));
        QCOMPARE(linksOf(*cleanFile("a.txt", text.toLatin1(), {.encoding = "windows-1252"})), right);
        VERIFY_CONTAINS(refusalOf([&] { cleanFile("a.txt", encoded(text, "UTF-16LE")); }),
                        "UTF-16 without a byte-order mark");
        QCOMPARE(linksOf(*cleanFile("a.txt", encoded(text, "UTF-16LE"), {.encoding = "UTF-16LE"})), right);
        QCOMPARE(linksOf(*cleanFile("a.txt", encoded(QString(text).replace(u'é', QChar(0xD800)), "UTF-16LE", true))),
                 QStringList({"!", right[1]}));

        const QByteArray page =
            QString("<p><a href='https://example.com/é'>a</a><a href='https://example.com/b'>é</a>").toLatin1();
        QCOMPARE(linksOf(*cleanFile("a.html", page)), QStringList({"!", right[1]}));
        QCOMPARE(linksOf(*cleanFile("a.html", "<meta charset=\"windows-1252\">" + page)), right);
        const QByteArray sitemap = QString("<urlset><url><loc>https://example.com/é</loc></url></urlset>").toLatin1();
        QCOMPARE(linksOf(*cleanFile("a.xml", "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>" + sitemap)),
                 right.first(1));
        QCOMPARE(linksOf(*cleanFile("a.xml", sitemap)), QStringList{"!"});
        for (const char* encoding : {"Shift_JIS", "EUC-KR", "Big5", "GB18030"}) {
            QCOMPARE(linksOf(*cleanFile("a.txt", text.toLatin1(), {.encoding = encoding})),
                     QStringList({"!", right[1]}));
        }
    }

    void takesRichTextOnlyWhereItHidesLinks()
    {
        const auto formatOf = [](const char* plain, const char* html) {
            return cleanSource(Source::pasted(plain, html))->input->parts[0]->format;
        };
        QCOMPARE(formatOf("Read more", "<a href='https://example.com/a'>Read more</a>"), "html");
        QCOMPARE(formatOf("example.com\n(https://example.com/é)",
                          "<a href='http://example.com/'>x</a><a href='https://example.com/%C3%A9'>y</a>"),
                 "lines");
        QCOMPARE(formatOf("Page\nhttps://example.com/a", "<table><tr><td>Page<tr><td>https://example.com/a</table>"),
                 "table");
    }

    void readsABookmarksFileOfAnyLength()
    {
        const QByteArray items = QByteArray("<DT><A HREF=\"https://example.com/\">A<wbr></A>\n").repeated(12'000);
        QCOMPARE(
            cleanFile("bookmarks.html", "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p>" + items + "</DL>")->counts.rows,
            12'000U);
    }

    void readsAFlatPageOfAnyLength()
    {
        for (const char* item :
             {"a<wbr>", "<p><font>a", "<li><span>a", "<tr><td><b>a", "<option>a", "<svg><path/></svg>"}) {
            QCOMPARE(
                linksOf(*cleanFile("a.html", "<table>" + QByteArray(item).repeated(12'000) + "<a href=//a.com>a</a>")),
                QStringList{"https://a.com/"});
        }
    }

    void bringsTitlesAndFoldersAlong()
    {
        const auto result = cleanFile(
            "bookmarks.html",
            "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p><DT><H3>Bar</H3><DL><p><DT><H3>Trips &amp; tents</H3><DD>Note<DL><p>"
            "<DT><A HREF=http://a.com> Red\n <b>tent</b></A></DL><p><DT><A HREF=http://b.com><img alt=Logo></A></DL><p>"
            "<DT><A HREF=http://c.com>C</A></DL>");
        QStringList columns;
        for (const QStringList& record : parseCsv(QByteArray::fromStdString(csvOf(result)))) {
            columns.append(record.mid(7).join(u'|'));
        }
        QCOMPARE(columns, QStringList({"title|folder", "Red tent|Bar/Trips & tents", "Logo|Bar", "C|"}));
    }

    void saysThatAnIndexListsOnlySitemaps()
    {
        const auto result =
            cleanFile("a.xml", "<sitemapindex><sitemap><loc>https://example.com/1.xml</loc></sitemap></sitemapindex>");
        QCOMPARE(result->counts.rows, 1U);
        QCOMPARE(warningsOf(*result), "sitemap-index");
    }

    void saysThatEntriesWerePassedOver()
    {
        const auto result = cleanFile(
            "a.opml", "<opml><outline xmlUrl='a.com/feed'/><outline xmlUrl='b.com/feed' htmlUrl='b.com'/></opml>");
        VERIFY_CONTAINS(result->input->warnings().at(0).text(), "passed over: 1.");
    }

    void takesThePagesOfASearchExport()
    {
        const QByteArray zip = zipped({{"Queries.csv", "Query,n\ntents,1\nasp.net,2\nexample.com/login,3\npoles,4\n"},
                                       {"Pages.csv", "Page,n\nhttps://example.com/,1\n"}});
        QCOMPARE(linksOf(*cleanFile("a.zip", zip)), QStringList{"https://example.com/"});
        QCOMPARE(linksOf(*cleanFile("a.zip", zip, {.columns = {"Page"}})), QStringList{"https://example.com/"});
    }

    void unpacksArchives()
    {
        const QByteArray zip =
            zipped({{"readme.txt", "no links"},
                    {"logo.png", "\x89PNG\r\n"},
                    {"a.csv", "URL\nhttps://example.com/a\n"},
                    {"maps/b.xml.gz", gzipped("<urlset><url><loc>https://example.com/a</loc></url></urlset>")}});
        const auto result = cleanFile("all.zip", zip);
        QCOMPARE(result->counts.repeats, 1U);
        QCOMPARE(result->rows.size(), 2U);
        QCOMPARE(result->partOf(1).name, "maps/b.xml");
        VERIFY_CONTAINS(result->input->warnings().at(0).text(), "all.zip: logo.png was not read. This is a picture");
        VERIFY_CONTAINS(result->input->warnings().at(1).text(), "readme.txt");
        QCOMPARE(linksOf(*cleanFile("a.gz", gzipped("a.com\n") + gzipped("b.com") + QByteArray(9, 0))).size(), 2);
        QCOMPARE(cleanFile("empty.gz", gzipped({}))->counts.rows, 0U);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray entities =
            "<?xml version='1.0'?><!DOCTYPE u [<!ENTITY a 'aaaa'><!ENTITY f SYSTEM 'secret.txt'>]><urlset><url><loc>";
        QTest::newRow("a picture") << QByteArray("\x89PNG\r\n\x1A\n");
        QTest::newRow("a PDF") << QByteArray("%PDF-1.7 https://example.com/");
        QTest::newRow("a program") << QByteArray("\177ELF");
        QTest::newRow("not text") << QByteArray("\1\2\3\4").repeated(50);
        QTest::newRow("cannot be unpacked") << gzipped(manyLinks(1000)).left(300);
        QTest::newRow("No file in this archive") << zipped({{"a.txt", "words"}});
        QTest::newRow("copy its text") << zipped(
            {{"[Content_Types].xml", ""}, {"_rels/.rels", "<R/>"}, {"ppt/a.xml", ""}});
        QTest::newRow("too many times") << gzipped(zipped({{"a", gzipped(zipped({{"b", "a.com"}}))}}));
        QTest::newRow("line 2: The XML is damaged")
            << QByteArray("<urlset>\n<url><loc>https://example.com/?a&b</loc></url></urlset>");
        QByteArray laughs = "<!DOCTYPE u [<!ENTITY a0 'aaaaaaaaaa'>";
        for (int level = 1; level < 10; ++level) {
            laughs += "<!ENTITY a" + QByteArray::number(level) + " '" +
                      QByteArray("&a" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
        }
        QTest::newRow("amplification") << QByteArray("<?xml version='1.0'?>" + laughs + "]><rss>&a9;</rss>");
        QTest::newRow("external entity") << QByteArray(entities + "&f;</loc></url></urlset>");
        QByteArray attributes;
        for (int index = 0; index < 40'000; ++index) {
            attributes += " a" + QByteArray::number(index) + "='1'";
        }
        QTest::newRow("thousands of attributes") << QByteArray("<html><a" + attributes + '>');
        QTest::newRow("nested too deeply or never closed")
            << QByteArray(QByteArray("<div>").repeated(9000) + QByteArray("</x>").repeated(100'000));
        QByteArray wrongSum = gzipped(manyLinks(1));
        wrongSum[wrongSum.size() - 6] ^= 1;
        QTest::newRow("its checksum is wrong") << wrongSum;
        QTest::newRow("a.txt: It cannot be unpacked: its checksum")
            << zipped({{"a.txt", manyLinks(1)}}).replace("example", "exbmple");
        QTest::newRow("damaged or cut short") << zipped({{"a.txt", manyLinks(1)}}).chopped(30);
        for (const auto& [advice, stream] : {std::pair{"old Word file", "WordDocument"},
                                             {"old Excel file", "Workbook"},
                                             {"Outlook message", "__substg1.0_"},
                                             {"has a password", "EncryptedPackage"}}) {
            QTest::newRow(advice) << QByteArray("\xD0\xCF\x11\xE0" + QByteArray(100'000, 0) +
                                                encoded(stream, "UTF-16LE"));
        }
        QTest::newRow("not a sitemap") << QByteArray("<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg'/>");
        QTest::newRow("deeper than the limit of 10,000") << QByteArray("<div>").repeated(10'001);
        QTest::newRow("limit of 10,000") << QByteArray("<urlset>" + QByteArray("<a>").repeated(10'000));
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        VERIFY_CONTAINS(refusalOf([&] { cleanFile("links.txt", bytes); }), QTest::currentDataTag());
    }

    void holdsEveryFormatToTheLimits()
    {
        Work work;
        work.limits = {.bytes = 10'000, .rows = 3};
        const QByteArray four = manyLinks(4);
        QCOMPARE(cleanFile("a.txt", manyLinks(3) + "\n\n\n", {}, work)->counts.rows, 3U);
        for (const QByteArray& bytes :
             {four, QByteArray(four).replace('\n', ' '), QByteArray("URL,n\n" + QByteArray(four).replace('\n', ",1\n")),
              QByteArray("<p>" + four)}) {
            VERIFY_CONTAINS(refusalOf([&] { cleanFile("a", bytes, {}, work); }), "limit of 3 rows");
        }
        const QByteArray half = manyLinks(1) + QByteArray(6000, ' ');
        for (const QByteArray& bytes :
             {QByteArray(half + half), gzipped(half + half), zipped({{"a", half}, {"b", half}})}) {
            VERIFY_CONTAINS(refusalOf([&] { cleanFile("a", bytes, {}, work); }), "larger than the limit");
        }
    }

    void streamsAsItLoads()
    {
        const Folder folder;
        const QString text =
            QString("example.com/😀\r\n\r\nn/a\rexample.com/a example.com/b\n<http://a.com/\nb>\n").repeated(3000) +
            "example.com/end";
        for (const QByteArray& bytes : {text.toUtf8(), encoded(text, "UTF-16LE", true), gzipped(text.toUtf8())}) {
            const Source source = Source::file(folder.write("a.txt", bytes));
            std::string loaded;
            QCOMPARE(writeLineAnswers(*cleanSource(source), [&](std::string_view part) { loaded += part; }, {}),
                     18'001U);

            Work work;
            work.chunkBytes = 7;
            std::string streamed;
            const Policy policy{Settings()};
            BlockStream stream({Source::file(source.path)}, {}, BlockStream::Purpose::LineForLine, work);
            StreamedAnswers(
                policy, {}, [&](std::string_view part) { streamed += part; }, [](std::string_view) {})
                .answer(stream, work);
            QVERIFY(streamed == loaded);
        }
    }

    void outlivesAFileThatIsCutShort()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", manyLinks(20'000));
        const Source source = Source::file(path);
        const auto result = cleanSource(source);
        QVERIFY(QFile::resize(path, 0));
        QCOMPARE(linksOf(*result).last(), "https://example.com/19999/");
        QCOMPARE(cleanSource(source, {}, {"text"})->counts.rows, 20'000U);
    }
};

QTEST_APPLESS_MAIN(TextReadingTest)
#include "TextReadingTest.moc"
