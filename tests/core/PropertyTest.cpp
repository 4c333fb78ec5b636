#include "core/list/Sorting.h"
#include "core/list/SwitchEffect.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RapidCheck.h"

#include <numeric>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

using Words = std::vector<std::string>;

std::string oneOf(const Words& words)
{
    return *rc::gen::elementOf(words);
}

std::string someOf(const Words& words, int most, const std::string& separator)
{
    std::string text;
    for (int count = *rc::gen::resize(100, rc::gen::inRange(0, most + 1)); count > 0; --count) {
        text += oneOf(words) + (count > 1 ? separator : "");
    }
    return text;
}

std::string anyLink()
{
    const std::string host = oneOf({"example.com", "WWW.Example.org", "www.www.example.net", "www.gov.uk",
                                    "bücher.example", "0x7f.1", "[::0:1]:443", "ann:pw@example.com:80", "www.amazon.de",
                                    "youtu.be", "x.com", "mega.nz", "www.google.com", "demo.imgix.net"});
    const std::string path = someOf({"a", "B", "", ".", "..", "%2e", "café", "a b", "%2F", "%7e", "dp/B000000000",
                                     "status/1", "url", "unsubscribe", "http://b", "*", "_-"},
                                    4, "/");
    const std::string query = someOf({"a=1",
                                      "a=2",
                                      "b",
                                      "b=",
                                      "",
                                      "utm_source=x",
                                      "UTM%5Fid=1",
                                      "utm_campaign=c",
                                      "fbclid",
                                      "amp;c=1",
                                      "q=é+%c3%a9",
                                      "si=1",
                                      "t=2",
                                      "s=3",
                                      "qid=1",
                                      "mkt_tok=1",
                                      "=1",
                                      "x=a?b=/",
                                      "0123456789abcdef",
                                      "url=https://example.com/",
                                      "oh=1",
                                      "oe=2"},
                                     5, "&");
    const std::string fragment = oneOf({"", "", "#", "#top", "#/p?utm_id=1&a", "#!/x", "#xtor=1&a=2", "#a b"});
    return oneOf({"https://", "http://", "HTTP://"}) + host + '/' + path + (query.empty() ? "" : '?' + query) +
           fragment;
}

std::string anyLine()
{
    const std::string link = anyLink();
    return oneOf({link, link, link, link.substr(link.find('/') + 2), " <" + link + "> ", link + " | Title",
                  "- see " + link + '.', link + ' ' + anyLink(), "", "n/a", "ftp://a"});
}

std::string anyList()
{
    Words lines(12);
    std::ranges::generate(lines, anyLine);
    return someOf(lines, 24, oneOf({"\n", "\r\n", "\r"}));
}

Settings anySettings()
{
    // Each bit is set one time in four, so that most settings stay near the defaults.
    const auto bits = rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
    const std::uint32_t some = *bits;
    return settingsFrom(some & *bits);
}

QByteArray wrapped(const QByteArray& link, int wrapper)
{
    const QByteArray escaped = link.toPercentEncoding();
    const QByteArray::Base64Options base64 = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
    switch (wrapper) {
    case 0:
        return "https://www.google.de/url?sa=t&url=" + escaped + "&usg=1";
    case 1:
        return "https://eur01.safelinks.protection.outlook.com/?url=" + escaped + "&data=05";
    case 2:
        return "https://urldefense.proofpoint.com/v2/url?u=" +
               link.toPercentEncoding("/", "-_").replace('%', '-').replace('/', '_') + "&d=D";
    case 3:
        return "https://www.bing.com/ck/a?!&&u=a1" + link.toBase64(base64) + "&ntb=1";
    case 4:
        return "https://r.search.yahoo.com/_ylt=A/RU=" + escaped + "/RK=2/RS=B";
    case 5:
        return "https://secure-web.cisco.com/1AbC/" + escaped;
    case 6:
        return "https://a.r.awstrack.me/L0/" + escaped + "/1/2";
    default:
        break;
    }
    QByteArray body;
    QByteArray queue;
    for (const char byte : link) {
        const bool queued = !kGraphic.has(byte) || std::string_view("*#%+;").contains(byte);
        // Two stars in a row would start a run, so neighbours are written as one.
        if (queued && body.endsWith('*')) {
            body += "*A";
        } else if (queued && body.size() > 2 && body.chopped(1).endsWith("**")) {
            ++body.back();
        } else {
            body += queued ? '*' : byte;
        }
        queue += queued ? QByteArray(1, byte) : QByteArray();
    }
    return "https://urldefense.com/v3/__" + body + "__;" + queue.toBase64(base64) + "!!A!B$";
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
            // A case builds a policy for each option, which takes some thirty times as long under a sanitizer.
            const int cases = QByteArrayView(LINKRINSE_SANITIZE).isEmpty() ? 400 : 50;
            qputenv("RC_PARAMS", "seed=20270102 noshrink=1 max_success=" + QByteArray::number(cases));
        }
    }

    void lawsHoldUnderAllSettingsAndThreads()
    {
        QVERIFY(rc::check([] {
            const Source source = Source::pasted(QByteArray::fromStdString(anyList()));
            RC_ASSERT(brokenLawFor(source, {"lines"}, std::make_shared<const Policy>(anySettings())) == "");
        }));
    }

    void aReaderThatRefusesTextBreaksTheLaw()
    {
        const Failure refusal(Failure::Kind::Refused, "No.");
        QVERIFY(!brokenLawOfRefusal(refusal, "https://example.com/", {"lines"}).empty());
        QVERIFY(!brokenLawOfRefusal(refusal, "URL,n\nhttps://example.com/,1", {}).empty());
        QCOMPARE(brokenLawOfRefusal(refusal, "\x89PNG", {}), "");
    }

    void anOptionsCountIsWhatTurningItChanges()
    {
        QVERIFY(rc::check([] {
            const Source source = Source::pasted(QByteArray::fromStdString(anyList()));
            const Settings settings = anySettings();
            const auto result = cleanSource(source, settings, {"lines"});
            for (const Switch& option : switches()) {
                Settings turned = settings;
                turned.*option.member = !(settings.*option.member);
                const auto other = cleanSource(source, turned, {"lines"});
                std::uint64_t changed = 0;
                for (std::size_t row = 0; row < result->rows.size(); ++row) {
                    changed += result->rows[row].cleaned() != other->rows[row].cleaned() ? 1U : 0U;
                }
                RC_ASSERT(countAffectedRows(*result, {&option}, {}).front() == changed);
            }
        }));
    }

    void everyLineThatIsNotBlankHasARow()
    {
        QVERIFY(rc::check([] {
            const QByteArray text = QByteArray::fromStdString(anyList());
            QSet<qsizetype> expected;
            const QStringList lines = QString(text).split(QRegularExpression("\r\n|\r|\n"));
            for (qsizetype index = 0; index < lines.size(); ++index) {
                if (!lines[index].isEmpty()) {
                    expected.insert(index + 1);
                }
            }
            QSet<qsizetype> found;
            const auto result = cleanSource(Source::pasted(text), {}, {"lines"});
            for (const Row& row : result->rows) {
                found.insert(row.line);
            }
            RC_ASSERT(found == expected);
        }));
    }

    void keptPiecesAreThoseTyped()
    {
        QVERIFY(rc::check([] {
            const std::string query =
                someOf({"a=1", "a=%31", "b", "c=", "d=é", "e=%zz+'", "f==;", "utm_id=1", "GCLID", "%67clid=2"}, 8, "&");
            QStringList kept = toQString(query).split(u'&', Qt::SkipEmptyParts);
            kept.removeIf([](const QString& piece) {
                return piece.contains("clid", Qt::CaseInsensitive) || piece.startsWith("utm");
            });
            RC_ASSERT(cleanLink("https://example.com/?" + toQString(query)).section(u'?', 1).toStdString() ==
                      kept.join(u'&').toStdString());
        }));
    }

    void wrappedLinksCleanAsBareOnes()
    {
        QVERIFY(rc::check([] {
            Settings settings = anySettings();
            settings.unwrap = true;
            const QByteArray bare = QByteArray::fromStdString(anyLink());
            QByteArray link = bare;
            for (int depth = *rc::gen::element(1, 2, 3); depth > 0; --depth) {
                link = wrapped(link, *rc::gen::element(0, 1, 2, 3, 4, 5, 6, 7));
            }
            RC_LOG() << link.toStdString();
            const std::string cleaned = cleanLink(link, settings).toStdString();
            RC_ASSERT(cleaned == cleanLink(bare, settings).toStdString());
            RC_ASSERT(cleaned == cleanLink(toQString(cleaned), settings).toStdString());
        }));
    }

    void sortsAsAStableSortDoes()
    {
        QVERIFY(rc::check([](bool descending) {
            Words texts(*rc::gen::inRange<std::size_t>(0, 300));
            std::ranges::generate(
                texts, [] { return someOf({"https://", "a", "b", std::string(1, '\0'), "\xFF", "example"}, 4, ""); });
            LargeVector<std::uint32_t> expected(texts.size());
            std::ranges::iota(expected, 0U);
            LargeVector<std::uint32_t> sorted = expected;
            std::ranges::stable_sort(expected, [&](auto left, auto right) {
                return descending ? texts[right] < texts[left] : texts[left] < texts[right];
            });
            Work work;
            work.chunkBytes = 1;
            sortByText(
                sorted, [&texts](std::uint32_t index) -> std::string_view { return texts[index]; }, descending, work);
            RC_ASSERT(std::ranges::equal(sorted, expected));
        }));
    }
};

QTEST_APPLESS_MAIN(PropertyTest)
#include "PropertyTest.moc"
