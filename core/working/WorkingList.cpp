#include "core/working/WorkingList.h"

namespace linkrinse {

const ListSource* WorkingList::find(ListSource::Id id) const
{
    const auto found = std::ranges::find(m_sources, id, &ListSource::id);
    return found != m_sources.end() ? &*found : nullptr;
}

const ListSource* WorkingList::holderOf(const Part& part) const
{
    const auto found =
        std::ranges::find_if(m_sources, [&part](const ListSource& source) { return source.holds(part); });
    return found != m_sources.end() ? &*found : nullptr;
}

const ListSource* WorkingList::typed() const
{
    const auto found = std::ranges::find_last_if(m_sources, &ListSource::isTyped);
    return found.empty() ? nullptr : &found.front();
}

WorkingList WorkingList::adding(const std::vector<ListSource>& sources) const
{
    if (isExample()) {
        return replacedBy(sources);
    }
    WorkingList changed = *this;
    changed.m_sources.append_range(sources);
    return changed;
}

WorkingList WorkingList::replacedBy(const std::vector<ListSource>& sources) const
{
    WorkingList changed;
    changed.m_sources = sources;
    const std::shared_ptr<const WorkingList> fallback = asFallback(m_sources);
    for (const ListSource& source : sources) {
        changed.m_replaced[source.reading()] = fallback;
    }
    return changed;
}

/// What has been read will not be refused, and must not keep every earlier list alive.
std::shared_ptr<const WorkingList> WorkingList::asFallback(std::vector<ListSource> sources) const
{
    auto fallback = std::make_shared<WorkingList>();
    for (const ListSource& source : sources) {
        if (const auto found = m_replaced.find(source.reading()); found != m_replaced.end() && !source.input()) {
            fallback->m_replaced.insert(*found);
        }
    }
    fallback->m_sources = std::move(sources);
    return fallback;
}

WorkingList WorkingList::without(ListSource::Id id) const
{
    WorkingList changed = *this;
    if (const ListSource* source = find(id)) {
        changed.m_replaced.erase(source->reading());
        changed.m_sources.erase(changed.m_sources.begin() + (source - m_sources.data()));
    }
    return changed;
}

WorkingList WorkingList::withTypedText(const QByteArray& text) const
{
    const ListSource* before = typed();
    if (before == nullptr) {
        return text.isEmpty() ? *this : adding({ListSource::typed(text)});
    }
    return text.isEmpty() ? without(before->id()) : with(before->withText(text));
}

WorkingList WorkingList::with(const ListSource& source) const
{
    WorkingList changed = *this;
    ListSource& before = *std::ranges::find(changed.m_sources, source.id(), &ListSource::id);
    if (before.reading() != source.reading()) {
        changed.m_replaced.erase(before.reading());
        if (!source.isTyped()) {
            changed.m_replaced[source.reading()] = asFallback({before});
        }
    }
    before = source;
    return changed;
}

WorkingList WorkingList::withdrawing(ListSource::Id reading) const
{
    const auto found = std::ranges::find(m_sources, reading, &ListSource::reading);
    if (found == m_sources.end()) {
        return *this;
    }
    WorkingList changed = without(found->id());
    const auto replaced = m_replaced.find(reading);
    const auto sharesIt = [&replaced](const auto& other) { return other.second == replaced->second; };
    if (replaced != m_replaced.end() && std::ranges::none_of(changed.m_replaced, sharesIt)) {
        const WorkingList& fallback = *replaced->second;
        // The example would have made way for what came since.
        if (!fallback.isExample() || changed.m_sources.empty()) {
            changed.m_sources.insert(changed.m_sources.begin() + (found - m_sources.begin()),
                                     fallback.m_sources.begin(), fallback.m_sources.end());
            changed.m_replaced.insert(fallback.m_replaced.begin(), fallback.m_replaced.end());
        }
    }
    return changed;
}

std::shared_ptr<const Input> WorkingList::read(const Work& work) const
{
    // The parts are those of each source's own reading, which this keeps alive as a whole.
    struct Joined : Input {
        std::vector<std::shared_ptr<const Input>> readings;
    };
    const auto joined = std::make_shared<Joined>();
    std::uint64_t bytes = 0;
    for (const ListSource& source : m_sources) {
        const Input& input = *joined->readings.emplace_back(source.read(work));
        for (const auto& part : input.parts) {
            work.limits.checkBytes(bytes += part->bytes.view.size());
            joined->parts.push_back(part);
        }
        for (const Block& block : input.blocks) {
            joined->blocks.emplace_back(block).edits = source.editsOf(block);
        }
        joined->expectedRows += input.expectedRows;
    }
    return joined;
}

} // namespace linkrinse
