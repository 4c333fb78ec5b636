#pragma once

#include "core/base/Files.h"
#include "ui/jobs/DocumentRequest.h"
#include "ui/jobs/Session.h"

#include <deque>

namespace linkrinse::ui {

/// Copies and exports, one after another. Each is of the list as it was when it was asked for, runs off
/// the GUI thread and confirms with a count.
class Delivery : public QObject {
    Q_OBJECT

public:
    Delivery(ListKeeper& keeper, QObject* owner);

    void copy(const Asking& asking);
    /// As a workbook if the file is named as one.
    void save(Asking asking, const QString& path);
    void copyLineAnswers(const std::shared_ptr<const Cleaning>& cleaning);
    /// Copies a list as lines, and any other table as cells for a sheet.
    void copyTable(const Table& table);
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
        /// "4 links"
        QString amount;
        /// Whether no link of the list is missing from it.
        bool isWhole = false;
        std::vector<Diagnostic> warnings;
    };
    using Writer = std::function<Written(const Sink&, const Work&)>;

    static Written copied(const Table& table, LinkStyle style, bool isWhole, const Sink& sink, const Work& work);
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
