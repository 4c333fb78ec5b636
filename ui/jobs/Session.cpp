#include "ui/jobs/Session.h"

#include "core/list/SwitchEffect.h"

namespace linkrinse::ui {

/// Does the stages that are missing, on its own copy of the request. It touches the session only
/// through what it posts.
class Session::StageJob {
public:
    explicit StageJob(Session& session)
        : m_session(&session), m_cleaning(session.m_cleaning), m_query(session.m_query), m_counted(session.m_counted),
          m_stages(session.m_stages)
    {
    }

    void operator()(const Work& work, const JobRunner::Post& post)
    {
        const auto publish = [&](const auto& announce) {
            post([session = m_session, stages = m_stages, announce] {
                session->m_stages = stages;
                announce(*session);
            });
        };
        if (!m_stages.result) {
            const std::shared_ptr<const Compiling::Compiled> compiled = m_cleaning->settings().get(work);
            m_stages.isRead = readSources(work, post);
            if (!m_stages.isRead) {
                return;
            }
            publish([compiled](Session& session) { session.noteCompiled(compiled); });
            m_stages.result = m_cleaning->result(work);
            publish([](Session&) {});
        }
        if (!m_stages.rows) {
            m_stages.rows = findRows(work);
            publish([rows = *m_stages.rows](Session& session) { session.show(rows); });
        }
        std::vector<const Switch*> uncounted;
        std::ranges::set_difference(m_counted, m_stages.counted, std::back_inserter(uncounted));
        if (!uncounted.empty()) {
            const std::vector<std::uint64_t> counts = countAffectedRows(*m_stages.result, uncounted, work);
            m_stages.counted.insert(uncounted.begin(), uncounted.end());
            publish([uncounted, counts](Session& session) {
                for (std::size_t index = 0; index < counts.size(); ++index) {
                    Q_EMIT session.switchCounted(uncounted[index], counts[index]);
                }
            });
        }
        if (!m_stages.survey) {
            m_stages.survey = survey(work);
            publish([](Session& session) { Q_EMIT session.surveyed(session.m_stages.survey); });
        }
        if (!m_stages.hasSuggested) {
            const std::vector<Suggestion> suggestions = suggest(*m_stages.result, work);
            m_stages.hasSuggested = true;
            publish([suggestions](Session& session) { Q_EMIT session.suggested(suggestions); });
        }
    }

private:
    /// Stops at the first that is refused, as taking that out starts another job.
    bool readSources(const Work& work, const JobRunner::Post& post) const
    {
        for (const ListSource& source : m_cleaning->list().sources()) {
            try {
                source.read(work);
            } catch (const Failure& failure) {
                post([session = m_session, source, why = failure.diagnostic()] {
                    session->m_keeper.withdraw(source.reading());
                    Q_EMIT session->sourceRefused(source, why);
                });
                return false;
            }
        }
        return true;
    }

    /// Most filters are wrong while they are being typed, which is no failure of the job.
    FoundRows findRows(const Work& work) const
    {
        try {
            return selectRows(m_stages.result, m_query, work);
        } catch (const Failure& failure) {
            return {{m_stages.result, std::make_shared<RowIndexes>()}, {failure.diagnostic()}};
        }
    }

    std::shared_ptr<const Survey> survey(const Work& work) const
    {
        AuditRequest request;
        request.countsValuesAndSites = true;
        const Result& result = *m_stages.result;
        const auto survey = std::make_shared<const Survey>(
            Survey{m_stages.result, auditParameters(*result.input, *result.policy, request, work)});
        return freedInBackground(survey, result.rows.size());
    }

    Session* m_session;
    std::shared_ptr<const Cleaning> m_cleaning;
    RowQuery m_query;
    std::set<const Switch*> m_counted;
    Stages m_stages;
};

Session::Session(ListKeeper& keeper, const Settings& settings, QObject* owner)
    : QObject(owner), m_keeper(keeper), m_settings(std::make_shared<const Compiling>(settings, m_ruleFiles))
{
    connect(&m_runner, &JobRunner::failed, this, &Session::giveUp);
    connect(&keeper, &ListKeeper::changed, this, [this] {
        m_listIsNew = true;
        startAfresh();
    });
    startAfresh();
}

void Session::setSettings(const Settings& settings)
{
    if (m_settings->settings() != settings) {
        m_settings = std::make_shared<const Compiling>(settings, m_ruleFiles);
        startAfresh();
    }
}

void Session::setRuleFile(const RuleFile& file)
{
    std::erase_if(m_ruleFiles, [&file](const RuleFile& older) { return older.path == file.path; });
    m_ruleFiles.push_back(file);
    m_settings = std::make_shared<const Compiling>(m_settings->settings(), m_ruleFiles);
    startAfresh();
}

QString Session::activity() const
{
    if (!m_stages.isRead) {
        return tr("Reading…");
    }
    return m_stages.result ? tr("Arranging rows…") : tr("Cleaning…");
}

void Session::setQuery(const RowQuery& query)
{
    if (std::exchange(m_query, query) != query) {
        m_stages.rows.reset();
        run();
        Q_EMIT queryChanged();
    }
}

void Session::setSearch(const QString& search)
{
    RowQuery query = m_query;
    query.search = search.trimmed();
    setQuery(query);
}

void Session::setCounted(const Switch* option, bool counted)
{
    if (!counted) {
        m_counted.erase(option);
    } else if (m_counted.insert(option).second && !m_stopped) {
        run();
    }
}

void Session::cancel()
{
    if (isWorking() && !m_keeper.withdrawUnshown(true)) {
        m_runner.cancel();
        m_stopped = true;
        Q_EMIT stateChanged();
    }
}

void Session::resume()
{
    if (m_stopped) {
        run();
    }
}

void Session::startAfresh()
{
    m_cleaning = std::make_shared<const Cleaning>(m_keeper.list(), m_settings, m_shown.rows.result);
    m_stages = {};
    run();
}

void Session::run()
{
    m_stopped = false;
    m_runner.start(StageJob(*this));
    Q_EMIT stateChanged();
}

void Session::noteCompiled(const std::shared_ptr<const Compiling::Compiled>& compiled)
{
    if (std::exchange(m_compiled, compiled) == compiled) {
        return;
    }
    m_ruleFiles = compiled->policy->ruleFiles();
    for (const QString& failure : compiled->failures) {
        Q_EMIT ruleFileFailed(failure);
    }
}

void Session::show(const FoundRows& rows)
{
    m_shown = rows;
    m_shownList = m_cleaning->list();
    if (std::exchange(m_listIsNew, false)) {
        m_keeper.markShown(m_shownList);
        Q_EMIT listShown();
    }
    Q_EMIT rowsChanged();
    Q_EMIT stateChanged();
}

/// What was too much for the list as a whole is laid to the sources that came last.
void Session::giveUp(const Diagnostic& why)
{
    if (isCurrent() || !m_keeper.withdrawUnshown(false)) {
        m_stopped = !isCurrent();
        Q_EMIT stateChanged();
    }
    Q_EMIT failed(why);
}

} // namespace linkrinse::ui
