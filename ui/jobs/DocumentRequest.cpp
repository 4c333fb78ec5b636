#include "ui/jobs/DocumentRequest.h"

#include "core/base/Files.h"

namespace linkrinse::ui {
namespace {

/// The source asked for, or else the first document, or else the first source. Null for an empty list.
const ListSource* chosenIn(const WorkingList& list, ListSource::Id source)
{
    if (const ListSource* asked = list.find(source); asked != nullptr || list.sources().empty()) {
        return asked;
    }
    const auto document = std::ranges::find_if(list.sources(), isDocument);
    return document != list.sources().end() ? &*document : &list.sources().front();
}

} // namespace

QString DocumentRequest::suggestedPath() const
{
    const ListSource* chosen = chosenIn(cleaning->list(), source);
    if (chosen != nullptr && !chosen->source().path.isEmpty()) {
        const QString& path = chosen->source().path;
        const QString stem = withoutFileType(path);
        return stem + "-clean"_L1 + path.mid(stem.size());
    }
    const bool isPage = chosen != nullptr && isDocument(*chosen) && chosen->input()->parts.front()->format == "html"_L1;
    return isPage ? u"text-clean.html"_s : u"text-clean.txt"_s;
}

Rewritten DocumentRequest::rewrite(bool listsChanges, const Work& work) const
{
    const WorkingList& list = cleaning->list();
    if (list.sources().empty()) {
        refuse({"no-list", Wording::tr("The list is empty.")});
    }
    list.read(work);
    const ListSource* chosen = chosenIn(list, source);
    const Document document{chosen->source(), chosen->options(), WorkingList().adding({*chosen}).read(work)};
    return rewriteKeepingMessages(document, cleaning->settings().get(work)->policy,
                                  {.dropsRepeats = dropsRepeats, .listsChanges = listsChanges}, work);
}

CopiedText DocumentRequest::copiedText(const Rewritten& rewritten, const Work& work) const
{
    return copiedTextOf(rewritten, cleaning->settings().get(work)->policy, work);
}

bool isDocument(const ListSource& source)
{
    const std::shared_ptr<const Input> input = source.input();
    return input && isRewritable(*input) && isMoreThanList(*input);
}

} // namespace linkrinse::ui
