#include "core/working/ListSource.h"

#include "core/read/InputReader.h"

namespace linkrinse {
namespace {

ListSource::Id newId()
{
    static std::atomic<ListSource::Id> last{0};
    return ++last;
}

} // namespace

ListSource::ListSource(Source source) : m_id(newId()), m_source(std::move(source))
{
    startReading();
}

void ListSource::startReading()
{
    m_reading = newId();
    m_input = std::make_shared<const Lazy<Input>>();
    m_edits.clear();
}

ListSource ListSource::file(const QString& path)
{
    return ListSource(Source::file(path));
}

ListSource ListSource::pasted(const QByteArray& text, const QByteArray& html)
{
    ListSource source(Source::pasted(text, html));
    source.m_ownLinks = newId();
    return source;
}

ListSource ListSource::typed(const QByteArray& text)
{
    return ListSource(Source::typed({})).withText(text);
}

ListSource ListSource::example(const QByteArray& text)
{
    ListSource source = typed(text);
    source.m_isExample = true;
    source.m_ownLinks = 0;
    return source;
}

ListSource ListSource::withText(const QByteArray& text) const
{
    ListSource changed = *this;
    changed.m_source = Source::typed(text);
    changed.m_text = text;
    changed.m_isTyped = true;
    changed.m_isExample = false;
    changed.m_ownLinks = newId();
    changed.startReading();
    return changed;
}

ListSource ListSource::withOptions(const ReadOptions& options) const
{
    ListSource changed = *this;
    changed.m_options = options;
    changed.m_ownLinks = m_source.kind == Source::Kind::File || m_isExample ? 0 : newId();
    changed.startReading();
    return changed;
}

ListSource ListSource::withEdits(Edits edits) const
{
    ListSource changed = *this;
    const bool mends = std::ranges::any_of(edits, [](const auto& block) { return !block.second->mended.empty(); });
    changed.m_ownLinks = m_ownLinks != 0 || mends ? newId() : 0;
    edits.merge(changed.m_edits);
    changed.m_edits = std::move(edits);
    return changed;
}

ListSource ListSource::asPasted() const
{
    ListSource changed = *this;
    changed.m_isTyped = changed.m_isExample = false;
    changed.m_text.clear();
    return changed;
}

std::shared_ptr<const Input> ListSource::read(const Work& work) const
{
    return m_input->get(work, [&] {
        const std::shared_ptr<const Input> read = m_isTyped ? readTyped(work) : readInput({m_source}, m_options, work);
        return freedInBackground(read, read->expectedRows);
    });
}

std::shared_ptr<const Input> ListSource::readTyped(const Work& work) const
{
    try {
        return readInput({m_source}, m_options, work);
    } catch (const Failure& failure) {
        Input lines;
        Part part = {.name = m_source.name()};
        try {
            part = *readInput({m_source}, {.format = u"lines"_s}, work)->parts.front();
        } catch (const Failure&) {
            // It is not even text, which the warning says.
        }
        part.warnings.push_back(failure.diagnostic());
        lines.add(std::move(part));
        return std::make_shared<const Input>(std::move(lines));
    }
}

bool ListSource::holds(const Part& part) const
{
    const std::shared_ptr<const Input> read = input();
    return read && std::ranges::any_of(read->parts, [&part](const auto& own) { return own.get() == &part; });
}

std::shared_ptr<const BlockEdits> ListSource::editsOf(const Block& block) const
{
    const auto found = m_edits.find(block.bytes.data());
    return found != m_edits.end() ? found->second : nullptr;
}

} // namespace linkrinse
