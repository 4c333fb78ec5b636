#include "core/analysis/RowQuery.h"
#include "core/report/SuggestionWords.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RapidCheck.h"

#include <QHash>
#include <QRandomGenerator>

#include <numeric>
#include <set>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

/// Lists in which a parameter has an invented name, so that only its behaviour can give it away.
class ListMaker {
public:
    explicit ListMaker(quint32 seed)
        : m_random(seed), m_name(letters("bdfgklmnrvz", 1) + letters("aeiou", 1) + letters("qxzjk", 3))
    {
    }

    const QString& name() const { return m_name; }

    QString listOf(const QString& behaviour)
    {
        QStringList ids;
        while (ids.size() < 150) {
            ids.append(longValue());
        }
        QStringList lines;
        for (int row = 0; row < 400; ++row) {
            const int page = m_random.bounded(60);
            const QString link = linkOf(behaviour, page, ids[m_random.bounded(150)]);
            const bool isCopy = row > 0 && m_random.bounded(8) == 0;
            lines.append(isCopy ? lines[m_random.bounded(row)] : QString(link).replace(u'$', m_name));
        }
        return lines.join(u'\n');
    }

private:
    QString letters(const QString& alphabet, int count)
    {
        QString text;
        while (text.size() < count) {
            text += alphabet[m_random.bounded(static_cast<int>(alphabet.size()))];
        }
        return text;
    }
    QString longValue() { return letters("abcdefABCDEF0123456789", 20); }
    QString oneOf(const QStringList& words) { return words[m_random.bounded(static_cast<int>(words.size()))]; }

    QString linkOf(const QString& behaviour, int page, const QString& id)
    {
        const QString post = QString("https://example.com/post-%1").arg(page);
        const QString tag = oneOf({"spring-sale", "mail-42", "banner"});
        const bool isBare = m_random.bounded(3) == 0;
        const QHash<QString, QString> links{
            {"click id", post + (isBare ? "" : "?$=" + longValue())},
            {"click id beside a content id",
             QString("https://example.com/show?id=%1").arg(page) + (isBare ? "" : "&$=" + longValue())},
            {"click id among trackers", page < 30 ? post : post + "?utm_source=a&$=" + longValue()},
            {"click id on many sites",
             QString("https://site%1.example/post-%2?$=").arg(page % 6).arg(page) + longValue()},
            {"campaign tag", post + (isBare ? "" : "?$=" + tag)},
            {"campaign tag on many sites", QString("https://site%1.example/?$=").arg(page) + tag},
            {"numbered content", QString("https://example.com/show?$=%1").arg(page)},
            {"long content ids", isBare ? "https://example.com/show" : "https://example.com/show?$=" + id},
            {"content ids that never recur",
             isBare ? "https://example.com/show" : "https://example.com/show?$=" + longValue()},
            {"content ids in three sections",
             "https://example.com/" + oneOf({"news", "video", "photo"}) + (isBare ? "" : "?$=" + longValue())},
            {"content ids on many sites", QString("https://site%1.example/show?$=").arg(page % 10) + longValue()},
            {"content ids from a newsletter", isBare ? post : "https://example.com/show?utm_source=a&$=" + longValue()},
            {"content ids under categories", post + "?$=" + id},
            {"a key for each page", post + "?$=" + QString::number(qHash(page, 7), 36)},
            {"named content", "https://example.com/show?$=" + letters("abcdefgh", 5)},
            {"page numbers", post + (isBare ? "" : "?$=" + oneOf({"2", "3", "4"}))},
            {"languages", post + (isBare ? "" : "?$=" + oneOf({"de", "fr", "pt-BR"}))},
            {"orders", post + (isBare ? "" : "?$=" + oneOf({"price_asc", "newest"}))},
            {"variants", post + (isBare ? "" : QString("?$=4012345%1%2").arg(page).arg(m_random.bounded(3)))},
        };
        return links.value(behaviour);
    }

    QRandomGenerator m_random;
    QString m_name;
};

QStringList suggestedNames(const QString& list, const Settings& settings = {})
{
    QStringList names;
    for (const Suggestion& suggestion : suggest(*cleanSource(Source::pasted(list.toUtf8()), settings), {})) {
        names += suggestion.option == nullptr ? QStringList(suggestion.value()) : QStringList();
    }
    return names;
}

std::string oneOf(const std::vector<std::string>& words)
{
    return *rc::gen::elementOf(words);
}

} // namespace

class SuggestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
            qputenv("RC_PARAMS", "seed=20270104 max_success=150 noshrink=1");
        }
    }

    void judgesInventedNamesByTheirBehaviour_data()
    {
        QTest::addColumn<QString>("entry");
        for (const char* behaviour :
             {"click id", "click id beside a content id", "click id among trackers", "campaign tag"}) {
            QTest::newRow(behaviour) << "$@example.com";
        }
        for (const char* behaviour : {"click id on many sites", "campaign tag on many sites"}) {
            QTest::newRow(behaviour) << "$";
        }
        for (const char* behaviour :
             {"numbered content", "long content ids", "content ids that never recur", "content ids in three sections",
              "content ids on many sites", "content ids from a newsletter", "content ids under categories",
              "a key for each page", "named content", "page numbers", "languages", "orders", "variants"}) {
            QTest::newRow(behaviour) << "";
        }
    }

    void judgesInventedNamesByTheirBehaviour()
    {
        QFETCH(QString, entry);
        for (quint32 seed = 1; seed <= 8; ++seed) {
            ListMaker maker(seed);
            const QString list = maker.listOf(QTest::currentDataTag());
            QVERIFY(list.contains(maker.name() + u'='));
            QCOMPARE(suggestedNames(list).join(u' '), QString(entry).replace(u'$', maker.name()));
        }
    }

    void weighsWhatANameSays_data()
    {
        QTest::addColumn<QString>("entries");
        // @ stands for https://example.com/
        QTest::newRow("@a?cmpid=1 @b?CMPID=1") << "cmpid@example.com";
        QTest::newRow("@a?xyclid=1 @a?xyclid=2") << "xyclid@example.com";
        QTest::newRow("@a?ref=news @a @b?ref=news @b") << "ref@example.com";
        QTest::newRow("@a?ref=main @a @b?ref=main @b") << "";
        QTest::newRow("@give?campaign_id=1 @give?campaign_id=2 @give") << "";
        QTest::newRow("@a?tracking_number=1 @b?tracking_number=1 @a @b") << "";
        QTest::newRow("@a?refkey=mail @a @b?refkey=mail @b @c?refkey=mail @c @d?refkey=mail @d @e?refkey=mail @e")
            << "";
        QTest::newRow("@a?cmpid=1&sig=2 @b?cmpid=1&sig=3") << "";
        QTest::newRow("a.com/?cmpid=x b.com/?cmpid=x c.com/?cmpid=x") << "cmpid";
    }

    void weighsWhatANameSays()
    {
        QFETCH(QString, entries);
        const QString list =
            QString(QTest::currentDataTag()).replace(u'@', "https://example.com/").replace(u' ', u'\n');
        QCOMPARE(suggestedNames(list).join(u' '), entries);
        QCOMPARE(suggestedNames(list, {.keepList = "cmpid ref@example.com *clid"}), QStringList());
    }

    void countsEverySpelling_data()
    {
        QTest::addColumn<bool>("ignoreEncoding");
        QTest::addColumn<QString>("option");
        QTest::newRow("a.com/a| a.com/a%7C a.com/b a.com/B") << true << "case";
        QTest::newRow("a.com/?q=é a.com/?q=%C3%A9") << false << "encoding";
    }

    void countsEverySpelling()
    {
        QFETCH(bool, ignoreEncoding);
        QFETCH(QString, option);
        const auto result = cleanSource(Source::pasted(QByteArray(QTest::currentDataTag()).replace(' ', '\n')),
                                        {.ignoreEncoding = ignoreEncoding});
        const std::vector<Suggestion> suggestions = suggest(*result, {});
        QCOMPARE(suggestions.size(), 1U);
        QCOMPARE(suggestions[0].value(), option);
        QCOMPARE(suggestions[0].merges, 1U);
    }

    void mergesAndRowsAreExact()
    {
        std::set<QString> seen;
        QVERIFY(rc::check([&seen] {
            std::string list;
            for (int rows = 5 + *rc::gen::inRange(0, 100); rows > 0; --rows) {
                list += oneOf({"https://", "https://", "http://"}) +
                        oneOf({"example.com", "www.example.com", "example.org", "example.net", "youtu.be",
                               "m.youtube.com", "www.youtube.com", "twitter.com", "x.com"}) +
                        oneOf({"/", "/a", "/a/", "/A", "/a/index.html", "/%61", "/a|", "/a%7C", "/AAAAAAAAAAA",
                               "/shorts/AAAAAAAAAAA"}) +
                        oneOf({"", "", "?cmpid=x", "?CmpId=y&gclid=1", "?a=1&b=2", "?b=2&a=1", "?zzclid=1&cmpid=x",
                               "?cmpid=x&sig=1", "?a=é", "?a=%c3%a9"}) +
                        oneOf({"", "", "", "#a", "#cmpid=x"}) + '\n';
            }
            const Source source = Source::pasted(QByteArray::fromStdString(list));
            const Settings settings = settingsFrom(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()) &
                                                   *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
            const Work work{.threads = 3, .chunkBytes = 1000};
            const auto before = cleanSource(source, settings);
            for (const Suggestion& suggestion : suggest(*before, work)) {
                Settings changed = settings;
                if (suggestion.option != nullptr) {
                    changed.*suggestion.option->member = true;
                    RC_ASSERT(selectRows(before, {.search = "differs:" + suggestion.value()}, work).rows.size() ==
                              suggestion.rows);
                } else {
                    changed.stripList = changed.stripText() + ' ' + suggestion.value();
                }
                const auto after = cleanSource(source, changed);
                RC_ASSERT(before->counts.unique() - after->counts.unique() == suggestion.merges);
                const auto differing = std::inner_product(
                    before->rows.begin(), before->rows.end(), after->rows.begin(), std::uint64_t{0}, std::plus(),
                    [](const Row& one, const Row& other) { return one.cleaned() != other.cleaned() ? 1U : 0U; });
                RC_ASSERT(differing == (suggestion.option != nullptr ? 0 : suggestion.rows));
                RC_ASSERT(!findingOf(suggestion).isEmpty() && reasonFor(suggestion).size() > 1);
                seen.insert(suggestion.value());
            }
        }));
        for (const QString& value : differenceNames() + QStringList{"cmpid", "zzclid"}) {
            QVERIFY2(seen.contains(value), qPrintable(value));
        }
    }
};

QTEST_APPLESS_MAIN(SuggestTest)
#include "SuggestTest.moc"
