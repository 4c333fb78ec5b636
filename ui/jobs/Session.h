#pragma once

#include "core/list/Audit.h"
#include "core/list/RowQuery.h"
#include "core/list/SiteCounts.h"
#include "ui/jobs/Cleaning.h"
#include "ui/jobs/JobRunner.h"
#include "ui/state/ListKeeper.h"

namespace linkrinse::ui {

/// What the Parameters and Sites tabs show.
struct Survey {
    std::shared_ptr<const Result> result;
    std::shared_ptr<const Audit> audit;
    LargeVector<SiteCount> sites;
};

/// The list, the settings and the table's query at one moment.
struct Snapshot {
    std::shared_ptr<const Cleaning> cleaning;
    RowQuery query;
};

/// Keeps the table in step with the list, the settings and its query. Work goes in stages (read,
/// clean, select rows, survey, count each option), and a change repeats only those it outdates.
class Session : public QObject {
    Q_OBJECT

public:
    Session(ListKeeper& keeper, const Settings& settings, QObject* owner);

    void setSettings(const Settings& settings);
    void setQuery(const RowQuery& query);
    /// Adds to or takes from the options whose counts are on screen.
    void setCounted(const Switch* option, bool counted);
    /// Hands over a rule file that was just read, in place of any older reading of it.
    void setRuleFile(const RuleFile& file);

    void cancel();
    void resume();

    Snapshot snapshot() const { return {m_cleaning, m_query}; }
    /// The last finished rows, which stay usable while newer ones are worked out, and their list.
    const RowList& shown() const { return m_shown; }
    const WorkingList& shownList() const { return m_shownList; }
    const RowQuery& query() const { return m_query; }
    bool isCurrent() const { return m_stages.rows.has_value(); }
    bool isWorking() const { return !isCurrent() && !m_stopped; }
    bool isStopped() const { return m_stopped; }
    QString activity() const;
    const Progress& progress() const { return m_runner.progress(); }

Q_SIGNALS:
    void stateChanged();
    void rowsChanged();
    /// The rows are of another list than before. It comes just ahead of rowsChanged().
    void listShown();
    void surveyed(const std::shared_ptr<const linkrinse::ui::Survey>& survey);
    void switchCounted(const linkrinse::Switch* option, std::uint64_t rows);
    /// The source has been taken back out of the list.
    void sourceRefused(const linkrinse::ListSource& source, const linkrinse::Diagnostic& why);
    void failed(const linkrinse::Diagnostic& why);
    void ruleFileFailed(const QString& message);

private:
    /// Each is empty until it is done for the present request.
    struct Stages {
        bool isRead = false;
        std::shared_ptr<const Result> result;
        std::optional<RowList> rows;
        std::shared_ptr<const Survey> survey;
        std::map<const Switch*, std::uint64_t> counts;
    };
    class StageJob;

    void startAfresh();
    void run();
    void noteCompiled(const std::shared_ptr<const Compiling::Compiled>& compiled);
    void show(const RowList& rows);
    void giveUp(const Diagnostic& why);

    ListKeeper& m_keeper;
    std::vector<RuleFile> m_ruleFiles;
    std::shared_ptr<const Compiling> m_settings;
    std::shared_ptr<const Compiling::Compiled> m_compiled;
    std::shared_ptr<const Cleaning> m_cleaning;
    RowQuery m_query;
    std::set<const Switch*> m_counted;

    Stages m_stages;
    RowList m_shown;
    WorkingList m_shownList;
    bool m_listIsNew = true;
    bool m_stopped = false;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
