// Excel workbooks.

#include "core/base/Pipeline.h"
#include "core/formats/Format.h"
#include "core/markup/Package.h"
#include "core/markup/XmlPieces.h"
#include "core/tables/Sheets.h"
#include "core/tables/XlsxSheet.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

class SharedStrings : public XmlHandler {
public:
    explicit SharedStrings(WorkbookFacts& facts) : m_facts(facts) {}

    void open(const XmlElement& element) override { m_text.open(element.name); }
    void text(std::string_view text) override { m_text.add(text); }
    void close(std::string_view name) override
    {
        m_text.close(name);
        if (name == "si") {
            m_facts.strings.push_back(m_facts.stringText.keep(m_text.take()));
        }
    }

private:
    WorkbookFacts& m_facts;
    CellText m_text;
};

/// Office's built-in formats 9 and 10 show percentages, and 14 to 22 dates and times.
NumberStyle styleOf(std::size_t format, std::string_view code)
{
    for (std::size_t position = 0; position < code.size(); ++position) {
        if (code[position] == '"' || code[position] == '[') {
            position = std::min(code.size(), code.find(code[position] == '"' ? '"' : ']', position + 1));
        } else if (std::string_view("\\_*").contains(code[position])) {
            ++position;
        } else if (std::string_view("dyh").contains(toLower(code[position]))) {
            return NumberStyle::Date;
        } else if (code[position] == '%') {
            return NumberStyle::Percentage;
        }
    }
    if (code.empty() && (format == 9 || format == 10)) {
        return NumberStyle::Percentage;
    }
    return code.empty() && format >= 14 && format <= 22 ? NumberStyle::Date : NumberStyle::Plain;
}

std::vector<NumberStyle> stylesIn(const Package& package, const QString& path)
{
    TextMap<std::string, std::string> codes;
    std::vector<NumberStyle> styles;
    bool inCellStyles = false;
    package.parse(path, XmlVisitor([&](const XmlElement& element) {
                      const std::string format(element.attribute("numFmtId"));
                      if (element.name == "numFmt") {
                          codes[format] = element.attribute("formatCode");
                      } else if (element.name == "xf" && inCellStyles) {
                          styles.push_back(styleOf(countIn(format), codes[format]));
                      }
                      inCellStyles = element.name == "cellXfs" || (inCellStyles && element.name != "cellStyles");
                  }));
    return styles;
}

Hyperlinks hyperlinksOf(const Package& package, const QString& path, const Bytes& sheet)
{
    Hyperlinks hyperlinks;
    if (!sheet.view.contains("hyperlink")) {
        return hyperlinks;
    }
    TextMap<std::string, std::string> targets = package.targetsOf(path);
    const auto add = [&](const XmlElement& element) {
        if (element.name == "hyperlink" && !element.attribute("id").empty()) {
            hyperlinks.add(element.attribute("ref"),
                           withFragment(targets[std::string(element.attribute("id"))], element.attribute("location")));
        }
    };
    package.parse(path, XmlVisitor(add), sheet);
    return hyperlinks;
}

/// Returns false if it must be read whole: a row may lack its number, or a formula be written in another piece.
bool readSheetInPieces(std::string_view xml, const WorkbookFacts& facts, const Hyperlinks& hyperlinks, Part& part,
                       const Work& work)
{
    const XmlPieces pieces(xml, "row", "</sheetData></worksheet>", work);
    if (pieces.size() < 2) {
        return false;
    }
    Work share = work;
    share.limits.bytes /= pieces.size();
    SheetBuilder whole(work);
    bool isInOrder = true;
    try {
        forEachInOrder<std::optional<SheetBuilder>>(
            pieces.size(), work,
            [&](std::optional<SheetBuilder>& builder, std::size_t piece) {
                XlsxSheet sheet(facts, hyperlinks, builder.emplace(whole, share));
                pieces.parse(piece, sheet);
                if (sheet.hasSharedFormulas()) {
                    builder.reset();
                }
            },
            [&](std::optional<SheetBuilder>& builder, std::size_t) {
                isInOrder = isInOrder && builder && whole.append(*builder);
            });
    } catch (const Failure&) {
        return false;
    }
    if (isInOrder) {
        whole.moveInto(part);
    }
    return isInOrder;
}

std::vector<Part> read(Reading& reading)
{
    const Package package(*reading.zip, reading.work);
    const QString workbook = package.mainPart("workbook");
    WorkbookFacts facts;
    for (const Relationship& related : package.relationshipsOf(workbook)) {
        const QString path = toQString(related.target);
        if (related.type == "sharedStrings" && package.has(path)) {
            package.parse(path, SharedStrings(facts));
        } else if (related.type == "styles" && package.has(path)) {
            facts.styles = stylesIn(package, path);
        }
    }
    const auto readSheet = [&](const QString& path, Part& part) {
        const Bytes xml = package.load(path);
        const Hyperlinks hyperlinks = hyperlinksOf(package, path, xml);
        if (!readSheetInPieces(xml.view, facts, hyperlinks, part, reading.work)) {
            SheetBuilder builder(reading.work);
            package.parse(path, XlsxSheet(facts, hyperlinks, builder), xml);
            builder.moveInto(part);
        }
    };
    TextMap<std::string, std::string> targets = package.targetsOf(workbook);
    std::vector<Sheet> sheets;
    package.parse(
        workbook, XmlVisitor([&](const XmlElement& element) {
            const QString path = toQString(targets[std::string(element.attribute("id"))]);
            // A macro module is listed as a sheet that has no part.
            if (element.name == "sheet" && !path.isEmpty()) {
                sheets.push_back({element.attribute("name").empty() ? path : toQString(element.attribute("name")),
                                  isOneOf(element.attribute("state"), {"hidden", "veryHidden"}),
                                  std::bind_front(readSheet, path)});
            }
            facts.countsFrom1904 = facts.countsFrom1904 || isOneOf(element.attribute("date1904"), {"1", "true"});
        }));
    return readSheets(sheets, reading.part, reading.options, reading.work);
}

bool recognises(const Clues& clues)
{
    return clues.zip != nullptr && !Package(*clues.zip, clues.work).mainPart("workbook").isEmpty();
}

} // namespace

extern const Format kXlsx{.key = "xlsx",
                          .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "table"),
                          .isText = false,
                          .recognises = recognises,
                          .read = read};

} // namespace linkrinse
