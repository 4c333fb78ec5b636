#include "tests/support/Fixtures.h"

#include <QDateTime>
#include <QDir>

using namespace linkrinse;
using namespace linkrinse::test;

namespace {

const char* const kDirty = "Notes\nSee [it](https://ann:hunter2@a.com/?gclid=1).\n";
const char* const kClean = "Notes\nSee [it](https://a.com/).\n";

} // namespace

class RewritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheSamplesBack_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("tests/data/samples/rewriting")).entryInfoList({"*.rewritten"})) {
            QTest::newRow(qPrintable(file.completeBaseName())) << file.dir().filePath(file.completeBaseName());
        }
    }

    void givesTheSamplesBack()
    {
        QFETCH(QString, path);
        const QStringList flags =
            QFile::exists(path + ".args") ? QStringList(readFile(path + ".args").trimmed()) : QStringList();
        const Run run = runCli(QStringList{"--rewrite", "-i", path} + flags);
        QCOMPARE(run.out, readFile(path + ".rewritten"));
        QCOMPARE(run.status, 0);
    }

    void takesAFileAPipeOrALink()
    {
        const Folder folder;
        const QString path = folder.write("a.md", kDirty);
        QCOMPARE(runCli({"--rewrite"}, kDirty).out, kClean);
        QCOMPARE(runCli({"--rewrite", "see https://a.com/?gclid=1"}).out, "see https://a.com/\n");
        QCOMPARE(runCli({"--rewrite", "-i", path, "-o", path}).status, 0);
        QCOMPARE(readFile(path), kClean);
    }

    void checksWithoutWriting()
    {
        const Folder folder;
        folder.write("dirty.md", kDirty);
        folder.write("clean.md", kClean);
        const Run run = runCli({"--rewrite", "--check", "clean.md", "dirty.md"}, {}, folder.path());
        QCOMPARE(run.out, "dirty.md:2: https://ann:***@a.com/?gclid=1 -> https://a.com/\n");
        QCOMPARE(run.status, 3);
        QCOMPARE(readFile(folder.filePath("dirty.md")), kDirty);
        QCOMPARE(runCli({"--rewrite", "--check", "clean.md"}, {}, folder.path()).status, 0);
    }

    void replacesOnlyWhatChangesAndGoesOnAfterARefusal()
    {
        const Folder folder;
        const QByteArray archive = zipped({{"a.md", kDirty}});
        const QStringList paths{folder.write("a.zip", archive), folder.write("clean.md", kClean),
                                folder.filePath("link.md")};
        const QString dirty = folder.write("dirty.md", kDirty);
        QVERIFY(QFile::link(dirty, paths[2]) && QFile::setPermissions(dirty, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions permissions = QFile::permissions(dirty);
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QFile clean(paths[1]);
        QVERIFY(clean.open(QIODevice::ReadOnly) && clean.setFileTime(longAgo, QFile::FileModificationTime));

        const Run run = runCli(QStringList{"--rewrite", "--in-place"} + paths);
        QCOMPARE(run.status, 65);
        VERIFY_CONTAINS(run.err, "Clean Clipboard");
        QCOMPARE(readFile(paths[0]), archive);
        QCOMPARE(QFileInfo(paths[1]).lastModified(), longAgo);
        QCOMPARE(readFile(dirty), kClean);
        QCOMPARE(QFile::permissions(dirty), permissions);
        QVERIFY(QFileInfo(paths[2]).isSymLink());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const char* flags, const QByteArray& bytes, int status) {
            QTest::newRow(name) << QString(flags) << bytes << status;
        };
        row("mail", "--rewrite -o a.md", QByteArray("From: a@a.com\nTo: b@a.com\nSubject: s\n\n") + kDirty, 65);
        row("a Word file", "--rewrite -o a.md", docxOf("<p><r><t>https://a.com/</t></r></p>"), 65);
        row("a gzipped zip", "--rewrite --in-place", gzipped(zipped({{"a.md", kDirty}})), 65);
        row("gzip twice", "--rewrite --in-place", gzipped(gzipped(kDirty)), 65);
        row("repeats in text", "--rewrite --in-place --drop-repeats", kDirty, 64);
        row("no --rewrite", "--in-place", kDirty, 64);
        row("two inputs", "--rewrite b.md", kDirty, 64);
        row("check and replace", "--rewrite --in-place --check", kDirty, 64);
        row("the list of changes over the input", "--rewrite --check -o a.md", kDirty, 65);
    }

    void refuses()
    {
        QFETCH(QString, flags);
        QFETCH(QByteArray, bytes);
        QFETCH(int, status);
        const Folder folder;
        const QString path = folder.write("a.md", bytes);
        QCOMPARE(runCli(flags.split(u' ') + QStringList{"-i", "a.md"}, {}, folder.path()).status, status);
        QCOMPARE(readFile(path), bytes);
    }

    void aFullDiskLeavesTheFileWhole()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", manyLinks(20'000));
        const Run run = runShell(R"(ulimit -f 64; "$0" --rewrite --in-place "$1")", {path});
        QCOMPARE(run.status, 74);
        QVERIFY(readFile(path) == manyLinks(20'000));
        QCOMPARE(folder.names(), QStringList{"a.txt"});
    }

    void aKillLeavesTheOldFileOrTheNew()
    {
        const Folder folder;
        const QByteArray before = gzipped(manyLinks(100'000));
        const QString path = folder.write("a.txt.gz", before);
        const QByteArray after = runCli({"--rewrite", path}).out;
        for (const char* seconds : {"0.01", "0.02", "0.03", "0.05", "0.08"}) {
            folder.write("a.txt.gz", before);
            runShell(R"(timeout -s KILL "$2" "$0" --rewrite --in-place "$1")", {path, seconds});
            QVERIFY(readFile(path) == before || readFile(path) == after);
        }
    }
};

QTEST_GUILESS_MAIN(RewritingTest)
#include "RewritingTest.moc"
