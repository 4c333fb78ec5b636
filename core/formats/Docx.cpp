// Word documents.

#include "core/formats/Format.h"
#include "core/markup/DocumentLinks.h"
#include "core/markup/Package.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

std::string_view takeArgument(std::string_view& instruction)
{
    instruction = trimBlanks(instruction);
    const bool isQuoted = instruction.starts_with('"');
    instruction.remove_prefix(isQuoted ? 1 : 0);
    return takeUntil(instruction, isQuoted ? '"' : ' ');
}

/// The address in HYPERLINK "address" \l "fragment" \o "tip". Empty for any other field, and for a place in the
/// document.
std::string targetOfField(std::string_view instruction)
{
    if (!equalsAnyCase(takeArgument(instruction), "hyperlink")) {
        return {};
    }
    std::string_view address;
    std::string_view fragment;
    while (!trimBlanks(instruction).empty()) {
        const std::string_view argument = takeArgument(instruction);
        if (argument == "\\l") {
            fragment = takeArgument(instruction);
        } else if (isOneOf(argument, {"\\o", "\\t", "\\*"})) {
            takeArgument(instruction);
        } else if (address.empty() && !argument.starts_with('\\')) {
            address = argument;
        }
    }
    return withFragment(address, fragment);
}

/// Reads the body, or one of the parts beside it.
class StoryReader : public XmlHandler {
public:
    StoryReader(TextMap<std::string, std::string> targets, DocumentLinks& links)
        : m_targets(std::move(targets)), m_links(links)
    {
    }

    void open(const XmlElement& element) override
    {
        const std::string_view name = element.name;
        // A fallback repeats what stands beside it, for older programs.
        if (m_skipped != 0 || isOneOf(name, {"del", "moveFrom", "Fallback", "pPr"})) {
            ++m_skipped;
            return;
        }
        m_inText = name == "t";
        m_inInstruction = name == "instrText";
        if (name == "hyperlink") {
            m_links.openLink(withFragment(targetOf(element), element.attribute("anchor")));
        } else if (name == "hlinkClick") {
            addPictureLink(targetOf(element));
        } else if (name == "fldSimple") {
            m_fields.push_back({std::string(element.attribute("instr"))});
            showResult();
        } else if (name == "fldChar") {
            passFieldMark(element.attribute("fldCharType"));
        } else if (name == "noBreakHyphen") {
            m_links.addText("-");
        } else if (isOneOf(name, {"p", "tab", "br", "cr", "footnoteReference", "endnoteReference"})) {
            m_links.endText();
        }
    }

    void text(std::string_view text) override
    {
        if (m_inInstruction && !m_fields.empty()) {
            m_fields.back().instruction += text;
        } else if (m_inText) {
            m_links.addText(text);
        }
    }

    void close(std::string_view name) override
    {
        m_inText = m_inInstruction = false;
        if (m_skipped != 0) {
            --m_skipped;
        } else if (name == "hyperlink") {
            m_links.closeLink();
        } else if (name == "fldSimple") {
            passFieldMark("end");
        } else if (name == "p") {
            m_links.endText();
        } else if (name == "drawing") {
            m_pictureLink.clear();
        }
    }

private:
    struct Field {
        std::string instruction;
        bool isLink = false;
    };

    std::string_view targetOf(const XmlElement& element) const
    {
        const auto found = m_targets.find(element.attribute("id"));
        return found != m_targets.end() ? found->second : std::string_view();
    }

    /// A picture names its link once for its frame and once for itself.
    void addPictureLink(std::string_view target)
    {
        if (std::exchange(m_pictureLink, target) != target) {
            m_links.openLink(target);
            m_links.closeLink();
        }
    }

    void passFieldMark(std::string_view type)
    {
        if (type == "begin") {
            m_fields.emplace_back();
        } else if (!m_fields.empty()) {
            showResult();
        }
        if (type == "end" && !m_fields.empty()) {
            if (m_fields.back().isLink) {
                m_links.closeLink();
            }
            m_fields.pop_back();
        }
    }

    void showResult()
    {
        if (const std::string target = targetOfField(std::exchange(m_fields.back().instruction, {})); !target.empty()) {
            m_fields.back().isLink = true;
            m_links.openLink(target);
        }
    }

    TextMap<std::string, std::string> m_targets;
    DocumentLinks& m_links;
    std::vector<Field> m_fields;
    std::string m_pictureLink;
    std::size_t m_skipped = 0;
    bool m_inText = false;
    bool m_inInstruction = false;
};

std::vector<Part> read(Reading& reading)
{
    const Package package(*reading.zip, reading.work);
    const QString body = package.mainPart("document");
    const std::vector<Relationship> related = package.relationshipsOf(body);
    QStringList stories{body};
    for (const std::string_view type : {"footnotes", "endnotes", "comments", "header", "footer"}) {
        for (const Relationship& relationship : related) {
            stories += relationship.type == type ? QStringList(toQString(relationship.target)) : QStringList();
        }
    }
    stories.removeDuplicates();
    DocumentLinks links(reading.part, reading.work);
    for (const QString& path : std::as_const(stories)) {
        package.parse(path, StoryReader(package.targetsOf(path), links));
    }
    if (std::ranges::contains(related, "aFChunk", &Relationship::type)) {
        links.part().warnings.push_back(
            {"unread-part",
             Wording::tr(
                 "Content that was inserted from another file was not read. Open it in Word and save it again.")});
    }
    return {links.finish()};
}

bool recognises(const Clues& clues)
{
    return clues.zip != nullptr && !Package(*clues.zip, clues.work).mainPart("document").isEmpty();
}

} // namespace

extern const Format kDocx{.key = "docx",
                          .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "Word document"),
                          .isText = false,
                          .recognises = recognises,
                          .read = read};

} // namespace linkrinse
