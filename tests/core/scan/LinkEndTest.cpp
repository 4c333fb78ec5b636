#include "core/url/LinkEnd.h"
#include "core/report/Explainer.h"
#include "core/scan/ProseScanner.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

// In the rows below, @ stands for https://example.com/ and § for https://doi.org/10.1000/

QByteArray expanded(const char* text)
{
    return QByteArray(text).replace('@', "https://example.com/");
}

QString shortened(const QStringList& links)
{
    return links.join(u' ').replace("https://example.com/", "@").replace("https://doi.org/10.1000/", "§");
}

} // namespace

class LinkEndTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsANoteFromSpacesInTheLink_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("remark");
        const char* remark = "text after the link left out";
        const auto row = [&remark](const char* text, const char* link) { QTest::newRow(text) << link << remark; };
        for (const char* text : {"@a - Title", "@a – Title", "@a (accessed 3/5/2024)", "@a [PDF]", "@a is a good page",
                                 "@a, a good page", "@a: what it says", "@a  two spaces", "@a 复制此链接", "@a 👍",
                                 "@a The Page Title", "@a - Intro to Node.js", "@a is about TCP/IP", "@a # comment",
                                 "@a an article about tents", "@a is in report.pdf", "@a | Title", "@a\tTitle"}) {
            row(text, "@a");
        }
        row("@a/ 复制此链接", "@a/");
        row("@y?id=1 read later", "@y?id=1");
        row("@y?id=7 tents", "@y?id=7");
        row("@a.html tents", "@a.html");
        row("@winter-tents favourite", "@winter-tents");
        row("@Q1%20plan draft", "@Q1%20plan");
        row("@a#top see this", "@a#top");
        row("https://example.com our home", "@");
        row("example.com - our home", "@");
        row("hxxps://example[.]com/a is phishing", "@a");
        row("@Shared Documents/Q1 plan.pdf - The plan", "@Shared%20Documents/Q1%20plan.pdf");
        row("@Q1 plan.pdf, which is new", "@Q1%20plan.pdf");
        row("@s?q=red tent (accessed 2024)", "@s?q=red%20tent");
        row("https://example.comをご覧ください。", "@");
        row("https://example.com👍", "@");
        row("https://www.google.com/url?q=@a&sa=D is good", "@a");
        row("10.1000/x is the paper", "§x");
        remark = "has spaces;";
        row("@Shared Documents/Q1 plan.pdf", "@Shared%20Documents/Q1%20plan.pdf");
        row("@Shared Documents/Forms", "@Shared%20Documents/Forms");
        row("@terms and conditions.pdf", "@terms%20and%20conditions.pdf");
        row("@report (1).pdf?web=1", "@report%20(1).pdf?web=1");
        row("@s?q=red tent for sale", "@s?q=red%20tent%20for%20sale");
        row("@s?q=what is a tent&page=2", "@s?q=what%20is%20a%20tent&page=2");
        row("@s?colour=dark red&page=2", "@s?colour=dark%20red&page=2");
        row("@get?file=Q1 plan.pdf", "@get?file=Q1%20plan.pdf");
        row("@a.pdf#search=red tent", "@a.pdf#search=red%20tent");
        remark = "may start a note";
        row("@a#_Hello World", "@a#_Hello%20World");
        row("@café menu", "@caf%C3%A9%20menu");
        row("@café menu - Title", "@caf%C3%A9%20menu");
        row("@wiki/Gone with the Wind", "@wiki/Gone%20with%20the%20Wind");
        row("@Q1 - plan.pdf", "@Q1%20-%20plan.pdf");
        row("@s?colour=dark red", "@s?colour=dark%20red");
        remark = "scheme mended";
        for (const char* text : {"https://@a", "http://@a", "https//example.com/a", "https://https//example.com/a",
                                 "https;//example.com/a"}) {
            row(text, "@a");
        }
        remark = "a template";
        for (const char* text :
             {"https://${HOST}/", "https://{{domain}}/a", "https://$HOST/a", "https://{id}.example.com/",
              "https://<your-site>/a", "https://example.com:${PORT}/", "https://%s/a"}) {
            row(text, "!");
        }
        remark = "its host has a";
        for (const char* text : {"https://exa mple.com/", "https://example.com,200", "https://example.com@a"}) {
            row(text, "!");
        }
    }

    void tellsANoteFromSpacesInTheLink()
    {
        QFETCH(QString, link);
        QFETCH(QString, remark);
        const auto result = cleanSource(Source::pasted(expanded(QTest::currentDataTag())), {}, {"lines"});
        QCOMPARE(shortened(linksOf(*result)), link);
        VERIFY_CONTAINS(Explainer(*result).remarks(0), remark);
    }

    void takesNoPaddingForPartOfAWord()
    {
        for (char32_t value = 0; value <= 0xFFFF; ++value) {
            const std::string character = QString(QChar(value)).toStdString();
            for (const std::string& word : {character + "a.com/", "a.com/" + character + "b", "a.com/" + character}) {
                QVERIFY2(!(isPadding(value) && isUnbrokenWord(word)), qPrintable(QString::number(value, 16)));
            }
        }
    }

    void takesNothingThatEndsALinkForPartOfAWord()
    {
        int unbroken = 0;
        for (char32_t value = 0x80; value <= 0xFFFF; ++value) {
            const std::string word = "https://a.com/a" + QString(QChar(value)).toStdString() + "b";
            if (isUnbrokenWord(word)) {
                ++unbroken;
                QVERIFY2(ProseScanner(word).next() == word, qPrintable(QString::number(value, 16)));
            }
        }
        QCOMPARE_GT(unbroken, 50'000);
    }

    void knowsAnUnbrokenWord_data()
    {
        QTest::addColumn<bool>("isUnbroken");
        for (const char* word : {"a.com/b", "bücher.de/é", "пример.рф/путь", "例え.jp/パス", "a.vn/tiếng-việt"}) {
            QTest::newRow(word) << true;
        }
        for (const char* text : {"a.com/é b", "a.com/a。b", "“a.com”", "•a.com", "example.comを", "a.com/\xFF"}) {
            QTest::newRow(text) << false;
        }
    }

    void knowsAnUnbrokenWord()
    {
        QFETCH(bool, isUnbroken);
        QCOMPARE(isUnbrokenWord(QTest::currentDataTag()), isUnbroken);
    }

    void findsEachLink_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("links");
        const char* name = "list.txt";
        const auto row = [&name](const char* text, const char* links) { QTest::newRow(text) << name << links; };
        for (const char* text : {"@a,@b", "@a;@b;", "@a|@b", "@a，@b", "@a、@b", "@a, @b.", "@a | @b", "\"@a\",\"@b\"",
                                 "@a?utm_source=example.com,@b", "example.com/a,example.com/b", "@a。次は@b",
                                 "@a is good, @b is not", "1. example.com/a\n• example.com/b is good"}) {
            row(text, "@a @b");
        }
        row("@a?x=1;@b?y=2|@c", "@a?x=1 @b?y=2 @c");
        row("@Inc.,@Q1 plan.pdf,@b", "@Inc. @Q1%20plan.pdf @b");
        row("http://example.com,www.example.org,example.net",
            "http://example.com/ https://www.example.org/ https://example.net/");
        row("https://example.com,", "@");
        row("a\x1B b @a\nhttps:/a{b/", "@a !");
        row("@b?urls=@a,@c", "@b?urls=@a,@c");
        row("@b?urls=@a,@c&x=1,@d", "@b?urls=@a,@c&x=1 @d");
        for (const char* whole : {"@share?text=Привет…@a&via=me", "@s?q=„@a“&page=2",
                                  "@s?x=1&title=Tents—www.example.org", "@?„https://%20b&x=1"}) {
            row(whole, whole);
        }
        row("@?„https:// b&x=1", "@?„https://%20b&x=1");
        row("@s?q=你好。@a", "@s?q=你好 @a");
        row("@s?q=tent&id=1…@a", "@s?q=tent&id=1 @a");
        row("@b?sites=example.org,www.example.net", "@b?sites=example.org,www.example.net");
        row("@web/2020/@a,@b", "@web/2020/@a,@b");
        row("@web/2020/@a,@web/2021/@b", "@web/2020/@a @web/2021/@b");
        row("詳細/(www.example.net)", "https://www.example.net/");
        row("www.example.org،\nwww.example.net।", "https://www.example.org/ https://www.example.net/");
        row("@a,b.md", "@a,b.md");
        row("- @Shared Documents/Q1 plan.pdf.\n- example.com", "@Shared%20Documents/Q1%20plan.pdf @");
        row("@my%20report.pdf | @my report.pdf\n@%C3%A9 | @é\n@long | @lo…", "@my%20report.pdf @%C3%A9 @long");
        row("@a | @b - Search\n@c | www.example.org", "@a @c");
        row("Try www.example.org, or (www.example.net/a).", "https://www.example.org/ https://www.example.net/a");
        row("10.1000/a\ndoi:10.1000/b\nDOI: 10.1000/c\nTents. 2015. doi: 10.1000/d.\n10.5/20", "§a §b §c §d !");
        row("10.1000/a; 10.1000/b", "§a §b");
        row("10.1000/(SICI)1-2(199601)99:1<1::AID-A1>3.0.CO;2-#", "§(SICI)1-2(199601)99:1%3C1::AID-A1%3E3.0.CO;2-%23");
        row("See <@a/\n  b?c> and <@d\r\n> e>.\n<@f\n\ng>", "@a/b?c @de @f !");
        name = "notes.md";
        row("詳細はhttps://example.comを、https://example.com/aも", "@ @a%E3%82%82");
        row("https://www.abc日本.jp/ https://日本語.jp", "https://www.xn--abc-v08fl0d.jp/ https://xn--wgv71a119e.jp/");
        row("Call https://${HOST}/x now", "!");
        row("- README.md\n- example.com\nos.name\n/var/www.example.org www.nowhere\nexample.com/a", "@ @a");
        row("@a[^1] @b.txt[guide] @c[], https://example.com[Home page]. @d?x=1[label]", "@a @b.txt @c @ @d?x=1");
        row("@?ids[]=1 @?f[a] @?ids=[1,2] @a[1].png @wiki/A_[b] http://[::1]/",
            "@?ids[]=1 @?f[a] @?ids=[1,2] @a[1].png @wiki/A_[b] http://[::1]/");
        row("url = {@a{\\_}b?x=1{\\&}y=\\%20\\#c.}, \\href{@\\~{}d/\\textasciitilde{}e}{label}",
            "@a_b?x=1&y=%20#c. @~d/~e");
        row("doi = {10.1000/a\\_b},\nDO  - 10.1000/c\n\"DOI\": \"10.1000/d\" at 10.1000/no", "§a_b §c §d");
        row("(doi:10.1000/1:1<1::AID>3.0.CO;2-1). <p>doi:10.1000/b</p>", "§1:1%3C1::AID%3E3.0.CO;2-1 §b");
        row("{\"iconUri\":\"@i.ico\",\"favIconUrl\": \"@j.ico\",\"uri\":\"@a\"}", "@a");
        name = "table.csv";
        row("URL,n\n@a is a page,1\n\"@b,@c\",2\n10.1000/d,3", "@a%20is%20a%20page @b @c §d");
    }

    void findsEachLink()
    {
        QFETCH(QString, name);
        QFETCH(QString, links);
        for (const std::size_t chunkBytes : {std::size_t{4}, Work().chunkBytes}) {
            Work work;
            work.chunkBytes = chunkBytes;
            QCOMPARE(shortened(linksOf(*cleanFile(name, expanded(QTest::currentDataTag()), {}, work))), links);
        }
    }
};

QTEST_APPLESS_MAIN(LinkEndTest)
#include "LinkEndTest.moc"
