#include "core/export/Workbook.h"

#include "core/export/SheetWriter.h"
#include "core/export/ZipWriter.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

constexpr auto kDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"_L1;
constexpr auto kSchemas = "http://schemas.openxmlformats.org/"_L1;

/// "A" for the first.
QString lettersOf(std::size_t column)
{
    return (column >= 26 ? lettersOf(column / 26 - 1) : QString()) + QLatin1Char(static_cast<char>('A' + column % 26));
}

/// Widths that fit a sample of the rows, and the header with its filter button.
QString columnWidths(const Table& table)
{
    constexpr std::size_t kSampleSize = 200;
    constexpr std::size_t kWidest = 80;
    std::vector<std::size_t> widths;
    widths.reserve(table.columns.size());
    for (const std::string& name : table.columns) {
        widths.push_back(name.size() + 3);
    }
    TableReader reader(table);
    ByteBuffer digits;
    for (std::size_t row = 0; row < table.size; row += 1 + table.size / kSampleSize) {
        for (std::size_t column = 0; const Value& value : reader.row(row)) {
            digits.clear();
            value.number().value_or(Number()).value.appendTo(digits);
            widths[column] = std::max({widths[column], value.text.size(), digits.size() + 2});
            ++column;
        }
    }
    QString xml;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        xml += uR"(<col min="%1" max="%1" width="%2" customWidth="1"/>)"_s.arg(column + 1)
                   .arg(std::min(kWidest, widths[column] + 2));
    }
    return xml;
}

class WorkbookWriter {
public:
    WorkbookWriter(const Table& table, OutputFile& file, std::size_t rowsInSheet)
        : m_table(table), m_zip(file), m_rowsInSheet(rowsInSheet),
          m_sheets(std::max<std::size_t>(1, (table.size + rowsInSheet - 1) / rowsInSheet)),
          m_lastColumn(lettersOf(table.columns.size() - 1))
    {
    }

    CellFacts write(const Work& work)
    {
        addPackageParts();
        addWorkbookParts();
        const QString widths = columnWidths(m_table);
        for (std::size_t sheet = 0; sheet < m_sheets; ++sheet) {
            addSheet(sheet, widths, work);
        }
        m_zip.finish();
        return m_facts;
    }

private:
    struct Slot {
        explicit Slot(bool keepsPasswords) : rows(keepsPasswords) {}
        SheetWriter rows;
        PackedPiece packed;
    };

    std::size_t rowsIn(std::size_t sheet) const
    {
        return std::min(m_rowsInSheet, m_table.size - sheet * m_rowsInSheet);
    }

    void addPart(const std::string& name, const QString& xml)
    {
        m_zip.openMember(name);
        m_zip.closeMember(viewOf((kDeclaration + xml).toUtf8()));
    }

    void addRelationships(const std::string& name, const std::vector<std::pair<QString, QString>>& kindsAndTargets)
    {
        QString xml = uR"(<Relationships xmlns="%1package/2006/relationships">)"_s.arg(kSchemas);
        for (int id = 0; const auto& [kind, target] : kindsAndTargets) {
            xml += uR"(<Relationship Id="rId%1" Type="%2officeDocument/2006/relationships/%3" Target="%4"/>)"_s.arg(
                QString::number(++id), kSchemas, kind, target);
        }
        addPart(name, xml + "</Relationships>"_L1);
    }

    void addPackageParts()
    {
        const auto typeOf = [](const QString& part, const QString& type) {
            return uR"(<Override PartName="/xl/%1.xml" )"
                   R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)"_s.arg(part,
                                                                                                                 type);
        };
        QString types = uR"(<Types xmlns="%1package/2006/content-types"><Default Extension="rels" )"
                        R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                        R"(<Default Extension="xml" ContentType="application/xml"/>)"_s.arg(kSchemas);
        types += typeOf(u"workbook"_s, u"sheet.main"_s) + typeOf(u"styles"_s, u"styles"_s);
        std::vector<std::pair<QString, QString>> parts;
        for (std::size_t sheet = 1; sheet <= m_sheets; ++sheet) {
            types += typeOf(u"worksheets/sheet%1"_s.arg(sheet), u"worksheet"_s);
            parts.emplace_back(u"worksheet"_s, u"worksheets/sheet%1.xml"_s.arg(sheet));
        }
        parts.emplace_back(u"styles"_s, u"styles.xml"_s);
        addPart("[Content_Types].xml", types + "</Types>"_L1);
        addRelationships("_rels/.rels", {{u"officeDocument"_s, u"xl/workbook.xml"_s}});
        addRelationships("xl/_rels/workbook.xml.rels", parts);
    }

    void addWorkbookParts()
    {
        QString sheets;
        QString filters;
        for (std::size_t sheet = 0; sheet < m_sheets; ++sheet) {
            const QString name = sheet == 0 ? u"Links"_s : u"Links %1"_s.arg(sheet + 1);
            sheets += uR"(<sheet name="%1" sheetId="%2" r:id="rId%2"/>)"_s.arg(name).arg(sheet + 1);
            filters += uR"(<definedName name="_xlnm._FilterDatabase" localSheetId="%1" hidden="1">)"
                       R"('%2'!$A$1:$%3$%4</definedName>)"_s.arg(QString::number(sheet), name, m_lastColumn,
                                                                 QString::number(rowsIn(sheet) + 1));
        }
        addPart(
            "xl/workbook.xml",
            uR"(<workbook xmlns="%1spreadsheetml/2006/main" xmlns:r="%1officeDocument/2006/relationships">)"
            R"(<bookViews><workbookView/></bookViews><sheets>%2</sheets><definedNames>%3</definedNames></workbook>)"_s
                .arg(kSchemas, sheets, filters));
        addPart("xl/styles.xml", uR"(<styleSheet xmlns="%1spreadsheetml/2006/main">%2</styleSheet>)"_s.arg(
                                     kSchemas, toQString(kCellStyles)));
    }

    void addSheet(std::size_t sheet, const QString& widths, const Work& work)
    {
        const QString range = u"A1:%1%2"_s.arg(m_lastColumn).arg(rowsIn(sheet) + 1);
        const QString opening = uR"(<worksheet xmlns="%1spreadsheetml/2006/main"><dimension ref="%2"/>)"
                                R"(<sheetViews><sheetView workbookViewId="0">)"
                                R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
                                R"(</sheetView></sheetViews><cols>%3</cols><sheetData>)"_s.arg(kSchemas, range, widths);
        const auto commit = [this](Slot& slot) {
            m_zip.write(slot.packed);
            m_facts += slot.rows.facts();
        };
        m_zip.openMember("xl/worksheets/sheet" + std::to_string(sheet + 1) + ".xml");
        Slot head(m_table.keepsPasswords);
        head.rows.addHeader(m_table.columns);
        head.packed.pack((kDeclaration + opening).toStdString().append(head.rows.text()));
        commit(head);

        const std::size_t first = sheet * m_rowsInSheet;
        const auto process = [first](Slot& slot, TableReader& reader, std::size_t begin, std::size_t end) {
            slot.rows.clear();
            for (std::size_t row = begin; row < end; ++row) {
                slot.rows.addRow(row - first + 2, reader.row(row));
            }
            slot.packed.pack(slot.rows.text());
        };
        forEachRowRange<Slot>(m_table, first, first + rowsIn(sheet), work, process, commit, m_table.keepsPasswords);
        m_zip.closeMember(uR"(</sheetData><autoFilter ref="%1"/></worksheet>)"_s.arg(range).toStdString());
    }

    const Table& m_table;
    ZipWriter m_zip;
    std::size_t m_rowsInSheet;
    std::size_t m_sheets;
    QString m_lastColumn;
    CellFacts m_facts;
};

} // namespace

CellFacts writeWorkbook(const Table& table, OutputFile& file, const Work& work, std::size_t rowsInSheet)
{
    if (table.columns.size() > kExcelColumns) {
        refuse({"too-many-columns",
                Wording::tr("A workbook holds at most %1 columns. CSV has no such limit.").arg(number(kExcelColumns))});
    }
    return WorkbookWriter(table, file, rowsInSheet).write(work);
}

} // namespace linkrinse
