#pragma once

#include "core/base/Files.h"
#include "ui/jobs/DocumentRequest.h"
#include "ui/jobs/Session.h"

#include <deque>

namespace linkrinse::ui {

/// Copies and exports, one after another. Each is of the snapshot that it was asked for with, runs off
/// the GUI thread and confirms with a count.
class Delivery : public QObject {
    Q_OBJECT

public:
    enum class Content { UniqueLinks, ShownLinks, LineAnswers, AllRows, ShownRows, AuditByName, AuditByValue };

    Delivery(ListKeeper& keeper, QObject* owner);

    void copy(Content content, const Snapshot& snapshot);
    void save(Content content, const Snapshot& snapshot, const QString& path);
    /// Copies the cleaned links of selected rows of this list, or else the rows as cells for a sheet.
    void copySelection(const Selection& selection, const WorkingList& list, bool asCells);
    void copyDocument(const DocumentRequest& request);
    void saveDocument(const DocumentRequest& request, const QString& path);

    void cancel();
    bool isWorking() const { return !m_queue.empty(); }
    const Progress& progress() const { return m_runner.progress(); }

Q_SIGNALS:
    void stateChanged();
    void delivered(const QString& confirmation, const std::vector<linkrinse::Diagnostic>& warnings);
    void failed(const QString& message);
    void cancelled();

private:
    struct Written {
        std::uint64_t count = 0;
        /// "4 unique links"
        QString amount;
        /// Whether no link of the list is missing from it.
        bool isWhole = false;
        std::vector<Diagnostic> warnings;
    };
    using Writer = std::function<Written(const Sink&, const Work&)>;

    static Written write(Content content, const Snapshot& snapshot, const Sink& sink, const Work& work);
    static Written writtenOf(const DocumentRequest& request, const Rewritten& rewritten);
    void copyFrom(Writer writer, const WorkingList& list);
    void finish(const Written& written, const WorkingList& list, const QString& confirmation);
    void enqueue(JobRunner::Job job);
    void startNext();

    ListKeeper& m_keeper;
    std::deque<JobRunner::Job> m_queue;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
