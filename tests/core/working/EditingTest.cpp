#include "core/list/CleanList.h"
#include "core/names/NameEdits.h"
#include "core/working/Pasting.h"
#include "core/working/RowEditing.h"
#include "tests/support/Fixtures.h"

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

std::shared_ptr<const Result> cleaned(const WorkingList& list, const std::shared_ptr<const Result>& earlier = {})
{
    static const auto policy = cleanFile("empty.txt", "")->policy;
    return cleanList(list.read({}), policy, {}, earlier.get());
}

WorkingList withoutRows(const WorkingList& list, const std::shared_ptr<const Result>& result, int first, int last)
{
    return withRowsDeleted(list, {{result, nullptr}, {{first, last}}}).value_or(list);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pastesIntoText_data()
    {
        // A bar is the cursor, and two are the ends of a selection.
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<QByteArray>("paste");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const char* typed, const char* paste, const char* expected) {
            QTest::newRow(name) << QByteArray(typed) << QByteArray(paste) << QByteArray(expected);
        };
        row("at the end", "a.com|", "b.com", "a.com\nb.com");
        row("at the start", "|a.com", "b.com", "b.com\na.com");
        row("inside a link", "a.c|om\nc.com", "b.com", "a.com\nb.com\nc.com");
        row("over a line", "a.com\n|b.com|\nc.com", "d.com", "a.com\nd.com\nc.com");
        row("a piece of a link", "a.com/?id=|", "42", "a.com/?id=42");
        row("other line ends", "|", "a.com\r\nb.com\rc.com", "a.com\nb.com\nc.com");
        row("a table is apart", "a.com|", "Code,URL\n200,https://b.com/\n", "");
        row("prose is apart", "a.com\nb.com\nc.com|",
            "We walked up the hill today.\nThe map is at https://b.com/ for you.\nIt rained all the way back.\nTell me what you think of it.",
            "");
    }

    void pastesIntoText()
    {
        QFETCH(QByteArray, typed);
        QFETCH(QByteArray, paste);
        QFETCH(QByteArray, expected);
        const qsizetype start = typed.indexOf('|');
        const qsizetype end = std::max(start, typed.lastIndexOf('|') - 1);
        QCOMPARE(pastedInto({typed.replace("|", ""), start, end}, paste, {}).value_or(TypedText()).text, expected);
    }

    void deletesFromTypedText_data()
    {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<int>("row");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const char* typed, int index, const char* expected) {
            QTest::newRow(name) << QByteArray(typed) << index << QByteArray(expected);
        };
        row("a line", "a.com\n  b.com \nc.com", 1, "a.com\nc.com");
        row("the last line", "a.com\n\nb.com", 1, "a.com\n\n");
        row("the first of two", "https://a.com/, https://b.com/\nc.com", 0, "https://b.com/\nc.com");
        row("the second of two", "https://a.com/, https://b.com/\nc.com", 1, "https://a.com/\nc.com");
        row("in a sentence", "We read https://a.com/x and then https://b.com/y today.", 0,
            "We read  and then https://b.com/y today.");
    }

    void deletesFromTypedText()
    {
        QFETCH(QByteArray, typed);
        QFETCH(int, row);
        QFETCH(QByteArray, expected);
        const WorkingList list = WorkingList().withTypedText(typed);
        QCOMPARE(withoutRows(list, cleaned(list), row, row).typed()->text(), expected);
    }

    void deletesWholeBlocks_data()
    {
        QTest::addColumn<bool>("isEditedBefore");
        QTest::addColumn<bool>("isUndone");
        QTest::addColumn<QList<int>>("left");
        QTest::newRow("untouched") << false << false << QList{0, 59'999};
        QTest::newRow("with a row deleted before") << true << false << QList{0, 59'999};
        QTest::newRow("with a row brought back since") << true << true << QList{0, 30'000, 59'999};
    }

    void deletesWholeBlocks()
    {
        QFETCH(bool, isEditedBefore);
        QFETCH(bool, isUndone);
        QFETCH(QList<int>, left);
        const WorkingList whole = WorkingList().adding({ListSource::pasted(manyLinks(60'000), {})});
        const std::shared_ptr<const Result> all = cleaned(whole);
        QVERIFY(all->blocks.size() > 2);
        const WorkingList list = isEditedBefore ? withoutRows(whole, all, 30'000, 30'000) : whole;
        const std::shared_ptr<const Result> shown = cleaned(list);
        const int beforeLast = static_cast<int>(shown->rows.size()) - 2;
        const QStringList links = linksOf(*all);
        QStringList expected;
        for (const int row : left) {
            expected.append(links[row]);
        }
        QCOMPARE(linksOf(*cleaned(withoutRows(isUndone ? whole : list, shown, 1, beforeLast))), expected);
    }

    void mendingARowThatWasJustDeletedKeepsTheNewLink()
    {
        const WorkingList list = WorkingList().adding({ListSource::pasted("a.com\nb.com", {})});
        const std::shared_ptr<const Result> shown = cleaned(list);
        const WorkingList mended = withRowMended(withoutRows(list, shown, 0, 0), *shown, 0, "c.com").value_or(list);
        QCOMPARE(linksOf(*cleaned(mended)), QStringList({"https://c.com/", "https://b.com/"}));
    }

    void reusingAnEarlierResultChangesNothing()
    {
        WorkingList list = WorkingList().adding({ListSource::pasted(manyLinks(30'000).repeated(2), {})});
        std::shared_ptr<const Result> result = cleaned(list);
        QVERIFY(result->blocks.size() > 2);
        for (const int row : {0, 29'000, 45'000}) {
            list = withoutRows(list, result, row, row + 700).adding({ListSource::pasted(manyLinks(9), {})});
            result = cleaned(list, result);
            const std::shared_ptr<const Result> afresh = cleaned(list);
            QVERIFY(linksOf(*result) == linksOf(*afresh));
            QVERIFY(std::ranges::equal(result->rows, afresh->rows, {}, &Row::first, &Row::first));
            QCOMPARE(result->counts.repeats, afresh->counts.repeats);
            QCOMPARE(result->counts.removedParameters, afresh->counts.removedParameters);
        }
    }

    void carriesEditsOverToOtherSettings()
    {
        const Settings before{"a\nb\nc"};
        Settings after{"a\nc\nd"};
        after.removeWww = true;
        Settings other{"a\nb\nc\ne"};
        other.sortParameters = true;
        const Settings merged = withSameEdits(other, before, after);
        QVERIFY(merged.removeWww && merged.sortParameters);
        QCOMPARE(cleanLink("x.com/?a=1&b=1&c=1&d=1&e=1", merged), "https://x.com/?b=1");
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "EditingTest.moc"
