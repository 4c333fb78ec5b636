#pragma once

#include "tests/support/Laws.h"
#include "tests/support/Packing.h"

#include <QTemporaryDir>
#include <QTest>

namespace linkrinse::test {

/// A path below the top of the repository.
QString sourcePath(const QString& relative);
/// A file of the public data sets, or empty where they are absent.
QString publicData(const QString& name);
QString cliPath();

QByteArray readFile(const QString& path);
QByteArray encoded(const QString& text, const char* encoding, bool withMark = false);
/// Distinct links with a tracker each, one a line.
QByteArray manyLinks(int count);

class Folder : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QStringList names() const;
};

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray err;
};

Run runCli(const QStringList& arguments, const QByteArray& input = {}, const QString& folder = {});
/// Runs a shell script in which "$0" is the command line program.
Run runShell(const QString& script, const QStringList& arguments = {});

/// Reads bytes as a file of this name would be read.
std::shared_ptr<const Result> cleanFile(const QString& name, const QByteArray& bytes, const ReadOptions& options = {},
                                        const Work& work = {});
/// Each row's cleaned link, or "!" for an unusable one.
QStringList linksOf(const Result& result);
QString cleanLink(const QString& link, const Settings& settings = {});

/// The codes of the input's warnings, with spaces between them.
QString warningsOf(const Result& result);
/// The paths of the samples that have a right output beside them.
QStringList samplePaths();

/// The message of the Failure that `action` throws, or a text that says there was none.
QString refusalOf(const std::function<void()>& action);

/// A reader of RFC 4180 that shares nothing with the product's.
QList<QStringList> parseCsv(const QByteArray& csv, QChar separator = u',');

} // namespace linkrinse::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& haystack = (text);                                                                              \
        QVERIFY2(haystack.contains(part), qPrintable(haystack.left(2000)));                                            \
    } while (false)
