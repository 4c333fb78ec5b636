#include "core/input/tables/Workbook.h"

#include "core/base/Wording.h"
#include "core/input/tables/Sheet.h"
#include "core/input/tables/TableLayout.h"
#include "core/text/Unicode.h"

#include <QDir>

namespace linkrinse {
namespace {

constexpr auto kWorkbookPath = "xl/workbook.xml"_L1;

class ElementVisitor : public MarkupHandler {
public:
    explicit ElementVisitor(std::function<void(const Element&)> visit) : m_visit(std::move(visit)) {}
    void open(const Element& element) override { m_visit(element); }

private:
    std::function<void(const Element&)> m_visit;
};

class SharedStrings : public MarkupHandler {
public:
    SharedStrings(std::vector<std::string_view>& strings, Arena& arena) : m_strings(strings), m_arena(arena) {}

    void open(const Element& element) override { m_text.open(element.name); }
    void text(std::string_view text) override { m_text.add(text); }
    void close(std::string_view name) override
    {
        m_text.close(name);
        if (name == "si") {
            m_strings.push_back(m_arena.keep(m_text.take()));
        }
    }

private:
    std::vector<std::string_view>& m_strings;
    Arena& m_arena;
    CellText m_text;
};

/// Office's built-in formats 14 to 22 show dates and times; a custom one names days, years or hours.
bool showsDate(std::size_t format, std::string_view code)
{
    for (std::size_t position = 0; position < code.size(); ++position) {
        if (code[position] == '"' || code[position] == '[') {
            position = std::min(code.size(), code.find(code[position] == '"' ? '"' : ']', position + 1));
        } else if (contains("\\_*", code[position])) {
            ++position;
        } else if (contains("dyh", toLower(code[position]))) {
            return true;
        }
    }
    return code.empty() && format >= 14 && format <= 22;
}

/// A summary sheet may name a site, and a sheet of search queries may have a link among them.
enum class Fitness { None, SomePossibleLinks, SomeLinks, MostlyPossibleLinks, MostlyLinks };

Fitness fitnessOf(const LinkShare& share)
{
    if (share.links != 0 && share.links * 2 >= share.records) {
        return Fitness::MostlyLinks;
    }
    if (share.possibleLinks > 1 && (share.links + share.possibleLinks) * 2 >= share.records) {
        return Fitness::MostlyPossibleLinks;
    }
    if (share.links != 0) {
        return Fitness::SomeLinks;
    }
    return share.possibleLinks != 0 ? Fitness::SomePossibleLinks : Fitness::None;
}

class Package {
public:
    Package(Zip& zip, const Work& work) : m_zip(zip), m_work(work) {}

    ByteBuffer file(const QString& path)
    {
        const std::optional<std::size_t> index = m_zip.find(path);
        return index ? m_zip.unpackEntry(*index) : ByteBuffer();
    }

    void parse(std::string_view xml, MarkupHandler&& handler)
    {
        if (!xml.empty()) {
            parseXml(xml, handler, m_work);
        }
    }

    /// The targets that a file refers to, by their ids.
    TextMap<std::string, std::string> relationshipsOf(const QString& path)
    {
        TextMap<std::string, std::string> targets;
        const QString listing = path.section(u'/', 0, -2) + "/_rels/"_L1 + path.section(u'/', -1) + ".rels"_L1;
        parse(file(listing).view(), ElementVisitor([&](const Element& element) {
                  targets[std::string(element.attribute("Id"))] = element.attribute("Target");
              }));
        return targets;
    }

    std::vector<bool> dateStyles()
    {
        TextMap<std::string, std::string> codes;
        std::vector<bool> dates;
        bool inCellStyles = false;
        parse(file(u"xl/styles.xml"_s).view(), ElementVisitor([&](const Element& element) {
                  const std::string format(element.attribute("numFmtId"));
                  if (element.name == "numFmt") {
                      codes[format] = element.attribute("formatCode");
                  } else if (element.name == "xf" && inCellStyles) {
                      dates.push_back(showsDate(countIn(format), codes[format]));
                  }
                  inCellStyles = element.name == "cellXfs" || (inCellStyles && element.name != "cellStyles");
              }));
        return dates;
    }

    Hyperlinks hyperlinksOf(const QString& path, std::string_view sheet)
    {
        Hyperlinks hyperlinks;
        if (contains(sheet, "hyperlink")) {
            TextMap<std::string, std::string> targets = relationshipsOf(path);
            parse(sheet, ElementVisitor([&](const Element& element) {
                      if (element.name == "hyperlink" && !element.attribute("id").empty()) {
                          // Excel keeps a link's fragment apart from it.
                          const std::string fragment(element.attribute("location"));
                          hyperlinks.add(element.attribute("ref"), targets[std::string(element.attribute("id"))] +
                                                                       (fragment.empty() ? "" : '#' + fragment));
                      }
                  }));
        }
        return hyperlinks;
    }

private:
    Zip& m_zip;
    const Work& m_work;
};

} // namespace

bool isWorkbook(const Zip& zip)
{
    return zip.find(kWorkbookPath).has_value();
}

void readWorkbook(Zip& zip, const QString& column, std::unique_ptr<RecordStore>& store, Part& part, const Work& work)
{
    Package package(zip, work);
    WorkbookFacts facts;
    Arena strings;
    package.parse(package.file(u"xl/sharedStrings.xml"_s).view(), SharedStrings(facts.strings, strings));
    facts.dateStyles = package.dateStyles();

    TextMap<std::string, std::string> targets = package.relationshipsOf(kWorkbookPath);
    std::vector<std::pair<QString, QString>> sheets;
    package.parse(
        package.file(kWorkbookPath).view(), ElementVisitor([&](const Element& element) {
            if (element.name == "sheet") {
                const QString target = toQString(targets[std::string(element.attribute("id"))]);
                sheets.emplace_back(toQString(element.attribute("name")),
                                    target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/"_L1 + target));
            }
            facts.countsFrom1904 = facts.countsFrom1904 || isOneOf(element.attribute("date1904"), {"1", "true"});
        }));

    part.format = Format::Table;
    QStringList withLinks;
    std::pair<bool, Fitness> best{false, Fitness::None};
    for (const auto& [name, path] : sheets) {
        const ByteBuffer xml = package.file(path);
        Part sheet = part;
        sheet.table = {.sheet = name.isEmpty() ? path : name};
        sheet.warnings.clear();
        auto records = std::make_unique<RecordStore>(work);
        readSheet(xml.view(), facts, package.hyperlinksOf(path, xml.view()), *records, work);
        const Fitness fitness = fitnessOf(findLayout(records->blocks(), sheet, work));
        if (fitness >= Fitness::SomeLinks) {
            withLinks.append(sheet.table.sheet);
        }
        if (const std::pair rank(hasColumn(column, sheet.table), fitness); fitness != Fitness::None && rank > best) {
            best = rank;
            part = std::move(sheet);
            store = std::move(records);
        }
    }
    if (best.second == Fitness::None) {
        throw Failure(Failure::Kind::NotAList, Wording::tr("No sheet of this workbook has links."));
    }
    chooseColumn(column, part.table);
    if (withLinks.removeAll(part.table.sheet); !withLinks.isEmpty()) {
        part.warnings.append(Wording::tr("Only the sheet %1 was read. These have links too: %2.")
                                 .arg(printable(part.table.sheet), printable(withLinks.join(", "_L1))));
    }
}

} // namespace linkrinse
