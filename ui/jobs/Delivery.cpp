#include "ui/jobs/Delivery.h"

#include "core/report/CsvReports.h"
#include "core/report/LinkLists.h"
#include "core/stream/StreamedAnswers.h"
#include "core/text/Encoding.h"
#include "core/text/Unicode.h"
#include "ui/widgets/Clipboard.h"

#include <QFileInfo>

namespace linkrinse::ui {

Delivery::Delivery(ListKeeper& keeper, QObject* owner) : QObject(owner), m_keeper(keeper)
{
    connect(&m_runner, &JobRunner::failed, this, [this](const Diagnostic& why) {
        startNext();
        Q_EMIT failed(tr("Nothing was copied or saved. %1").arg(why.text()));
    });
}

Delivery::Written Delivery::write(Content content, const Snapshot& snapshot, const Sink& sink, const Work& work)
{
    const std::shared_ptr<const Result> result = snapshot.cleaning->result(work);
    const bool isFiltered = content == Content::ShownLinks || content == Content::ShownRows;
    const RowList rows = selectRows(result, isFiltered ? snapshot.query : RowQuery(), work);
    const bool isWhole = rows.size() == result->rows.size();
    const auto lines = [isWhole](std::uint64_t count, const QString& one, const QString& many) {
        return Written{count, counted(count, one, many), isWhole};
    };
    const auto records = [](const CsvFacts& facts, bool hasAllLinks) {
        return Written{facts.rows - 1, counted(facts.rows - 1, tr("%1 row"), tr("%1 rows")), hasAllLinks,
                       spreadsheetWarnings(facts)};
    };
    switch (content) {
    case Content::UniqueLinks:
        return lines(writeLinks(rows, Repeats::LeaveOut, sink, work), tr("%1 link"), tr("%1 links"));
    case Content::ShownLinks:
        return lines(writeLinks(rows, Repeats::Include, sink, work), tr("%1 link"), tr("%1 links"));
    case Content::LineAnswers:
        return lines(writeLineAnswers(*result, sink, work), tr("%1 line"), tr("%1 lines"));
    case Content::AllRows:
    case Content::ShownRows:
        return records(writeRowsCsv(rows, {}, sink, work), isWhole);
    case Content::AuditByName:
    case Content::AuditByValue:
        break;
    }
    AuditRequest request;
    request.byValue = content == Content::AuditByValue;
    const std::shared_ptr<const Audit> audit = auditParameters(*result->input, *result->policy, request, work);
    return records(writeAuditCsv(*audit, request.byValue, {}, sink, work), false);
}

void Delivery::copy(Content content, const Snapshot& snapshot)
{
    copyFrom(std::bind_front(write, content, snapshot), snapshot.cleaning->list());
}

void Delivery::copySelection(const Selection& selection, const WorkingList& list, bool asCells)
{
    const auto writeSelection = [selection, asCells](const Sink& sink, const Work& work) {
        const RowList rows = selection.asList();
        const std::uint64_t count =
            asCells ? writeRowsForSheet(rows, sink, work).rows : writeLinks(rows, Repeats::Include, sink, work);
        return Written{count,
                       asCells ? counted(count, tr("%1 row"), tr("%1 rows"))
                               : counted(count, tr("%1 link"), tr("%1 links")),
                       rows.size() == rows.result->rows.size()};
    };
    copyFrom(writeSelection, list);
}

void Delivery::copyFrom(Writer writer, const WorkingList& list)
{
    enqueue([this, writer = std::move(writer), list](const Work& work, const JobRunner::Post& post) {
        QByteArray text;
        const Written written = writer([&text](std::string_view bytes) { text.append(toByteView(bytes)); }, work);
        // A single link is for a message or an address bar, where a line end would send it.
        if (written.count == 1 && text.size() > 1) {
            text.chop(text.endsWith("\r\n") ? 2 : 1);
        }
        post([this, text, written, list] {
            if (written.count != 0) {
                putOnClipboard({text, {}});
            }
            finish(written, list,
                   written.count != 0 ? tr("Copied %1").arg(written.amount) : tr("There is nothing to copy"));
        });
    });
}

void Delivery::save(Content content, const Snapshot& snapshot, const QString& path)
{
    enqueue([this, content, snapshot, path](const Work& work, const JobRunner::Post& post) {
        OutputFile file(path);
        const Written written = write(content, snapshot, file.sink(), work);
        work.checkStop();
        // An empty file in place of a full one helps nobody.
        if (written.count != 0) {
            file.commit();
        }
        post([this, written, list = snapshot.cleaning->list(), name = printable(QFileInfo(path).fileName())] {
            finish(written, list,
                   written.count != 0 ? tr("Saved %1 to %2").arg(written.amount, name)
                                      : tr("There is nothing to save"));
        });
    });
}

void Delivery::copyDocument(const DocumentRequest& request)
{
    enqueue([this, request](const Work& work, const JobRunner::Post& post) {
        const Rewritten rewritten = request.rewrite(false, work);
        post([this, text = request.copiedText(rewritten, work), written = writtenOf(request, rewritten),
              list = request.cleaning->list(), name = printable(rewritten.part().name)] {
            putOnClipboard(text);
            finish(written, list,
                   tr("Copied %1: %2").arg(list.sources().size() > 1 ? name : tr("the text"), written.amount));
        });
    });
}

void Delivery::saveDocument(const DocumentRequest& request, const QString& path)
{
    enqueue([this, request, path](const Work& work, const JobRunner::Post& post) {
        const Rewritten rewritten = request.rewrite(false, work);
        OutputFile file(path);
        // Pasted HTML is UTF-8 whatever it declares, and only a mark can say so.
        if (rewritten.document.source.isText() && rewritten.part().format == "html"_L1 &&
            kNonAscii.anyIn(rewritten.text.view) && rewritten.text.view == rewritten.bytes.view) {
            file.write(kByteOrderMark);
        }
        rewritten.write(file.sink(), work);
        work.checkStop();
        file.commit();
        post([this, written = writtenOf(request, rewritten), list = request.cleaning->list(),
              name = printable(QFileInfo(path).fileName())] {
            finish(written, list, tr("Saved %1: %2").arg(name, written.amount));
        });
    });
}

Delivery::Written Delivery::writtenOf(const DocumentRequest& request, const Rewritten& rewritten)
{
    return {.amount = rewritten.summary(),
            .isWhole = request.cleaning->list().sources().size() == 1 && rewritten.counts.left.count == 0,
            .warnings = rewritten.warnings};
}

void Delivery::finish(const Written& written, const WorkingList& list, const QString& confirmation)
{
    if (written.isWhole) {
        m_keeper.markHandedOver(list);
    }
    startNext();
    Q_EMIT delivered(confirmation, written.warnings);
}

void Delivery::cancel()
{
    m_runner.cancel();
    m_queue.clear();
    Q_EMIT cancelled();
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
