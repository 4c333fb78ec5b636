#pragma once

#include "core/working/ListSource.h"

namespace linkrinse {

/// The list that the user is building: its sources, in order. Immutable, and cheap to copy.
///
/// A change holds at once, before its sources have been read. So a source that is new remembers what
/// it replaced, for the case that it is refused.
class WorkingList {
public:
    const std::vector<ListSource>& sources() const { return m_sources; }
    /// These are null if there is none.
    const ListSource* find(ListSource::Id id) const;
    const ListSource* holderOf(const Part& part) const;
    /// The text that new typing goes into.
    const ListSource* typed() const;

    bool isExample() const { return m_sources.size() == 1 && m_sources.front().isExample(); }

    /// The example is not the user's list, so these take its place.
    WorkingList adding(const std::vector<ListSource>& sources) const;
    WorkingList replacedBy(const std::vector<ListSource>& sources) const;
    WorkingList without(ListSource::Id id) const;
    WorkingList withTypedText(const QByteArray& text) const;
    /// In place of the source with the same id.
    WorkingList with(const ListSource& source) const;
    /// The list as if this reading had never been asked for.
    WorkingList withdrawing(ListSource::Id reading) const;

    /// All the sources as one, with their edits. Throws a Failure if one is refused, or all are too many.
    std::shared_ptr<const Input> read(const Work& work) const;

private:
    std::shared_ptr<const WorkingList> asFallback(std::vector<ListSource> sources) const;

    std::vector<ListSource> m_sources;
    /// By reading. Sources that were opened together share one.
    std::map<ListSource::Id, std::shared_ptr<const WorkingList>> m_replaced;
};

} // namespace linkrinse
