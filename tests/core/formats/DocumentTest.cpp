#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

// § stands for https://example.com/

QByteArray expanded(QByteArray text)
{
    return text.replace("§", "https://example.com/");
}

QString shortLinksOf(const Result& result)
{
    return linksOf(result).join(u' ').replace("https://example.com/", "§");
}

QByteArray mailOf(const QByteArray& rest)
{
    return expanded("From: ann@example.com\nList-Unsubscribe: <§header>\nSubject: §subject\n" + rest);
}

QByteArray multipart(const QByteArray& kind, const QByteArrayList& parts)
{
    return "Content-Type: multipart/" + kind + "; boundary=" + kind + "\n\n--" + kind + '\n' +
           parts.join("\n--" + kind + '\n') + "\n--" + kind + "--\n";
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWordProcessorsFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("links");
        const auto word = [](const char* body, const char* links) {
            QTest::newRow(body) << docxOf(expanded(body)) << links;
        };
        word(
            "<p><hyperlink r:id='h' anchor='x'><t>§label</t></hyperlink><hyperlink anchor='toc'><t>§a</t></hyperlink></p>",
            "§h#x §a");
        word(
            "<tbl><p><r><t>See §a</t></r><noBreakHyphen/><softHyphen/><r><t>b.</t></r></p><p><t>c www.example.org</t></p></tbl>",
            "§a-b https://www.example.org/");
        word("<p><t>§a</t><tab/><t>b §c</t><footnoteReference/><t>d</t></p>", "§a §c");
        word(
            "<fldSimple instr=' HYPERLINK \\o \"tip\" \"§a\" \\l \"b\" '><t>§label</t></fldSimple><fldSimple instr='PAGE'><t>§c</t></fldSimple>",
            "§a#b §c");
        word(
            "<fldChar fldCharType='begin'/><instrText>HYPER</instrText><instrText>LINK §a \\h</instrText><fldChar fldCharType='separate'/><t>§label</t><fldChar fldCharType='end'/><t>§b</t>",
            "§a §b");
        word(
            "<p><t>§a</t><del><hyperlink r:id='h'/><delText>x</delText></del><ins><t>b</t></ins></p><Fallback><p><t>§c</t></p></Fallback>",
            "§ab");
        word("<drawing><hlinkClick r:id='h'/><pic><hlinkClick r:id='h'/></pic></drawing>", "§h");
        QTest::newRow("footnotes") << docxOf("<p/>", expanded("<hyperlink r:id='h'/><p><t>§a</t></p>")) << "§h §a";
        const auto writer = [](const char* body, const char* links) {
            QTest::newRow(body) << openDocumentOf("text", expanded(body)) << links;
        };
        writer("<h><a href='§a'>§label</a><a href='#top'>top</a></h><p>§<span>b</span><s/>c</p>", "§a §b");
        writer("<p>§a<note><note-citation>1</note-citation><note-body><p>§b</p></note-body></note>c</p>", "§a §b");
        writer("<tracked-changes><p>§gone</p></tracked-changes><table><p>§a<line-break/>b</p></table>", "§a");
    }

    void readsWordProcessorsFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, links);
        QCOMPARE(shortLinksOf(*cleanFile("a", bytes)), links);
    }

    void readsMail_data()
    {
        QTest::addColumn<QByteArray>("mail");
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("warnings");
        const auto row = [](const char* name, const QByteArray& mail, const char* links, const char* warnings = "") {
            QTest::newRow(name) << mail << links << warnings;
        };
        const QByteArray html =
            "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<a href=3D\"§h=\ntml?a=3D1&amp;b\">x</a>";
        const QByteArray attachment =
            "Content-Type: text/plain\nContent-Disposition: attachment; filename=a.txt\n\n§attached";
        const auto base64 = [](const char* charset, const QByteArray& body) {
            return mailOf("Content-Type: text/plain; charset=" + QByteArray(charset) +
                          "\nContent-Transfer-Encoding: base64\n\n" + body.toBase64());
        };
        row("no MIME", mailOf("\nSee <§a/\n> b>, §c."), "§a/b §c");
        row("alternatives",
            mailOf(
                multipart("alternative", {"\n§plain", multipart("related", {html, "Content-Type: image/png\n\nx"})})),
            "§html?a=1&b");
        row("an attachment", mailOf(multipart("mixed", {"\n§a", attachment, html})), "§a §html?a=1&b",
            "unread-attachments");
        row("forwarded", mailOf(multipart("mixed", {"\n§a", "Content-Type: message/rfc822\n\n" + mailOf("\n§b")})),
            "§a §b");
        row("padded lines", mailOf(html).replace('\n', "  \n"), "§html?a=1&b");
        row("flowed", mailOf("Content-Type: text/plain; format=flowed; delsp=yes\n\n§a \nb  \nc"), "§ab");
        row("iso-8859-1", base64("iso-8859-1", expanded("§\x80\xE9")), "§%E2%82%AC%C3%A9");
        row("koi8-r", base64("koi8-r", expanded("§\xD1")), "§%D1%8F");
        row("iso-2022-jp", base64("ISO-2022-JP", expanded("§\x1B$B$\"\x1B(B")), "§%E3%81%82");
        row("utf-16", base64("utf-16", encoded(expanded("§a"), "UTF-16BE", true)), "§a");
        row("bad bytes", base64("utf-8", expanded("§\xE9 §a")), "! §a");
        row("a mailbox",
            "From a Sat Jan  2 10:00:00 2027\n" + mailOf("\n§a\n\n") + "From b Sat Jan  2 11:00:00 2027\n" +
                mailOf(html),
            "§a §html?a=1&b");
        row("no boundary", mailOf("Content-Type: multipart/mixed; boundary=x\n\n§a"), "", "damaged-mail");
    }

    void readsMail()
    {
        QFETCH(QByteArray, mail);
        QFETCH(QString, links);
        QFETCH(QString, warnings);
        for (const auto& result :
             {cleanFile("a.eml", mail), cleanFile("a", QByteArray(mail).replace('\n', '\r')),
              cleanFile("a", QByteArray(mail).replace('\n', "\r\n")),
              cleanFile("a.txt", encoded(mail, "UTF-16LE", true)), cleanSource(Source::pasted('\n' + mail))}) {
            QCOMPARE(shortLinksOf(*result), links);
            QCOMPARE(warningsOf(*result), warnings);
        }
    }

    void takesPastedSourceAsTheTextThatItIs()
    {
        const QByteArray mail = mailOf("Content-Type: text/plain; charset=iso-8859-1\n\n§é");
        QCOMPARE(shortLinksOf(*cleanSource(Source::pasted(mail))), "§%C3%A9");
        QCOMPARE(shortLinksOf(*cleanFile("a.eml", QString(mail).toLatin1())), "§%C3%A9");
    }

    void takesNoListForMail()
    {
        for (const char* text : {"From: §a\nTo: §b\n", "Date: today\nLocation: §a\n\n§b", "From §a\n§b"}) {
            VERIFY_CONTAINS(shortLinksOf(*cleanSource(Source::pasted(expanded(text)))), "§a §b");
        }
    }
};

QTEST_APPLESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
