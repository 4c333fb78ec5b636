#include "core/export/Export.h"
#include "core/export/Workbook.h"
#include "core/list/RowCells.h"
#include "core/load/Zip.h"
#include "core/text/Unicode.h"
#include "tests/support/Fixtures.h"

#include <QXmlStreamReader>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

Table tableOf(const Values& cells, std::size_t rows = 1)
{
    const auto make = [cells](std::size_t, Values& values) { values = cells; };
    return {std::vector<std::string>(cells.size(), "name"), rows, [make] { return Table::RowMaker(make); }};
}

QByteArray memberOf(const QByteArray& workbook, const QString& name)
{
    const Work work;
    const Zip zip(viewOf(workbook), work);
    return zip.find(name) != nullptr ? toByteView(zip.unpack(*zip.find(name)).view).toByteArray() : QByteArray();
}

/// Each cell below the header, by another parser than the product's: "n:" or "t:" and what it holds.
QStringList cellsOf(const QByteArray& sheet)
{
    QStringList cells;
    QXmlStreamReader xml(sheet);
    for (int rows = 0; !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            rows += xml.name() == u"row" ? 1 : 0;
            if (rows > 1 && (xml.name() == u"v" || xml.name() == u"t" || xml.name() == u"f")) {
                const QString kind = xml.name() == u"v" ? QString("n") : xml.name().toString();
                cells.append(kind + u':' + xml.readElementText());
            }
        }
    }
    return xml.hasError() ? QStringList(xml.errorString()) : cells;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QByteArray exported(const Table& table, const QString& name, const CsvStyle& style = {})
    {
        OutputFile file(m_folder.filePath(name));
        m_warnings.clear();
        for (const Diagnostic& warning : writeTable(table, style, file, {})) {
            m_warnings.append(toQString(warning.code));
        }
        file.commit();
        return readFile(file.path());
    }

    Folder m_folder;
    QStringList m_warnings;

private Q_SLOTS:
    void csvCellsStayText_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QByteArray>("written");
        const QList<std::pair<QByteArray, QByteArray>> cases{
            {"=1+1", "'=1+1"},
            {"+a", "'+a"},
            {"-1+1", "'-1+1"},
            {"+1 555 123", "'+1 555 123"},
            {"+49.30.12", "'+49.30.12"},
            {"-1.200,5", "\"-1.200,5\""},
            {"@x", "'@x"},
            {"＝1", "'＝1"},
            {"\t=1", "\"'\t=1\""},
            {"\n=1", "\"'\n=1\""},
            {"-", "'-"},
            {"-5", "-5"},
            {"+1.5e-3", "+1.5e-3"},
            {"-0,2%", "\"-0,2%\""},
            {"a;=1", "\"a;=1\""},
            {"say \"a\"", R"("say ""a""")"},
            {"caf\xE9", "caf\\xE9"},
            {"é", "é"},
        };
        for (const auto& [cell, written] : cases) {
            QTest::newRow(cell.toPercentEncoding().constData()) << cell << written;
        }
    }

    void csvCellsStayText()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QByteArray, written);
        QCOMPARE(exported(tableOf({viewOf(cell)}), "a.csv", {.hasHeader = false}), written + "\r\n");
    }

    void warnsWhereASpreadsheetWouldCut()
    {
        const std::string longest = QString(32'767, u'é').toStdString();
        const std::string tooLong = QString("😀").repeated(16'384).toStdString();
        exported(tableOf({std::string_view(longest)}), "a.csv");
        QCOMPARE(m_warnings, QStringList());
        QVERIFY(exported(tableOf({std::string_view(tooLong)}), "a.csv").contains(tooLong.c_str()));
        QCOMPARE(m_warnings, QStringList("too-wide-for-excel"));
        exported(tableOf({Value("a")}, 1'048'575), "a.csv");
        QCOMPARE(m_warnings, QStringList());
        exported(tableOf({Value("a")}, 1'048'576), "a.csv");
        QCOMPARE(m_warnings, QStringList("too-long-for-excel"));

        const QByteArray workbook = exported(tableOf({std::string_view(longest), std::string_view(tooLong)}), "a.XLSX");
        QCOMPARE(m_warnings, QStringList("cut-cells"));
        QCOMPARE(cellsOf(memberOf(workbook, "xl/worksheets/sheet1.xml")),
                 QStringList({"t:" + toQString(longest), "t:" + QString("😀").repeated(16'383) + "…"}));
    }

    void workbookCellsKeepTheirKind_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("stored");
        const QList<std::pair<QByteArray, QString>> cases{
            {"1,200.5", "n:1200.5"},
            {"6.5%", "n:0.065"},
            {"-3", "n:-3"},
            {"007", "t:007"},
            {"+4915112345678", "t:+4915112345678"},
            {"1234567890123456", "t:1234567890123456"},
            {"=1+1", "t:=1+1"},
            {"@SUM(A1)", "t:@SUM(A1)"},
            {" <a>&\"b\" ", "t: <a>&\"b\" "},
            {"a long text that ends in <", "t:a long text that ends in <"},
            {"a\x01\r\n\t", "t:a_x0001__x000D_\n\t"},
            {"_x0041_ and_x", "t:_x005F_x0041_ and_x"},
            {"caf\xE9 é\xEF\xBF\xBF", "t:caf\\xE9 é_xFFFF_"},
            {"https://ann:secret@example.com/", "t:https://ann:***@example.com/"}};
        for (const auto& [cell, stored] : cases) {
            QTest::newRow(cell.toPercentEncoding().constData()) << cell << stored;
        }
    }

    void workbookCellsKeepTheirKind()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QString, stored);
        const QByteArray workbook = exported(tableOf({{viewOf(cell), DecimalMark::Point}}), "a.xlsx");
        QCOMPARE(cellsOf(memberOf(workbook, "xl/worksheets/sheet1.xml")), QStringList(stored));
    }

    void aWorkbookGoesOnInMoreSheetsAndReadsBack()
    {
        const auto newRowMaker = [] {
            return [link = std::make_shared<std::string>()](std::size_t row, Values& values) {
                *link = "https://example.com/?a=1&b=" + std::to_string(row);
                values = {{*link, Value::Kind::Link}, Value(), row};
            };
        };
        Work work;
        work.chunkBytes = 1000;
        OutputFile file(m_folder.filePath("long.xlsx"));
        writeWorkbook({{"link", "empty", "n"}, 250, newRowMaker}, file, work, 100);
        file.commit();
        const QByteArray workbook = readFile(file.path());
        const QString last = memberOf(workbook, "xl/worksheets/sheet3.xml");
        VERIFY_CONTAINS(last, "state=\"frozen\"");
        VERIFY_CONTAINS(last, "<autoFilter ref=\"A1:C51\"/>");
        VERIFY_CONTAINS(last, "<c s=\"1\" t=\"inlineStr\"><is><t>link</t>");
        QCOMPARE(memberOf(workbook, "xl/worksheets/sheet4.xml"), "");

        const auto result = cleanFile("long.xlsx", workbook);
        QCOMPARE(result->counts.unique(), 250U);
        QCOMPARE(linksOf(*result).last(), "https://example.com/?a=1&b=249");
        RowCells cells(*result);
        cells.read(249);
        QCOMPARE(cells.text(result->columns.require("n")), "249");
    }

    void namesANewFileAfterAllOfItsSource()
    {
        QCOMPARE(withoutFileType("a.b/crawl.2026-01.csv.gz"), "a.b/crawl.2026-01");
        QCOMPARE(withoutFileType("a.b/links"), "a.b/links");
    }

    void aPercentageReadsBackAsOne()
    {
        const auto result = cleanFile(
            "a.xlsx", exported(tableOf({Value("https://example.com/"), {"23.86%", DecimalMark::Point}}), "a.xlsx"));
        VERIFY_CONTAINS(QString::fromStdString(csvOf(result)), ",23.86%\r");
    }

    void aWorkbookThatCannotBeWrittenSaysSo()
    {
        VERIFY_CONTAINS(refusalOf([this] { exported(tableOf(Values(16'385)), "wide.xlsx"); }), "16,384");
        QVERIFY(!m_folder.names().contains("wide.xlsx"));
        if (QFile::exists("/dev/full")) {
            OutputFile full("/dev/full");
            VERIFY_CONTAINS(refusalOf([&full] { writeWorkbook(tableOf({Value("a")}), full, {}); }), "Cannot write");
        }
    }
};

QTEST_APPLESS_MAIN(ExportTest)
#include "ExportTest.moc"
