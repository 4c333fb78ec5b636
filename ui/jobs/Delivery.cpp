#include "ui/jobs/Delivery.h"

#include "core/export/Export.h"
#include "core/report/Reports.h"
#include "core/stream/Replacing.h"
#include "core/stream/StreamedAnswers.h"
#include "core/text/Encoding.h"
#include "core/text/Unicode.h"
#include "ui/widgets/Clipboard.h"

#include <QFileInfo>

namespace linkrinse::ui {
namespace {

QString amountOf(const Table& table, LinkStyle style)
{
    if (!table.isList) {
        return counted(table.size, Delivery::tr("%1 row"), Delivery::tr("%1 rows"));
    }
    if (style == LinkStyle::Host) {
        return counted(table.size, Delivery::tr("%1 host"), Delivery::tr("%1 hosts"));
    }
    return style == LinkStyle::Domain ? counted(table.size, Delivery::tr("%1 domain"), Delivery::tr("%1 domains"))
                                      : counted(table.size, Delivery::tr("%1 link"), Delivery::tr("%1 links"));
}

void guardSources(const Asking& asking, const OutputFile& file, const Work& work)
{
    const bool isList = asking.question.topic == Question::Topic::UniqueLinks && !asking.question.wantsNumbers;
    for (const ListSource& source : asking.cleaning->list().sources()) {
        if (file.wouldReplace(source.source().path)) {
            checkReplacing(source.source(), source.options(), *asking.cleaning->result(work)->policy,
                           isList ? Replacement::UniqueLinks : Replacement::Report, work);
        }
    }
}

} // namespace

Delivery::Delivery(ListKeeper& keeper, QObject* owner) : QObject(owner), m_keeper(keeper)
{
    connect(&m_runner, &JobRunner::failed, this, [this](const Diagnostic& why) {
        startNext();
        Q_EMIT failed(tr("Nothing was copied or saved. %1").arg(why.text()));
    });
}

Delivery::Written Delivery::copied(const Table& table, LinkStyle style, bool isWhole, const Sink& sink,
                                   const Work& work)
{
    writeText(table, {.separator = '\t', .hasHeader = false}, sink, work);
    return {table.size, amountOf(table, style), isWhole};
}

void Delivery::copy(const Asking& asking)
{
    const auto write = [asking](const Sink& sink, const Work& work) {
        const Answer given = answer(asking.question, asking.cleaning->result(work), work);
        return copied(given.table, asking.question.style, given.hasAllLinks, sink, work);
    };
    copyFrom(write, asking.cleaning->list());
}

void Delivery::copyLineAnswers(const std::shared_ptr<const Cleaning>& cleaning)
{
    const auto write = [cleaning](const Sink& sink, const Work& work) {
        const std::uint64_t lines = writeLineAnswers(*cleaning->result(work), sink, work);
        return Written{lines, counted(lines, tr("%1 line"), tr("%1 lines")), true};
    };
    copyFrom(write, cleaning->list());
}

void Delivery::copyTable(const Table& table)
{
    copyFrom(std::bind_front(copied, table, LinkStyle::Link, false), {});
}

void Delivery::copySelection(const Selection& selection, const WorkingList& list, bool asCells)
{
    const auto write = [selection, asCells](const Sink& sink, const Work& work) {
        const RowList rows = selection.asList();
        const Table table = asCells ? wordedRowsTable(rows) : linkList(rows, LinkStyle::Link, work);
        return copied(table, LinkStyle::Link, rows.size() == rows.result->rows.size(), sink, work);
    };
    copyFrom(write, list);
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

void Delivery::save(Asking asking, const QString& path)
{
    asking.question.wantsNumbers = namesWorkbook(path);
    enqueue([this, asking, path](const Work& work, const JobRunner::Post& post) {
        OutputFile file(path);
        guardSources(asking, file, work);
        const Answer given = answer(asking.question, asking.cleaning->result(work), work);
        const Written written{given.table.size, amountOf(given.table, asking.question.style), given.hasAllLinks,
                              writeTable(given.table, {}, file, work)};
        work.checkStop();
        // An empty file in place of a full one helps nobody.
        if (written.count != 0) {
            file.commit();
        }
        post([this, written, list = asking.cleaning->list(), name = printable(QFileInfo(path).fileName())] {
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
    if (written.isWhole && written.count != 0) {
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
