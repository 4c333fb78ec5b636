#include "tests/support/Fixtures.h"

#include "core/clean/Cleaner.h"
#include "core/text/Unicode.h"

#include <QDirIterator>
#include <QProcess>
#include <QStringEncoder>

#ifdef __SANITIZE_THREAD__
#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

/// QProcess starts its child in the parent's memory. ThreadSanitizer then takes the parent for the child: it
/// misses that thread's locks and ignores all later threads. So the child gets memory of its own.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    return reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"))(start, stack, flags & ~CLONE_VM, argument,
                                                                         descriptor, nullptr, nullptr);
}
#endif

namespace linkrinse::test {
namespace {

Run run(const QString& program, const QStringList& arguments, const QByteArray& input, const QString& folder = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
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

Run runCli(const QStringList& arguments, const QByteArray& input, const QString& folder)
{
    return run(cliPath(), arguments, input, folder);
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

QString warningsOf(const Result& result)
{
    QStringList codes;
    for (const Diagnostic& warning : result.input->warnings()) {
        codes.append(toQString(warning.code));
    }
    return codes.join(u' ');
}

QStringList samplePaths()
{
    QStringList paths;
    for (QDirIterator files(sourcePath("tests/data/samples"), {"*.expected"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        paths.append(files.next().chopped(9));
    }
    paths.sort();
    return paths;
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
