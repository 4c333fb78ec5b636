#pragma once

#include "core/input/ReadOptions.h"
#include "core/list/Audit.h"
#include "core/list/RowQuery.h"
#include "core/list/SiteCounts.h"
#include "core/load/Source.h"
#include "ui/jobs/JobRunner.h"

#include <map>

namespace linkrinse::ui {

struct ListRequest {
    std::vector<Source> sources;
    ReadOptions options;
    /// Whether the list before it comes back if this one is refused or cancelled.
    bool revertible = false;
};

/// What the Parameters and Sites tabs show.
struct Survey {
    std::shared_ptr<const Result> result;
    std::shared_ptr<const Audit> audit;
    LargeVector<SiteCount> sites;
};

/// Keeps the result in step with the list, the settings and the table's query. Work goes in stages
/// (read, clean, select rows, survey, count each option), and a change repeats only those it outdates.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* owner);

    void setList(ListRequest list);
    void setSettings(const Settings& settings);
    void setQuery(const RowQuery& query);
    /// The options whose counts are on screen.
    void setCountedSwitches(std::vector<const Switch*> options);
    /// Hands over a rule file that was just read, in place of any older reading of it.
    void setRuleFile(const RuleFile& file);

    void cancel();
    void resume();

    /// Calls back with the rows for the present list, settings and query, as soon as they exist.
    /// The call is dropped if that work fails or is cancelled.
    void whenCurrent(std::function<void(const RowList&)> use);

    /// The last finished rows, which stay usable while newer ones are worked out.
    const RowList& shown() const { return m_shown; }
    const RowQuery& query() const { return m_query; }
    bool isCurrent() const { return m_stages.rows.has_value(); }
    bool isWorking() const { return !isCurrent() && !m_stopped; }
    /// Whether a list is on its way that is not just the text being typed.
    bool isLoading() const { return m_listIsNew && m_list.revertible; }
    QString activity() const;
    bool isStopped() const { return m_stopped; }
    const Progress& progress() const { return m_runner.progress(); }

Q_SIGNALS:
    void stateChanged();
    void rowsChanged();
    void surveyed(const std::shared_ptr<const linkrinse::ui::Survey>& survey);
    void switchCounted(const linkrinse::Switch* option, std::uint64_t rows);
    /// The list that was last set has been read and cleaned.
    void listAccepted();
    /// A revertible list was given up. The cause is empty if the user cancelled it.
    void listReverted(const linkrinse::Diagnostic& why);
    void failed(const linkrinse::Diagnostic& why);
    void ruleFileFailed(const QString& message);

private:
    /// Each is empty until it is done for the present request.
    struct Stages {
        std::shared_ptr<const Input> input;
        std::shared_ptr<const Policy> policy;
        std::shared_ptr<const Result> result;
        std::optional<RowList> rows;
        std::shared_ptr<const Survey> survey;
        std::map<const Switch*, std::uint64_t> counts;
    };
    class StageJob;

    void outdateResult();
    void run();
    void show(const RowList& rows);
    void giveUp(const Diagnostic& why);

    ListRequest m_list;
    ListRequest m_acceptedList;
    bool m_listIsNew = false;
    Settings m_settings;
    RowQuery m_query;
    std::vector<const Switch*> m_countedSwitches;
    std::vector<RuleFile> m_ruleFiles;

    Stages m_stages;
    RowList m_shown;
    bool m_stopped = false;
    std::vector<std::function<void(const RowList&)>> m_waiting;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
