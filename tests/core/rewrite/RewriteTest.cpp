#include "core/rewrite/CopiedText.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RapidCheck.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>
#include <QUrl>
#include <QXmlStreamReader>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

std::shared_ptr<const Policy> defaults()
{
    static const auto policy = std::make_shared<const Policy>(Settings());
    return policy;
}

QString wrapped(const QString& target)
{
    return "https://www.google.com/url?q=" + QUrl::toPercentEncoding(target);
}

QString inJson(QString link)
{
    return "[\"" + link.replace(u'&', "\\u0026") + "\"]";
}

/// A document is its opening, an entry for each link (at @), and its end.
struct Form {
    const char* name;
    const char* opening;
    const char* entry;
    const char* end;
    bool hasEntries = false;
};

constexpr auto kForms = std::to_array<Form>(
    {{"list.txt", "", "@\n", "", true},
     {"tabs.txt", "", "@ | Größe\n", "", true},
     {"notes.md", "# Größe\n", "See [it](@), or (@), or <@> and @.\n", ""},
     {"table.md", "", "| é | @ | b |\n", ""},
     {"page.wiki", "", "[@ Größe] {{cite|url=@|title=x}}\n", ""},
     {"paper.tex", "\\section{Größe}\n", "\\url{@} and\n", ""},
     {"data.json", "[\"Größe\"", ",\n\"@\"", "]"},
     {"crawl.csv", "Größe,URL,Code\n", "\"a, b\",@,200\n", "", true},
     {"quoted.csv", "Größe;URL;Code\n", "a;\"@\";200\n", "", true},
     {"crawl.tsv", "Größe\tURL\tCode\n", "a\t@\t200\n", "", true},
     {"page.html", "<!doctype html><p>Größe\n", "<a href=\"@\">a</a><a href='@'>b</a> @ <a href=@>c</a>\n", ""},
     {"bookmarks.html", "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n",
      "  <DT><A HREF=\"@\" ADD_DATE=\"1\">Größe</A>\n  <DD>More\n", "</DL><p>\n", true},
     {"sitemap.xml", "<urlset>\n", "<url>\n<loc>@</loc><t>Größe</t></url>\n", "</urlset>", true},
     {"feed.xml", "<rss><channel>\n", "<item><link><![CDATA[@]]></link></item>\n", "</channel></rss>"},
     {"atom.xml", "<feed>\n", "<entry><link href='@'/></entry>\n", "</feed>"}});

template <class Values>
auto anyOf(const Values& values)
{
    return *rc::gen::elementOf(std::vector(std::begin(values), std::end(values)));
}

/// Whatever its target holds, the link itself needs no escaping anywhere.
QString anyLink()
{
    constexpr auto kPieces =
        std::to_array<const char*>({"a", "b/", "'", "\"", "(",   ")", "[", "]", "{",     "}",   ",", ";", "|", "<",
                                    ">", "\\", "`", "&",  "?k=", ".", "*", "é", "?q=中", "]]>", "#", "!", " "});
    QString target = "https://example.org/";
    for (int count = *rc::gen::resize(100, rc::gen::inRange(0, 5)); count > 0; --count) {
        target += anyOf(kPieces);
    }
    return anyOf(std::array{wrapped(target), wrapped(target), QString("https://example.com/a?utm_source=x"),
                            QString("https://example.com/b")});
}

/// The document with each link as @, as another program than ours sees its structure.
QString frameOf(const Form& form, const QString& text)
{
    const QString name = form.name;
    QStringList frame;
    if (name.endsWith(".json")) {
        frame = QJsonDocument::fromJson(text.toUtf8()).toVariant().toStringList();
    } else if (name.endsWith("sv")) {
        for (const QStringList& record :
             parseCsv(text.toUtf8().replace("\r\n", "\n").replace('\r', '\n').replace("\n", "\r\n"), text[5])) {
            frame += record + QStringList("/");
        }
    } else if (name.endsWith(".xml")) {
        for (QXmlStreamReader reader(text); !reader.atEnd();) {
            reader.readNext();
            frame += {reader.tokenString(), reader.name().toString(), QString::number(reader.attributes().size())};
        }
    } else {
        // A link may hold neither a blank nor what its place ends with.
        QString entry = QRegularExpression::escape(form.entry);
        entry.replace("\\'\\@", "'[^\\s'<>]+")
            .replace("\\[\\@", "\\[[^\\s\\]]+")
            .replace("\\@", name.endsWith(".txt") ? "\\S+?" : "[^\\s\"<>]+?");
        return QString(text).replace(QRegularExpression("[\r\n]+"), "\n").replace(QRegularExpression(entry), "@");
    }
    return frame.replaceInStrings(QRegularExpression("^https://.*"), "@").join(u'\n');
}

} // namespace

class RewriteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
            qputenv("RC_PARAMS", "seed=20270102 max_success=1500 noshrink=1");
        }
    }

    void putsLinksBack_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("left");
        const auto row = [](const char* kind, const char* name, const QString& before, const QString& after,
                            int left = 0) {
            QTest::newRow(kind) << QString(name) << before << (after.isEmpty() ? before : after) << left;
        };
        row("a line is normalised", "a.txt", " \"Example.com/a\" \nn/a\n", " \"https://example.com/a\" \nn/a\n");
        row("a DOI", "a.txt", "doi:10.1000/x\n", "https://doi.org/10.1000/x\n");
        row("a note stays", "a.txt", "https://a.com/x?gclid=1 - Tents\n", "https://a.com/x - Tents\n");
        row("what may be a note", "a.txt", "https://a.com/café menu\n", {}, 1);
        row("a title that is the address", "a.txt", "https://a.com/x?gclid=1 | https://a.com/x?gclid=1\n",
            "https://a.com/x | https://a.com/x\n");
        row("one bad neighbour", "a.txt", "https://b.com/?gclid=1, https://a.com/x?gclid=1 Zelt\n",
            "https://b.com/, https://a.com/x?gclid=1 Zelt\n", 1);
        row("joined links", "a.txt", "https://a.com/?gclid=1,https://b.com/?gclid=1", "https://a.com/,https://b.com/");
        row("joined to a link before it", "a.md",
            "https://www.google.com/url?q=http://b.com//https://www.google.com/url?q=http://b.com/;"
            "https://www.google.com/url?q=http://b.com/",
            {}, 2);
        row("only spelled differently", "a.md", "See HTTP://Example.com:80/é? and www.a.com.", {});
        row("no scheme", "a.md", "See www.a.com/x?gclid=1&id=2.", "See www.a.com/x?id=2.");
        row("defanged", "a.md", "hxxps://bad[.]example.com/x?gclid=1 hxxp://a[.]com/",
            "hxxps://bad[.]example.com/x hxxp://a[.]com/");
        row("a defanged list", "a.txt", "bad[.]com/x?gclid=1\nhxxp://a[.]com\n", "bad[.]com/x\nhxxp://a[.]com\n");
        row("defanged and wrapped", "a.md", "hxxps://www.google[.]com/url?q=http://bad.com/x", "hxxp://bad[.]com/x");
        row("a Markdown label", "a.md", "[https://a.com/x?gclid=1](https://a.com/x?gclid=1)",
            "[https://a.com/x](https://a.com/x)");
        row("balanced brackets", "a.md", "[a](" + wrapped("https://a.com/x_(y)") + ")", "[a](https://a.com/x_(y))");
        row("a closing bracket", "a.md", "[a](" + wrapped("https://a.com/x)y") + ")", "[a](https://a.com/x%29y)");
        row("a final full stop", "a.md", "See " + wrapped("https://a.com/Inc.") + "&sa=D now",
            "See https://a.com/Inc%2E now");
        row("a signed link", "a.md", "[a](" + wrapped("https://a.com/x)?X-Amz-Signature=1") + ")", {}, 1);
        row("entities in Markdown", "a.md", "<a href=\"https://a.com/?a=1&amp;gclid=1&amp;b=2\">",
            "<a href=\"https://a.com/?a=1&amp;b=2\">");
        row("an entity in a path", "a.md", "https://a.com/d&amp;d?a=1&gclid=1&b", "https://a.com/d&amp;d?a=1&b");
        row("TeX", "a.tex", R"(https://a.com/x\_y?a=1\&utm\_id=2\&b=3 is)", R"(https://a.com/x\_y?a=1\&b=3 is)");
        row("JSON", "a.json", inJson("https://a.com/?a=1&gclid=1&b=2"), inJson("https://a.com/?a=1&b=2"));
        row("wrapped over lines", "a.md", "See <https://a.com/x?id=1&\n utm_id=2> now",
            "See <https://a.com/x?id=1> now");
        row("a cell that needs quotes", "a.csv", "URL,n\n" + wrapped("https://a.com/1,2") + ",3\n",
            "URL,n\n\"https://a.com/1,2\",3\n");
        row("a column by itself", "a.csv", "https://b.com/\n" + wrapped("https://a.com/1,2") + "\n",
            "https://b.com/\n\"https://a.com/1,2\"\n");
        row("a single quote", "a.html", "<a href='" + wrapped("https://a.com/it's") + "'>a</a>",
            "<a href='https://a.com/it&#39;s'>a</a>");
        row("relative", "a.html",
            "<base href=https://a.com/b/><a href='../x?gclid=1#y'>a</a><a href='//b.com/?gclid=1'>",
            "<base href=https://a.com/b/><a href='../x#y'>a</a><a href='//b.com/'>");
        row("text that shows the target", "a.html",
            "<a href='" + wrapped("https://a.com/x?gclid=1") + "'><b>a.com/<wbr>x?gclid=1</b></a>",
            "<a href='https://a.com/x'><b>a.com/x</b></a>");
        row("text that is another link", "a.html", "<a href='https://a.com/?gclid=1'>https://b.com/?gclid=1</a>",
            "<a href='https://a.com/'>https://b.com/?gclid=1</a>");
        row("tags to fill in", "a.html", "<a href='https://a.com/{{u.id}}/${p}?utm_id={{ c }}&n={{ u.name }}#{x y}'>",
            "<a href='https://a.com/{{u.id}}/${p}?n={{ u.name }}#{x y}'>");
        row("a tag in a list", "a.txt", "https://a.com/{id}?gclid=1\na.com/{{id}}\nhttps://a.com/%7Bid%7D?gclid=1\n",
            "https://a.com/{id}\nhttps://a.com/{{id}}\nhttps://a.com/%7Bid%7D\n");
        row("a tag in Markdown", "a.md", "[a](https://a.com/{{id}}?gclid=1)", "[a](https://a.com/{{id}})");
        row("conditions", "a.html",
            "<a href='https://a.com/?{% if a %}a=1&utm_id=1{% endif %}'><a href='https://a.com/?utm_id=1{{#if a}}&a{{/if}}'>",
            {}, 2);
        row("words that touch a tracker", "a.md",
            "Go to https://a.com/?gclid=a.Then pay, https://a.com/?gclid=a,and go, https://a.com/?gclid=a...really", {},
            3);
        row("a tracker that ends like them", "a.md",
            "At https://a.com/?utm_source=b.com or [a](https://a.com/?utm_id=a.Then)",
            "At https://a.com/ or [a](https://a.com/)");
        row("words that touch what stays", "a.md", "Go to https://a.com/?gclid=1&b=a.Then pay",
            "Go to https://a.com/?b=a.Then pay");
        row("a tag behind a tracker's name", "a.md", "Go to https://a.com/?utm_id={{ id }} now", {}, 1);
        row("a MARC record", "a.mrk",
            "=856  40$uhttps://a.com/b?id=1&gclid=1$zConnect to it$uhttps://a.com/?gclid=1$3B\n",
            "=856  40$uhttps://a.com/b?id=1$zConnect to it$uhttps://a.com/$3B\n");
        const QString citation = "{{cite|quote=" + QString(300, u'q') + "|url=%1|title=" + QString(300, u't') + "}}";
        row("a long citation", "a.wiki", citation.arg("https://a.com/?gclid=1"), citation.arg("https://a.com/"));
        row("a neighbour that would become a listed link", "a.txt",
            "https://a.com/,https://a.com/ at " + wrapped({}) + "http://b.com/k and,https://c.com", {}, 1);
        row("a neighbour that would be cleaned the next time", "a.md",
            "See \"www.a.com?utm_id=1|]" + wrapped({}) + "http://b.com/{{$u", {}, 2);
        row("a neighbour that only a tracker holds back", "a.md",
            "See \"https://a.com/?gclid=1{{&\"https://a.com/?gclid=1|", {}, 2);
        const QString nested = wrapped({}) + "http://b.com/" + wrapped({}) + "http://b.com/";
        row("a neighbour that changes too", "a.md", "See " + nested + "&a;" + nested + " now",
            "See http://b.com/" + wrapped({}) + "http://b.com/;http://b.com/" + wrapped({}) + "http://b.com/ now");
        row("cut by tags", "a.html", "<p>https://a.com/<b>x</b>?gclid=1", {}, 1);
    }

    void putsLinksBack()
    {
        QFETCH(QString, name);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, left);
        const Rewriting check = checkRewriting(name, viewOf(before.toUtf8()), {}, defaults());
        QCOMPARE(check.refusal + toQString(check.broken), "");
        QCOMPARE(toQString(check.bytes), after);
        QCOMPARE(check.left, left);
    }

    void dropsRepeats_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("marked");
        const auto row = [](const char* name, const char* marked) {
            QTest::newRow(name) << QString(name) << QString(marked);
        };
        // What stands between « and » goes.
        row("lines.txt", "https://a.com/\r\n\r\n«a.com | Again\r\n»«- https://a.com/\r\n»n/a\r\nn/a\r\n«a.com»");
        row("shared.txt", "https://a.com/\nhttps://a.com/, https://b.com/\nAsk Ann about https://a.com/ today\n");
        row("notes.txt",
            "https://a.com/x\nhttps://a.com/x is down, so call Bob.\n- https://a.com/x (ask Ann)\n«\"https://a.com/x\"\n»");
        row("records.csv", "n,URL\n1,https://a.com/\n«\"2\n2\",https://a.com/\n»3,https://b.com/\n");
        row("bookmarks.html", "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><DT><A HREF=\"https://a.com/\">a</A>\n"
                              "«\t<DT><A HREF=\"https://a.com/\" ICON=\"data:x\">b</A>\n\t<DD>Words\n»</DL>");
        row("sitemap.xml",
            "<s:urlset xmlns:s='x'><s:url><s:loc>https://a.com/</s:loc></s:url>«<s:url><s:lastmod/><s:loc>"
            "<![CDATA[https://a.com/]]></s:loc><i><loc>https://a.com/i</loc></i></s:url>»</s:urlset>");
    }

    void dropsRepeats()
    {
        QFETCH(QString, name);
        QFETCH(QString, marked);
        const QByteArray before = QString(marked).remove(u'«').remove(u'»').toUtf8();
        const Rewriting check = checkRewriting(name, viewOf(before), {}, defaults(), true);
        QCOMPARE(check.refusal + toQString(check.broken), "");
        QCOMPARE(toQString(check.bytes), marked.remove(QRegularExpression("«[^»]*»")));
    }

    void refusesWhereAnotherColumnWouldBeRead()
    {
        const char* table = "A,B\nsee https://a.com/,https://a.com/?gclid=1\nhttps://a.com/,\nhttps://a.com/,\n";
        VERIFY_CONTAINS(checkRewriting("a.csv", table, {}, defaults(), true).refusal, "read as other links");
    }

    void keepsBadBytesOrRefuses()
    {
        QCOMPARE(checkRewriting("a.md", "caf\xE9 https://a.com/?gclid=1", {}, defaults()).bytes,
                 "caf\xE9 https://a.com/");
        const QByteArray cut = encoded("https://a.com/?gclid=1\n", "UTF-16LE", true) + 'x';
        VERIFY_CONTAINS(checkRewriting("a.txt", viewOf(cut), {}, defaults()).refusal, "UTF-16LE");
    }

    void lawsHoldForEveryFormatEncodingAndLineEnd()
    {
        QVERIFY(rc::check([] {
            const Form form = anyOf(kForms);
            QString text = form.opening;
            for (int count = *rc::gen::resize(100, rc::gen::inRange(1, 6)); count > 0; --count) {
                text += QString(form.entry).replace(u'@', anyLink());
            }
            text.append(form.end).replace(u'\n', anyOf(std::array{"\n", "\r\n", "\r"}));
            const QByteArray encoding = anyOf(std::array{"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"});
            const bool hasMark = encoding.startsWith("UTF") && *rc::gen::arbitrary<bool>();
            const ReadOptions options{.encoding = hasMark ? QString() : QString(encoding)};
            const QByteArray bytes = encoded(text, encoding.constData(), hasMark);

            const Rewriting check = checkRewriting(form.name, viewOf(bytes), options, defaults());
            const QString result = QStringDecoder(encoding.constData())(toByteView(check.bytes));
            RC_LOG() << text.toStdString() << "\nbecame\n" << result.toStdString();
            RC_ASSERT(check.refusal.toStdString() + check.broken == "");
            RC_ASSERT(encoded(result, encoding.constData(), hasMark).toStdString() == check.bytes);
            RC_ASSERT(frameOf(form, result).toStdString() == frameOf(form, text).toStdString());
            RC_ASSERT(result.count(u'\r') + result.count(u'\n') == text.count(u'\r') + text.count(u'\n'));
            RC_ASSERT(check.left == 0U);
            RC_ASSERT(!result.contains("utm_source"));

            const Rewriting packed = checkRewriting(form.name + QString(".gz"), viewOf(gzipped(bytes)), options,
                                                    defaults(), form.hasEntries);
            RC_ASSERT(packed.refusal.toStdString() + packed.broken == "");
        }));
    }

    void cleansCopiedText_data()
    {
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("html");
        // Only the tracker goes from each.
        const auto row = [](const char* name, const char* plain, const char* html = "") {
            QTest::newRow(name) << QString(plain) << QString(html);
        };
        row("one link", "https://a.com/?gclid=1");
        row("a message with a signature", "Hi, see https://a.com/?gclid=1 please.\nAnn\nexample.com");
        row("a quoted mail", "From: Ann <a@a.com>\nTo: b@a.com\nSubject: Hi\n\nSee https://a.com/?gclid=1 now");
        row("hidden links", "Café https://b.com/?gclid=1", "<b>Café</b> <a href='https://a.com/?gclid=1'>a</a>");
        row("links in sight", "See https://a.com/?gclid=1", "<i>See</i> https://a.com/?gclid=1");
        row("cells", "a\thttps://a.com/?gclid=1\n", "<table><tr><td>a<td>https://a.com/?gclid=1</table>");
    }

    void cleansCopiedText()
    {
        QFETCH(QString, plain);
        QFETCH(QString, html);
        const Document document = documentOf({plain.toUtf8(), html.toUtf8()}, {});
        const CopiedText after = copiedTextOf(rewriteKeepingMessages(document, defaults(), {}, {}), defaults(), {});
        QCOMPARE(after.plain, plain.remove("?gclid=1"));
        QCOMPARE(after.html, html.remove("?gclid=1"));
    }
};

QTEST_GUILESS_MAIN(RewriteTest)
#include "RewriteTest.moc"
