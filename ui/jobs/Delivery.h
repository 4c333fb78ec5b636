#pragma once

#include "core/base/Files.h"
#include "ui/jobs/Session.h"

#include <deque>

namespace linkrinse::ui {

/// Copies and exports. Each waits for the finished result, runs off the GUI thread and confirms
/// with a count. Edits made meanwhile do not disturb it.
class Delivery : public QObject {
    Q_OBJECT

public:
    enum class Content { UniqueLinks, ShownLinks, LineAnswers, AllRows, ShownRows, AuditByName, AuditByValue };

    explicit Delivery(Session& session);

    void copy(Content content);
    void save(Content content, const QString& path);
    /// Copies the rows at these ranges of positions, first to last, as cells for a sheet.
    void copyRows(const RowList& rows, std::vector<std::pair<int, int>> ranges);

    void cancel();
    bool isWorking() const { return !m_queue.empty(); }
    const Progress& progress() const { return m_runner.progress(); }

Q_SIGNALS:
    void stateChanged();
    void delivered(const QString& confirmation, const std::vector<linkrinse::Diagnostic>& warnings);
    void failed(const QString& message);

private:
    struct Written {
        std::uint64_t count;
        /// "4 unique links"
        QString amount;
        std::vector<Diagnostic> warnings;
    };
    using Writer = std::function<Written(const Sink&, const Work&)>;

    static Written write(Content content, const RowList& shown, const Sink& sink, const Work& work);
    void copyFrom(Writer writer);
    void enqueue(JobRunner::Job job);
    void startNext();

    Session& m_session;
    std::deque<JobRunner::Job> m_queue;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
