#include "ui/jobs/Session.h"

#include "core/list/CleanList.h"
#include "core/list/SwitchEffect.h"
#include "core/read/InputReader.h"

namespace linkrinse::ui {

/// Does the stages that are missing, on its own copy of the request. It touches the session only
/// through what it posts.
class Session::StageJob {
public:
    explicit StageJob(Session& session)
        : m_session(&session), m_list(session.m_list), m_settings(session.m_settings), m_query(session.m_query),
          m_countedSwitches(session.m_countedSwitches), m_ruleFiles(session.m_ruleFiles), m_stages(session.m_stages)
    {
    }

    void operator()(const Work& work, const JobRunner::Post& post)
    {
        const auto publish = [&](auto announce) {
            post([session = m_session, stages = m_stages, announce] {
                session->m_stages = stages;
                announce(*session);
            });
        };
        if (!m_stages.policy) {
            m_stages.policy = compile(post);
            publish([](Session& session) { session.m_ruleFiles = session.m_stages.policy->ruleFiles(); });
        }
        if (!m_stages.input) {
            const std::shared_ptr<const Input> input = readInput(m_list.sources, m_list.options, work);
            m_stages.input = freedInBackground(input, input->expectedRows);
            publish([](Session&) {});
        }
        if (!m_stages.result) {
            const std::shared_ptr<const Result> result = cleanList(m_stages.input, m_stages.policy, work);
            m_stages.result = freedInBackground(result, result->rows.size());
            publish([](Session&) {});
        }
        if (!m_stages.rows) {
            m_stages.rows = selectRows(m_stages.result, m_query, work);
            publish([rows = *m_stages.rows](Session& session) { session.show(rows); });
        }
        if (!m_stages.survey) {
            m_stages.survey = survey(work);
            publish([](Session& session) { Q_EMIT session.surveyed(session.m_stages.survey); });
        }
        for (const Switch* option : m_countedSwitches) {
            if (!m_stages.counts.contains(option)) {
                const std::uint64_t rows = m_stages.counts[option] = countAffectedRows(*m_stages.result, *option, work);
                publish([option, rows](Session& session) { Q_EMIT session.switchCounted(option, rows); });
            }
        }
    }

private:
    std::shared_ptr<const Policy> compile(const JobRunner::Post& post) const
    {
        std::vector<RuleFile> files;
        for (const QString& path : m_settings.ruleFiles) {
            const auto loaded = std::ranges::find(m_ruleFiles, path, &RuleFile::path);
            try {
                files.push_back(loaded != m_ruleFiles.end() ? *loaded : loadRuleFile(path));
            } catch (const Failure& failure) {
                post([session = m_session, message = failure.message()] { Q_EMIT session->ruleFileFailed(message); });
            }
        }
        return std::make_shared<const Policy>(m_settings, std::move(files));
    }

    std::shared_ptr<const Survey> survey(const Work& work) const
    {
        AuditRequest request;
        request.countsValuesAndSites = true;
        const Result& result = *m_stages.result;
        const auto survey = std::make_shared<const Survey>(
            Survey{m_stages.result, auditParameters(*result.input, *result.policy, request, work),
                   countSites({m_stages.result, nullptr}, work)});
        return freedInBackground(survey, result.rows.size());
    }

    Session* m_session;
    ListRequest m_list;
    Settings m_settings;
    RowQuery m_query;
    std::vector<const Switch*> m_countedSwitches;
    std::vector<RuleFile> m_ruleFiles;
    Stages m_stages;
};

Session::Session(QObject* owner) : QObject(owner)
{
    connect(&m_runner, &JobRunner::failed, this, &Session::giveUp);
}

void Session::setList(ListRequest list)
{
    m_list = std::move(list);
    m_listIsNew = true;
    m_stages.input = nullptr;
    outdateResult();
}

void Session::setSettings(const Settings& settings)
{
    if (std::exchange(m_settings, settings) != settings) {
        m_stages.policy = nullptr;
        outdateResult();
    }
}

void Session::setRuleFile(const RuleFile& file)
{
    std::erase_if(m_ruleFiles, [&file](const RuleFile& older) { return older.path == file.path; });
    m_ruleFiles.push_back(file);
    m_stages.policy = nullptr;
    outdateResult();
}

QString Session::activity() const
{
    if (!m_stages.input) {
        return tr("Reading…");
    }
    return m_stages.result ? tr("Arranging rows…") : tr("Cleaning…");
}

void Session::setQuery(const RowQuery& query)
{
    if (std::exchange(m_query, query) != query) {
        m_stages.rows.reset();
        run();
    }
}

void Session::setCountedSwitches(std::vector<const Switch*> options)
{
    m_countedSwitches = std::move(options);
    if (!m_stopped) {
        run();
    }
}

void Session::cancel()
{
    if (isWorking()) {
        m_runner.cancel();
        giveUp({});
    }
}

void Session::resume()
{
    if (m_stopped) {
        run();
    }
}

void Session::whenCurrent(std::function<void(const RowList&)> use)
{
    if (isCurrent()) {
        use(m_shown);
        return;
    }
    m_waiting.push_back(std::move(use));
    resume();
}

void Session::outdateResult()
{
    m_stages = {m_stages.input, m_stages.policy};
    run();
}

void Session::run()
{
    m_stopped = false;
    m_runner.start(StageJob(*this));
    Q_EMIT stateChanged();
}

void Session::show(const RowList& rows)
{
    m_shown = rows;
    m_acceptedList = m_list;
    const bool listIsNew = std::exchange(m_listIsNew, false);
    Q_EMIT rowsChanged();
    if (listIsNew) {
        Q_EMIT listAccepted();
    }
    Q_EMIT stateChanged();
    // Those who heard of it may have asked for something newer already.
    for (auto& use : std::exchange(m_waiting, {})) {
        whenCurrent(std::move(use));
    }
}

void Session::giveUp(const Diagnostic& why)
{
    m_waiting.clear();
    if (isLoading()) {
        m_list = m_acceptedList;
        m_listIsNew = false;
        m_stages.input = m_shown.result ? m_shown.result->input : nullptr;
        const bool stillHolds = m_shown.result && m_shown.result->policy == m_stages.policy;
        m_stages = {m_stages.input, m_stages.policy, stillHolds ? m_shown.result : nullptr};
        run();
        Q_EMIT listReverted(why);
    } else if (m_listIsNew && !why.cause.isEmpty()) {
        // Typing cannot be taken back, and the old rows must not pass for those of the new text.
        m_list.sources.clear();
        m_list.options = {};
        m_stages.input = nullptr;
        outdateResult();
        Q_EMIT failed(why);
    } else {
        m_stopped = !isCurrent();
        Q_EMIT stateChanged();
        if (!why.cause.isEmpty()) {
            Q_EMIT failed(why);
        }
    }
}

} // namespace linkrinse::ui
