#include "tests/support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace linkrinse;
using namespace linkrinse::test;

// moc cannot read this inside a macro.
constexpr const char* kJson =
    R"({"Ok":{"urls":[{"Ok":"https://a.com/?\"\\"},{"Err":"blank line"},{"Err":"ftp is not a web scheme"}]}})";

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passesCases_data()
    {
        QTest::addColumn<QJsonObject>("test");
        for (const QFileInfo& file : QDir(sourcePath("tests/data/cases")).entryInfoList({"*.jsonl"})) {
            for (int number = 0; const QByteArray& line : readFile(file.filePath()).trimmed().split('\n')) {
                const QJsonObject test = QJsonDocument::fromJson(line).object();
                QTest::addRow("%s:%d %s", qPrintable(file.baseName()), ++number, qPrintable(test["why"].toString()))
                    << test;
            }
        }
    }

    void passesCases()
    {
        QFETCH(QJsonObject, test);
        const auto texts = [&test](const char* key) { return test[key].toVariant().toStringList(); };
        const Run run = runCli(texts("args"), (texts("in").join(u'\n') + u'\n').toUtf8());
        QCOMPARE(QString(run.out), texts("out").join(u'\n') + u'\n');
        if (!texts("args").contains("-u")) {
            QCOMPARE(run.err.count('\n'), texts("out").count(""));
        }
    }

    void passesSamples_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("tests/data/samples")).entryInfoList({"*.expected"})) {
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath().chopped(9);
        }
    }

    void passesSamples()
    {
        QFETCH(QString, path);
        const QStringList arguments = QProcess::splitCommand(QString(readFile(path + ".args").trimmed()));
        const Run run = runCli(arguments + QStringList{"-u", "-i", path});
        QCOMPARE(run.out, readFile(path + ".expected"));
        QCOMPARE(run.status, 0);
        QCOMPARE(runCli(arguments + QStringList{"-u", "--format", "auto"}, readFile(path)).out, run.out);
    }

    /// The manual's table: flags, a pair that they make equal, and a pair that they keep distinct.
    void followsTheTableOfTransformations()
    {
        const QString table =
            QString(readFile(sourcePath("docs/cleaning.md"))).section("## Transformations", 1).section("\n## ", 0, 0);
        int rows = 0;
        for (const QString& line : table.split(u'\n').filter(QRegularExpression("^\\|.*<br>"))) {
            const QStringList cells = line.split(" | ");
            const QStringList flags = QProcess::splitCommand(QString(cells[1]).remove(u'`')) << "-u";
            for (const int unique : {1, 2}) {
                const QByteArray pair =
                    QString(cells[unique + 1]).remove(QRegularExpression("`| \\|$")).replace("<br>", "\n").toUtf8();
                const Run run = runCli(flags, pair);
                QVERIFY2(run.status == 0 && run.out.count('\n') == unique,
                         qPrintable(line + u'\n' + run.out + run.err));
            }
            ++rows;
        }
        QVERIFY(rows >= 25);
    }

    void exitsWithTheRightStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, int status, const char* message) {
            QTest::newRow(arguments) << status << message;
        };
        row("-u", 0, "");
        row("a.com \" \"", 0, "line 2: blank line");
        row("404 n/a", 1, "line 1: a number");
        row("--csv 404 a.com", 2, "");
        row("--audit param 404 a.com", 2, "");
        row("--nonsense", 64, "nonsense");
        row("-u --csv", 64, "Choose one");
        row("--query some", 64, "filter, allow, drop, keep");
        row("--ignore case", 64, "\"case\"");
        row("--keep si@", 64, "si@");
        row("--base /a", 64, "base address");
        row("--encoding klingon", 64, "klingon");
        row("-i absent.txt", 74, "absent.txt: Cannot read it");
        row("-i .", 74, "folder");
        row("--profile absent.json", 74, "absent.json");
        row("--rules CTestTestfile.cmake", 65, "rule file");
        row("-o absent/out.txt a.com", 74, "Cannot write");
    }

    void exitsWithTheRightStatus()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Run run = runCli(QProcess::splitCommand(QString(QTest::currentDataTag())));
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(run.status, status);
    }

    void writesJson()
    {
        QCOMPARE(runCli({"-j"}).out, "{\"Ok\":{\"urls\":[]}}\n");
        QCOMPARE(runCli({"-j", "a.com/?\"\\"}, "\nftp://a").out, QByteArray(kJson) + '\n');
        QCOMPARE(QJsonDocument::fromJson(runCli({"-j"}, manyLinks(30'000)).out)["Ok"]["urls"].toArray().size(), 30'000);
    }

    void writesCsv()
    {
        QCOMPARE(
            runCli({"--csv", "--separator", "semicolon", "=1"}).out,
            "\xEF\xBB\xBFline;original;cleaned;status;repeat_of;removed;notes\r\n1;'=1;;unusable;;;text with no link in it\r\n");
        QVERIFY(runCli({"--csv", "--raw", "=1"})
                    .out.startsWith("line,original,cleaned,status,repeat_of,removed,notes\r\n1,=1,"));
        const Run run = runCli({"--csv", "--format", "table"}, "URL,Title\na.com,caf\xE9\n");
        VERIFY_CONTAINS(run.out, "caf\\xE9");
        VERIFY_CONTAINS(run.err, "--encoding");
    }

    void audits()
    {
        const QByteArray links =
            "http://example.com/?utm_source=nl&id=42\nhttp://example.com/watch?v=abc&utm_source=x\nhttp://example.com/?id=99\n";
        const QByteArray expected = "param,n,n_urls,example_value,example_url,would_drop\r\n"
                                    "utm_source,2,2,nl,http://example.com/?utm_source=nl&id=42,true\r\n"
                                    "id,2,2,42,http://example.com/?utm_source=nl&id=42,false\r\n"
                                    "v,1,1,abc,http://example.com/watch?v=abc&utm_source=x,false\r\n";
        QCOMPARE(runCli({"--audit", "param", "--raw"}, links).out, expected);
        QCOMPARE(runCli({"--audit", "param", "--raw", "--add-strip", "id"}, links).out,
                 QByteArray(expected).replace("42,false", "42,true"));
        const QList<QStringList> values = parseCsv(runCli({"--audit", "value"}, links).out);
        QCOMPARE(values.size(), 6);
        QCOMPARE(values[5].join(u' '), "id 99 1 1 http://example.com/?id=99 false");
        QCOMPARE(runCli({"--audit", "value", "--raw", "a.com"}).out, "param,value,n,n_urls,example_url,would_drop\r\n");
    }

    void summarisesTheWorkedExample()
    {
        for (const char* output : {"-q", "-u", "-j", "--csv", "--audit=param"}) {
            const Run run = runCli({output, "--stats", "--preset", "tidy", "-i", sourcePath("resources/example.txt")});
            QVERIFY2(run.err.endsWith("7 rows, 4 unique, 2 repeats, 1 unusable, 4 parameters removed\n"), run.err);
        }
    }

    void answersATableRowForRow()
    {
        const Run run = runCli({"--format", "table"}, "URL,n\na.com,1\n\n,2\nb.com,3\n");
        QCOMPARE(run.out, "\nhttps://a.com/\n\n\nhttps://b.com/\n");
        QCOMPARE(run.err.count('\n'), 3);
    }

    void countsStandardInputOnFromTheArguments()
    {
        VERIFY_CONTAINS(runCli({"a.com"}, "404").err, "line 2:");
        VERIFY_CONTAINS(runCli({"--csv", "a.com"}, "a.com").out, "\n2,a.com,https://a.com/,repeat,1,");
    }

    void escapesWhatItEchoes()
    {
        QCOMPARE(runCli({}, "a\x1B]0;b\x07\xE2\x80\xAE"
                            "c\n")
                     .err,
                 "line 1: text with no link in it: a\\x1B]0;b\\x07\\u202Ec\n");
    }

    void answersEachLineBeforeTheNext()
    {
        QProcess process;
        process.start(cliPath(), {});
        for (const char* line : {"a.com\n", "b.com\r", "\nc.com\n", "d.com\n"}) {
            process.write(line);
            QVERIFY(process.waitForReadyRead(60'000));
            QCOMPARE(process.readAll(), "https://" + QByteArray(line).trimmed() + "/\n");
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
    }

    void writesOverItsInput()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", manyLinks(20'000));
        QCOMPARE(runCli({"-i", path, "-o", path}).status, 0);
        QCOMPARE(readFile(path), manyLinks(20'000).replace("?utm_source=x", ""));
        QCOMPARE(folder.names(), QStringList{"a.txt"});
    }

    void documentsEveryFlag()
    {
        const QString manual = readFile(sourcePath("docs/command-line.md"));
        const QString help = runCli({"--help"}).out;
        VERIFY_CONTAINS(help, "Examples:");
        for (const QRegularExpressionMatch& flag : QRegularExpression("--[a-z-]+").globalMatch(help)) {
            QVERIFY2(manual.contains(flag.captured()), qPrintable(flag.captured()));
        }
        QCOMPARE(runCli({"--version"}).out, "linkrinse-cli " LINKRINSE_VERSION "\n");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
