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

void readWorkbook(Zip& zip, const QString& column, std::optional<RecordStore>& store, Part& part, const Work& work)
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
    // A summary sheet may name a site or a path; it is taken only if no sheet has whole links.
    for (const Likeness enough : {Likeness::Link, Likeness::HasLinkInside}) {
        for (const auto& [name, path] : sheets) {
            const ByteBuffer xml = package.file(path);
            part.table = {};
            part.table.sheet = name.isEmpty() ? path : name;
            readSheet(xml.view(), facts, package.hyperlinksOf(path, xml.view()), store.emplace(work), work);
            if (findLayout(store->blocks(), part, work) >= enough) {
                chooseColumn(column, part.table);
                return;
            }
        }
    }
    throw Failure(Failure::Kind::NotAList, Wording::tr("No sheet of this workbook has links."));
}

} // namespace linkrinse
