#include "ui/state/ListKeeper.h"

#include "core/base/Resource.h"
#include "core/text/Unicode.h"
#include "core/working/RowEditing.h"
#include "ui/state/SwapCommand.h"

namespace linkrinse::ui {
namespace {

std::vector<ListSource> sourcesFor(const QStringList& paths)
{
    std::vector<ListSource> sources;
    for (const QString& path : paths) {
        if (!path.isEmpty()) {
            sources.push_back(ListSource::file(path));
        }
    }
    return sources;
}

} // namespace

void ListKeeper::open(const QStringList& paths)
{
    if (const std::vector<ListSource> sources = sourcesFor(paths); !sources.empty()) {
        replaceBy(sources);
        Q_EMIT grew();
    }
}

void ListKeeper::addFiles(const QStringList& paths)
{
    if (const std::vector<ListSource> sources = sourcesFor(paths); !sources.empty()) {
        change(tr("Add File"), m_list.adding(sources));
        Q_EMIT grew();
    }
}

void ListKeeper::addPaste(const QByteArray& text, const QByteArray& html)
{
    change(tr("Paste"), m_list.adding({ListSource::pasted(text, html)}));
    Q_EMIT grew();
}

void ListKeeper::type(const QByteArray& text)
{
    constexpr qsizetype kLongestKeystroke = 4;
    const QByteArray before = m_list.typed() != nullptr ? m_list.typed()->text() : QByteArray();
    // Each line is a step, and so is typing over a selection.
    const bool isKeystroke =
        std::abs(text.size() - before.size()) <= kLongestKeystroke && text.count('\n') == before.count('\n');
    if (text != before) {
        change(tr("Typing"), m_list.withTypedText(text), isKeystroke);
    }
}

void ListKeeper::pasteIntoText(const QByteArray& text)
{
    change(tr("Paste"), (m_list.isExample() ? WorkingList() : m_list).withTypedText(text));
    Q_EMIT grew();
}

void ListKeeper::showExample()
{
    change(tr("Example"),
           m_list.replacedBy({ListSource::example(toByteView(resourceText(u"example.txt"_s)).toByteArray())}));
    Q_EMIT grew();
}

void ListKeeper::clear()
{
    if (!m_list.sources().empty()) {
        change(tr("Clear"), {});
    }
}

void ListKeeper::remove(ListSource::Id id)
{
    if (m_list.find(id) != nullptr) {
        change(tr("Remove"), m_list.without(id));
    }
}

void ListKeeper::setOptions(ListSource::Id id, const ReadOptions& options)
{
    const ListSource* source = m_list.find(id);
    if (source == nullptr || source->options() == options) {
        return;
    }
    const bool hadEdits = source->hasEdits();
    const bool isTypingBase = source->options().base != options.base && !source->options().base.isEmpty() && !hadEdits;
    change(tr("Change Reading"), m_list.with(source->withOptions(options)), isTypingBase);
    if (hadEdits) {
        Q_EMIT editsDropped();
    }
}

bool ListKeeper::deleteRows(const Selection& selection)
{
    const std::optional<WorkingList> list = withRowsDeleted(m_list, selection);
    if (list) {
        change(tr("Delete"), *list);
    }
    return list.has_value();
}

bool ListKeeper::mendRow(const Result& result, RowIndex row, const QByteArray& text)
{
    const std::optional<WorkingList> list = withRowMended(m_list, result, row, text);
    if (list) {
        change(tr("Edit"), *list);
    }
    return list.has_value();
}

void ListKeeper::withdraw(ListSource::Id reading)
{
    m_withdrawn.insert(reading);
    m_list = settled(m_list);
    // A step that came to nothing is not worth undoing.
    if (m_brought.erase(reading) != 0 && m_brought.empty() && m_undo.command(m_undo.index() - 1) == m_lastStep) {
        std::exchange(m_lastStep, nullptr)->setObsolete(true);
        m_undo.undo();
    }
    Q_EMIT changed();
}

bool ListKeeper::withdrawUnshown(bool onlyFiles)
{
    const auto isUnshown = [&](const ListSource& source) {
        const bool isWanted = onlyFiles ? source.source().kind == Source::Kind::File : !source.isTyped();
        return isWanted && !m_shown.contains(source.reading());
    };
    bool any = false;
    for (auto found = m_list.sources().end();
         (found = std::ranges::find_if(m_list.sources(), isUnshown)) != m_list.sources().end();) {
        withdraw(found->reading());
        any = true;
    }
    return any;
}

void ListKeeper::retry(const ListSource& source, const ReadOptions& options)
{
    const ListSource again = source.withOptions(options);
    const auto cameWithIt = [this](const ListSource& other) { return m_opened.contains(other.id()); };
    if (m_list.find(source.id()) != nullptr) {
        change(tr("Change Reading"), m_list.with(again));
    } else if (m_opened.contains(source.id()) && std::ranges::none_of(m_list.sources(), cameWithIt)) {
        replaceBy({again});
    } else {
        change(tr("Add File"), m_list.adding({again}));
    }
}

void ListKeeper::markShown(const WorkingList& list)
{
    for (const ListSource& source : list.sources()) {
        if (!source.isTyped()) {
            m_shown.insert(source.reading());
        }
    }
}

void ListKeeper::markHandedOver(const WorkingList& list)
{
    std::ranges::transform(list.sources(), std::inserter(m_handedOver, m_handedOver.end()), &ListSource::ownLinks);
}

bool ListKeeper::hasUnsavedLinks() const
{
    return std::ranges::any_of(m_list.sources(), [this](const ListSource& source) {
        return source.ownLinks() != 0 && !m_handedOver.contains(source.ownLinks());
    });
}

void ListKeeper::replaceBy(const std::vector<ListSource>& sources)
{
    change(tr("Open"), m_list.replacedBy(sources));
    std::ranges::transform(sources, std::inserter(m_opened, m_opened.end()), &ListSource::id);
}

void ListKeeper::change(const QString& action, WorkingList list, bool continues)
{
    WorkingList before = std::exchange(m_list, std::move(list));
    m_brought.clear();
    m_opened.clear();
    if (!continues || m_undo.canRedo() || m_undo.undoText() != action) {
        for (const ListSource& source : m_list.sources()) {
            if (const ListSource* earlier = before.find(source.id());
                earlier == nullptr || earlier->reading() != source.reading()) {
                m_brought.insert(source.reading());
            }
        }
        auto* step = new SwapCommand<WorkingList>(action, std::move(before), [this](const WorkingList& other) {
            WorkingList replaced = std::exchange(m_list, settled(other));
            m_brought.clear();
            Q_EMIT changed();
            return replaced;
        });
        m_undo.push(step);
        m_lastStep = step;
    }
    Q_EMIT changed();
}

WorkingList ListKeeper::settled(WorkingList list) const
{
    const auto isWithdrawn = [this](const ListSource& source) { return m_withdrawn.contains(source.reading()); };
    for (auto found = list.sources().end();
         (found = std::ranges::find_if(list.sources(), isWithdrawn)) != list.sources().end();) {
        list = list.withdrawing(found->reading());
    }
    return list;
}

} // namespace linkrinse::ui
