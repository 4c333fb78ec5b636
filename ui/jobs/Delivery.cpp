#include "ui/jobs/Delivery.h"

#include "core/report/CsvReports.h"
#include "core/report/LinkLists.h"
#include "core/stream/StreamedAnswers.h"
#include "core/text/Unicode.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace linkrinse::ui {

Delivery::Delivery(Session& session) : QObject(&session), m_session(session)
{
    connect(&m_runner, &JobRunner::failed, this, [this](const Diagnostic& why) {
        startNext();
        Q_EMIT failed(why.text());
    });
}

Delivery::Written Delivery::write(Content content, const RowList& shown, const Sink& sink, const Work& work)
{
    const auto written = [](std::uint64_t count, const QString& one, const QString& many,
                            const std::vector<Diagnostic>& warnings = {}) {
        return Written{count, counted(count, one, many), warnings};
    };
    const RowList all{shown.result, nullptr};
    const Result& result = *shown.result;
    switch (content) {
    case Content::UniqueLinks:
        return written(writeLinks(all, Repeats::LeaveOut, sink, work), tr("%1 unique link"), tr("%1 unique links"));
    case Content::ShownLinks:
        return written(writeLinks(shown, Repeats::Include, sink, work), tr("%1 link"), tr("%1 links"));
    case Content::LineAnswers:
        return written(writeLineAnswers(result, sink, work), tr("%1 line"), tr("%1 lines"));
    case Content::AllRows:
    case Content::ShownRows: {
        const CsvFacts facts = writeRowsCsv(content == Content::AllRows ? all : shown, {}, sink, work);
        return written(facts.rows - 1, tr("%1 row"), tr("%1 rows"), spreadsheetWarnings(facts));
    }
    case Content::AuditByName:
    case Content::AuditByValue:
        break;
    }
    AuditRequest request;
    request.byValue = content == Content::AuditByValue;
    const CsvFacts facts =
        writeAuditCsv(*auditParameters(*result.input, *result.policy, request, work), request.byValue, {}, sink, work);
    return written(facts.rows - 1, tr("%1 row"), tr("%1 rows"), spreadsheetWarnings(facts));
}

void Delivery::copy(Content content)
{
    m_session.whenCurrent([this, content](const RowList& shown) {
        copyFrom([content, shown](const Sink& sink, const Work& work) { return write(content, shown, sink, work); });
    });
}

void Delivery::copyRows(const RowList& rows, std::vector<std::pair<int, int>> ranges)
{
    std::ranges::sort(ranges);
    copyFrom([rows, ranges](const Sink& sink, const Work& work) {
        auto indexes = std::make_shared<RowIndexes>();
        int next = 0;
        for (const auto& [first, last] : ranges) {
            for (next = std::max(next, first); next <= last; ++next) {
                indexes->push_back(rows[static_cast<std::size_t>(next)]);
            }
        }
        const std::uint64_t count = writeRowsForSheet({rows.result, indexes}, sink, work).rows;
        return Written{count, counted(count, tr("%1 row"), tr("%1 rows")), {}};
    });
}

void Delivery::copyFrom(Writer writer)
{
    enqueue([this, writer = std::move(writer)](const Work& work, const JobRunner::Post& post) {
        QByteArray text;
        const Written written = writer([&text](std::string_view bytes) { text.append(toByteView(bytes)); }, work);
        // A single link is for a message or an address bar, where a line end would send it.
        if (written.count == 1 && text.size() > 1) {
            text.chop(text.endsWith("\r\n") ? 2 : 1);
        }
        post([this, text, written] {
            if (written.count != 0) {
                // As UTF-8 it goes to the clipboard without being converted on this thread.
                auto* data = new QMimeData;
                data->setData(u"text/plain"_s, text);
                QGuiApplication::clipboard()->setMimeData(data);
            }
            startNext();
            Q_EMIT delivered(written.count != 0 ? tr("Copied %1").arg(written.amount) : tr("There is nothing to copy"),
                             written.warnings);
        });
    });
}

void Delivery::save(Content content, const QString& path)
{
    m_session.whenCurrent([this, content, path](const RowList& shown) {
        enqueue([this, content, path, shown](const Work& work, const JobRunner::Post& post) {
            OutputFile file(path);
            const Written written = write(content, shown, file.sink(), work);
            work.checkStop();
            file.commit();
            post([this, written, path] {
                startNext();
                Q_EMIT delivered(tr("Saved %1 to %2").arg(written.amount, printable(QFileInfo(path).fileName())),
                                 written.warnings);
            });
        });
    });
}

void Delivery::cancel()
{
    m_runner.cancel();
    m_queue.clear();
    Q_EMIT stateChanged();
}

void Delivery::enqueue(JobRunner::Job job)
{
    m_queue.push_back(std::move(job));
    if (m_queue.size() == 1) {
        m_runner.start(m_queue.front());
        Q_EMIT stateChanged();
    }
}

void Delivery::startNext()
{
    m_queue.pop_front();
    if (!m_queue.empty()) {
        m_runner.start(m_queue.front());
    }
    Q_EMIT stateChanged();
}

} // namespace linkrinse::ui
