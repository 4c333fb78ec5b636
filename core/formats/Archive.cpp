// A zip of other files.

#include "core/formats/Format.h"
#include "core/input/RowScanner.h"
#include "core/scan/Likeness.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

/// Whether any row is a web link, or most could be: a file of search queries has a few that could.
bool holdsLinks(const Part& part, const Work& work)
{
    RowScanner scanner;
    std::size_t rows = 0;
    std::size_t possibleLinks = 0;
    for (const Block& block : part.blocks) {
        work.checkStop();
        for (const SourceRow& row : scanner.scan(part, block)) {
            if (linkOpeningLength(linkOfLine(row.text)) != 0) {
                return true;
            }
            rows += row.text.empty() ? 0U : 1U;
            possibleLinks += likenessOf(row.text) >= Likeness::Path ? 1U : 0U;
        }
    }
    return possibleLinks * 3 > rows * 2;
}

/// What a system adds when it packs a folder.
bool isLitter(const QString& name)
{
    return name.startsWith("__MACOSX/"_L1) || name.section(u'/', -1) == ".DS_Store"_L1;
}

std::vector<Part> read(Reading& reading)
{
    std::vector<Part> parts;
    std::vector<Diagnostic> unread;
    QStringList withoutLinks;
    for (const Zip::Member& member : reading.zip->members()) {
        if (isLitter(member.name)) {
            continue;
        }
        try {
            std::vector<Part> inside = reading.readMember(member.name, reading.zip->unpack(member));
            if (std::ranges::any_of(inside, [&reading](const Part& part) { return holdsLinks(part, reading.work); })) {
                std::ranges::move(inside, std::back_inserter(parts));
            } else {
                withoutLinks.append(printable(member.name));
            }
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::NotAList) {
                throw failure.in(printable(member.name));
            }
            unread.push_back({"unread-member",
                              Wording::tr("%1 was not read. %2").arg(printable(member.name), failure.message()),
                              Remedy::None, reading.part.placeOf(0)});
        }
    }
    if (!withoutLinks.isEmpty()) {
        unread.push_back({"unread-member", Wording::tr("These gave no links: %1.").arg(withoutLinks.join(", "_L1)),
                          Remedy::None, reading.part.placeOf(0)});
    }
    if (parts.empty()) {
        QStringList causes{Wording::tr("No file in this archive holds links.")};
        std::ranges::transform(unread, std::back_inserter(causes), &Diagnostic::cause);
        refuseAsNoList({"no-links", causes.join(u' ')});
    }
    parts.front().warnings.insert(parts.front().warnings.begin(), unread.begin(), unread.end());
    return parts;
}

} // namespace

extern const Format kArchive{.key = "zip",
                             .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "zip"),
                             .isText = false,
                             .recognises = [](const Clues& clues) { return isZip(clues.head); },
                             .read = read};

} // namespace linkrinse
