#include "core/analysis/Sites.h"
#include "core/export/Export.h"
#include "core/list/CleanList.h"
#include "core/read/InputReader.h"
#include "core/report/Question.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RapidCheck.h"

#include <QLocale>
#include <QSet>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

QString oneOf(const std::vector<std::string>& words)
{
    return toQString(*rc::gen::elementOf(words));
}

int below(int limit)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, limit));
}

QString anyLink()
{
    return below(8) == 0 ? "n/a"
                         : oneOf({"https://example.com", "http://www.example.com", "https://a.example.org:8080",
                                  "https://[::1]"}) +
                               oneOf({"/", "/a", "/a/", "/a/b/c.jpg", "/a/b/d.php", "/é(.)[.]x"}) +
                               oneOf({"", "", "?gclid=1", "?id=7&utm_source=news", "#a.b"});
}

std::shared_ptr<const Policy> anyPolicy()
{
    Settings settings;
    settings.ignoreSlash = below(2) == 0;
    settings.ignoreScheme = settings.ignoreWww = below(2) == 0;
    return std::make_shared<const Policy>(settings);
}

/// Small chunks, so that every seam between threads is met.
Work anyWork()
{
    return {.threads = 3, .chunkBytes = below(2) == 0 ? std::size_t{200} : std::size_t{1} << 18U};
}

/// Hundredths in a column Amount, written as one country's exports do.
struct Export {
    Export()
    {
        const QLocale locale(oneOf({"en_US", "de_DE", "fr_FR", "de_CH", "en_IN"}));
        const QString separator = oneOf({",", ";", "\t"});
        text = "URL" + separator + "Amount\nhttps://example.com/first" + separator + "0\n";
        for (int rows = below(3) == 0 ? 600 : below(30); rows > 0; --rows) {
            const QString link = rows > 200 ? "https://example.com/often" : anyLink();
            const int hundredths = below(4) == 0 ? 0 : below(2'000'000'000) / (1 + below(100'000)) - 5000;
            text += link + separator +
                    (hundredths == 0 ? "" : '"' + locale.toString(hundredths / 100.0, 'f', 2) + '"') + '\n';
            usableTotal += link == "n/a" ? 0 : hundredths;
            usableRows += link == "n/a" ? 0 : 1;
        }
    }

    std::shared_ptr<const Input> read(const Work& work) const
    {
        return readInput({Source::pasted(text.toUtf8())}, {.format = "table"}, work);
    }

    QString text;
    qint64 usableTotal = 0;
    qint64 usableRows = 1;
};

QList<QStringList> rowsOf(const Question& question, const std::shared_ptr<const Result>& result, const Work& work)
{
    Table table = answer(question, result, work).table;
    table.isList = false;
    QByteArray csv;
    writeText(
        table, {.raw = true, .hasHeader = false}, [&csv](std::string_view bytes) { csv += toByteView(bytes); }, work);
    return parseCsv(csv);
}

qint64 hundredthsIn(const QList<QStringList>& rows, int column)
{
    qint64 total = 0;
    for (const QStringList& row : rows) {
        total += qRound64(row[column].toDouble() * 100);
    }
    return total;
}

} // namespace

class AnalysisLawsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
            qputenv("RC_PARAMS", "seed=20270104 max_success=120 noshrink=1");
        }
    }

    void mergedSumsAreThoseOfTheUsableRows()
    {
        QVERIFY(rc::check([] {
            const Export table;
            const Work work = anyWork();
            const auto result = cleanList(table.read(work), anyPolicy(), work);
            const auto merged = rowsOf({.topic = Question::Topic::Merged, .merge = {.sums = {"Amount"}}}, result, work);
            RC_ASSERT(static_cast<std::uint64_t>(merged.size()) == result->counts.unique());
            RC_ASSERT(hundredthsIn(merged, 1) == table.usableRows * 100);
            RC_ASSERT(hundredthsIn(merged, 3) == table.usableTotal);
        }));
    }

    void aComparisonPartitionsBothLists()
    {
        QVERIFY(rc::check([] {
            const Export first;
            const Export second;
            const Work work = anyWork();
            const auto policy = anyPolicy();
            const auto both = cleanList(sideBySide(first.read(work), second.read(work)), policy, work);
            const auto part = [&](Side side) {
                return rowsOf({.topic = Question::Topic::Compared, .only = side}, both, work);
            };
            const auto uniqueIn = [&](const Export& list) {
                return static_cast<qsizetype>(cleanList(list.read(work), policy, work)->counts.unique());
            };
            const auto [onlyA, onlyB, shared] = std::tuple(part(Side::A), part(Side::B), part(Side::Both));
            RC_ASSERT(onlyA.size() + shared.size() == uniqueIn(first));
            RC_ASSERT(onlyB.size() + shared.size() == uniqueIn(second));
            RC_ASSERT(hundredthsIn(onlyA + shared, 2) == first.usableRows * 100);
            RC_ASSERT(hundredthsIn(onlyB + shared, 3) == second.usableRows * 100);
            QSet<QString> links;
            for (const QStringList& row : onlyA + onlyB + shared) {
                links.insert(row.first());
            }
            RC_ASSERT(links.size() == onlyA.size() + onlyB.size() + shared.size());
        }));
    }

    void aTermAndItsNegationPartitionTheRows()
    {
        QVERIFY(rc::check([] {
            const Work work = anyWork();
            const auto result = cleanList(Export().read(work), anyPolicy(), work);
            const QString term =
                oneOf({"example", "\"n/a\"", "site:example.com", "host:example.com", "path:/a/*", "ext:jpg,php",
                       "param:gclid", "param:utm_source=n*", "is:unique", "is:repeat", "is:unusable", "is:changed",
                       "is:page", "file:P*", "[Amount]=*5*", "[Amount]>100", "[Amount]<=0"});
            std::vector<int> timesFound(result->rows.size());
            for (const QString& filter : {term, QString('-' + term)}) {
                const RowList rows = selectRows(result, {.search = filter}, work).rows;
                for (std::size_t position = 0; position < rows.size(); ++position) {
                    ++timesFound[rows[position]];
                }
            }
            RC_ASSERT(timesFound == std::vector<int>(result->rows.size(), 1));
        }));
    }

    void eachLevelOfTheSitesCountsEveryRow()
    {
        QVERIFY(rc::check([] {
            const Work work = anyWork();
            const auto result = cleanList(Export().read(work), anyPolicy(), work);
            const auto tree = countSites({result, nullptr}, 5, work);
            std::array<std::array<std::uint64_t, 3>, 6> levels{};
            for (const SiteNode& node : tree->nodes) {
                levels[node.depth][0] += node.rows;
                levels[node.depth][1] += node.unique;
                levels[node.depth][2] += node.removedParameters;
            }
            const Counts& counts = result->counts;
            const std::array whole{counts.rows - counts.unusable, counts.unique(), counts.removedParameters};
            RC_ASSERT(levels[0] == whole && levels[1] == whole && levels[2] == whole);
        }));
    }

    void defangedLinksReadBack()
    {
        QVERIFY(rc::check([] {
            const auto result = cleanList(Export().read({}), anyPolicy(), {});
            QStringList defanged;
            QStringList links;
            for (const QStringList& row : rowsOf({.style = LinkStyle::Defanged}, result, {})) {
                RC_ASSERT(!row.first().contains("http") && !row.first().contains("example."));
                defanged += row;
            }
            for (const QStringList& row : rowsOf({}, result, {})) {
                links += row;
            }
            RC_ASSERT(linksOf(*cleanSource(Source::pasted(defanged.join(u'\n').toUtf8()))).join(u' ').toStdString() ==
                      links.join(u' ').toStdString());
        }));
    }
};

QTEST_APPLESS_MAIN(AnalysisLawsTest)
#include "AnalysisLawsTest.moc"
