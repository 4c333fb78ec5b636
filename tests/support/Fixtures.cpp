#include "tests/support/Fixtures.h"

#include "core/clean/Cleaner.h"
#include "core/text/Unicode.h"

#include <QProcess>
#include <QStringEncoder>

#include <archive.h>
#include <archive_entry.h>

namespace linkrinse::test {
namespace {

QByteArray packed(const QList<std::pair<QByteArray, QByteArray>>& files, bool asZip)
{
    QByteArray out;
    archive* writer = archive_write_new();
    if (asZip) {
        archive_write_set_format_zip(writer);
    } else {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive*, void* target, const void* bytes, std::size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &out, nullptr, append, nullptr);
    for (const auto& [name, bytes] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.constData(), static_cast<std::size_t>(bytes.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return out;
}

Run run(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QString sourcePath(const QString& relative)
{
    return LINKRINSE_SOURCE_DIR "/" + relative;
}

QString publicData(const QString& name)
{
    const QString path = LINKRINSE_DATA_DIR "/" + name;
    return QFile::exists(path) ? path : QString();
}

QString cliPath()
{
    return LINKRINSE_CLI;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray encoded(const QString& text, const char* encoding, bool withMark)
{
    return QStringEncoder(encoding, withMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)
        .encode(text);
}

QByteArray gzipped(const QByteArray& bytes)
{
    return packed({{"file", bytes}}, false);
}

QByteArray zipped(const QList<std::pair<QByteArray, QByteArray>>& files)
{
    return packed(files, true);
}

QByteArray manyLinks(int count)
{
    QByteArray links;
    for (int index = 0; index < count; ++index) {
        links += "https://example.com/" + QByteArray::number(index) + "/?utm_source=x\n";
    }
    return links;
}

QString Folder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write a fixture");
    }
    return file.fileName();
}

QStringList Folder::names() const
{
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

Run runCli(const QStringList& arguments, const QByteArray& input)
{
    return run(cliPath(), arguments, input);
}

Run runShell(const QString& script, const QStringList& arguments)
{
    return run("bash", QStringList{"-c", script, cliPath()} + arguments, {});
}

std::shared_ptr<const Result> cleanFile(const QString& name, const QByteArray& bytes, const ReadOptions& options,
                                        const Work& work)
{
    const Folder folder;
    return cleanSource(Source::file(folder.write(name, bytes)), {}, options, work);
}

QStringList linksOf(const Result& result)
{
    QStringList links;
    for (const Row& row : result.rows) {
        links.append(row.problem == Problem::None ? toQString(row.cleaned()) : "!");
    }
    return links;
}

QString cleanLink(const QString& link, const Settings& settings)
{
    const Policy policy(settings);
    return toQString(Cleaner(policy).clean({viewOf(link.toUtf8())}).cleaned);
}

QString refusalOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Failure& failure) {
        return failure.message();
    }
    return "(nothing was refused)";
}

QList<QStringList> parseCsv(const QByteArray& csv, QChar separator)
{
    const QString text = QString::fromUtf8(csv);
    QList<QStringList> records{{QString()}};
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u'"' && !(quoted && text.mid(at, 2) == "\"\"")) {
            quoted = !quoted;
        } else if (!quoted && text[at] == separator) {
            records.last().append(QString());
        } else if (!quoted && text.mid(at, 2) == "\r\n") {
            records.append({QString()});
            ++at;
        } else {
            records.last().last() += text[at];
            at += text[at] == u'"' ? 1 : 0;
        }
    }
    records.removeAll(QStringList{QString()});
    return records;
}

} // namespace linkrinse::test
