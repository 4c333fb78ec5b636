#include "tests/support/Fixtures.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace linkrinse;
using namespace linkrinse::test;

// moc cannot read this inside a macro.
constexpr const char* kJson =
    R"({"Ok":{"urls":[{"Ok":"https://a.com/?\"\\"},{"Err":"blank line"},{"Err":"ftp is not a web scheme"}]}})";

constexpr std::array kWaysToReplace{R"("$0" "$1" -i "$2" -o "$2")", R"("$0" "$1" -i "$2" -o "$3")",
                                    R"("$0" "$1" -o "$2" <"$2")"};
constexpr const char* kAppendToInput = R"("$0" -i "$1" -o /dev/stdout >>"$1")";

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passesCases_data()
    {
        QTest::addColumn<QJsonObject>("test");
        QTest::addColumn<QString>("folder");
        for (QDirIterator files(sourcePath("tests/data"), {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file(files.next());
            for (int number = 0; const QByteArray& line : readFile(file.filePath()).trimmed().split('\n')) {
                const QJsonObject test = QJsonDocument::fromJson(line).object();
                QTest::addRow("%s:%d %s", qPrintable(file.baseName()), ++number, qPrintable(test["why"].toString()))
                    << test << file.path();
            }
        }
    }

    void passesCases()
    {
        QFETCH(QJsonObject, test);
        QFETCH(QString, folder);
        const auto texts = [&test](const char* key) { return test[key].toVariant().toStringList(); };
        const auto linesOf = [&texts](const char* key) { return (texts(key) << "").join(u'\n'); };
        const Run run = runCli(texts("args"), linesOf("in").toUtf8(), folder);
        if (test.contains("out")) {
            const bool isCsv =
                run.out.startsWith("cleaned") || run.out.startsWith("domain,") || run.out.startsWith("param,");
            QCOMPARE(QString(run.out), linesOf("out").replace("\n", isCsv ? "\r\n" : "\n"));
        }
        QCOMPARE(run.status, test["status"].toInt(run.status));
        for (const QString& text : texts("says")) {
            VERIFY_CONTAINS(run.err, text);
        }
        for (const QString& text : texts("never")) {
            QVERIFY2(!QString(run.out + run.err).contains(text), run.out + run.err);
        }
        if (test.contains("out") && !texts("args").contains("-u")) {
            const QStringList explanations = QString(run.err).split(u'\n').filter(QRegularExpression("^line \\d+: "));
            QCOMPARE(explanations.size(), texts("out").count(""));
        }
    }

    void passesSamples_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : samplePaths()) {
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
        }
    }

    void passesSamples()
    {
        QFETCH(QString, path);
        const QStringList arguments = QProcess::splitCommand(QString(readFile(path + ".args").trimmed()));
        const Run run = runCli(arguments + QStringList{"-u", "-i", path});
        QCOMPARE(run.out, readFile(path + ".expected"));
        const bool hasUnusableRow = path.endsWith("formulas.xlsx") || path.endsWith("template-host.md");
        QCOMPARE(run.status, hasUnusableRow ? 2 : 0);
        QCOMPARE(runCli(arguments + QStringList{"-u"}, readFile(path)).out, run.out);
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
        row("--ignore colour", 64, "\"colour\"");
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

    void refusesToLoseMoreThanRepeats_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("flag");
        const auto row = [](const char* loss, const char* name, const QByteArray& bytes, const char* flag = "-u") {
            QTest::newRow(loss) << name << bytes << flag;
        };
        row("line 2: It was left as it is, because replacing it would lose this unusable line", "a.txt",
            "a.com\nn/a\n");
        row("the text beside", "a.txt", "https://a.com/ | Title\n");
        row("text beside this link", "a.txt", "See https://a.com/\n");
        row("lose the text beside", "a.txt", "https://a.com/x call Bob\n");
        row("several links", "a.txt", "a.com,b.com\n", "-q");
        row("its other columns", "a.csv", "URL,n\na.com,1\n");
        row("its format (HTML)", "a.html", "<a href=//a.com>a</a>");
        row("its packing", "a.gz", gzipped("a.com"));
        row("the list itself", "a.txt", "a.com", "--csv");
    }

    void refusesToLoseMoreThanRepeats()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, flag);
        const Folder folder;
        const QString path = folder.write(name, bytes);
        QVERIFY(QFile::link(path, folder.filePath("other")));
        for (const char* script : kWaysToReplace) {
            const Run run = runShell(script, {flag, path, folder.filePath("other")});
            VERIFY_CONTAINS(run.err, QTest::currentDataTag());
            VERIFY_CONTAINS(run.err, "Give -o another file");
            QCOMPARE(run.status, 65);
            QCOMPARE(readFile(path), bytes);
        }
    }

    void refusesToReplaceTheComparedList()
    {
        const Folder folder;
        const QString path = folder.write("b.txt", "b.com\n");
        const QString first = folder.write("a.txt", "a.com\n");
        for (const char* script :
             {R"("$0" -i "$1" --compare "$2" -o "$2")", R"("$0" -i "$1" --compare - -o "$2" <"$2")"}) {
            QCOMPARE(runShell(script, {first, path}).status, 65);
            QCOMPARE(readFile(path), "b.com\n");
        }
    }

    void appendsThroughItsDescriptor()
    {
        const Folder folder;
        const QString path = folder.write("log", manyLinks(20'000));
        QCOMPARE(runShell(kAppendToInput, {path}).status, 0);
        QCOMPARE(readFile(path), manyLinks(20'000) + manyLinks(20'000).replace("?utm_source=x", ""));
    }

    void warnsOfADoubtInEveryOutput()
    {
        for (const char* output : {"--stats", "-u", "-j", "--csv", "--audit=param"}) {
            VERIFY_CONTAINS(runCli({output}, "a.com\na.com/café menu\n").err,
                            QRegularExpression("line 2: .* --format text"));
        }
        for (const char* output : {"--stats", "-j"}) {
            VERIFY_CONTAINS(runCli({output}, "Page,Clicks\nhttps://a.com/a,5\n").err, "--format table");
        }
    }

    void tellsHowToReadAFileGivenAsALink()
    {
        const Folder folder;
        const QString path = folder.write("list.txt", "https://a.com/\n");
        VERIFY_CONTAINS(runCli({"-u", path}).err, "put -i before it");
        QVERIFY(!runCli({"-u", path + ".absent"}).err.contains("put -i"));
    }

    void hintsAtBracketsAroundAColumn()
    {
        VERIFY_CONTAINS(runCli({"-u", "--where", "Status Code=200"}, "Address,Status Code\nhttps://a.com/,200\n").err,
                        "[Status Code]=200");
    }

    void addsUpNoSecondTable()
    {
        const QStringList flags{"--merge", "--sum", "Views", "--base", "a.com", "--format", "table"};
        const QByteArray first = "# Report\nPage path,Views\n/a,100\n/b,20\n\n# Report\n";
        const Run run = runCli(flags, first + "Landing page,Sessions\n(not set),1\n/b,1000\n");
        VERIFY_CONTAINS(run.err, QRegularExpression("row 7: \"Sessions\" .* another table"));
        QCOMPARE(run.status, 65);
        VERIFY_CONTAINS(runCli(flags, first + "Page path,Views\n/b,1000\n").out, ",1020");
        VERIFY_CONTAINS(runCli(flags, first + "Country,Users\nPeru,1000\n").out, ",20");
    }

    void tellsFilesOfOneNameApart()
    {
        const Folder one;
        const Folder other;
        const QStringList paths{one.write("a.txt", "a.com"), other.write("a.txt", "b.com"),
                                one.write("c.txt", "c.com")};
        const QList<QStringList> csv = parseCsv(runCli({"--csv", "-i", paths[0], "-i", paths[1], "-i", paths[2]}).out);
        QCOMPARE(QStringList({csv[1].last(), csv[2].last(), csv[3].last()}),
                 QStringList({paths[0], paths[1], "c.txt"}));
    }

    void givesNoLinkFromADamagedGzip()
    {
        QByteArray bytes = gzipped(manyLinks(50'000));
        bytes[bytes.size() - 6] ^= 1;
        const Folder folder;
        for (const char* output : {"-q", "-u"}) {
            const Run run = runCli({output, "-i", folder.write("a.gz", bytes)});
            QCOMPARE(run.out, "");
            QCOMPARE(run.status, 65);
        }
    }

    void keepsPasswordsIn_data()
    {
        QTest::addColumn<QByteArray>("input");
        for (const char* line :
             {"https://ann:hunter2@a.com/?id=1", "ftp://ann:hunter2@a.com/", "ann:hunter2@a.com/x",
              "redis://:hunter2@a.com", "https://ann:x/hunter2@a.com/", "https://ann@b.com:x@hunter2@a.com/?id=1",
              "https://ann:my hunter2@a.com/?id=1", "see https:\\/\\/ann:hunter2@a.com/?id=1",
              "hxxps[://]ann:hunter2@a[.]com/?id=1",
              "https://www.google.com/url?q=https%3A%2F%2Fann%3Ahunter2%40a.com%2F%3Fid%3D1",
              "https://urldefense.proofpoint.com/v2/url?u=https-3A__ann-3Ahunter2-40a.com_-3Fid-3D1",
              "https://a:b@urldefense.proofpoint.com/v2/url?u=https-3A__u-3Ahunter2-40a.com_-3Fid-3D1",
              "URL\tNote\nhttps://a.com/\tsftp://ann:hunter2@b.com"}) {
            QTest::newRow(line) << QByteArray(line);
        }
    }

    void keepsPasswordsIn()
    {
        QFETCH(QByteArray, input);
        for (const char* output : {"--stats", "-u", "-j", "--csv", "--audit=param", "--audit=value"}) {
            const Run run = runCli({output}, input);
            QVERIFY2(!QByteArray(run.out + run.err).contains("hunter2"), run.out + run.err);
        }
        VERIFY_CONTAINS(runCli({"--csv", "--keep-credentials"}, input).out, "hunter2");
    }

    void starsOnlyPasswords()
    {
        VERIFY_CONTAINS(runCli({"--csv", "https://ann:pw@a.com"}).out, "https://ann:***@a.com");
        VERIFY_CONTAINS(runCli({"--base", "ftp://ann:pw@a.com"}).err, "ftp://ann:***@a.com");
        for (const char* line :
             {"mailto:ann@a.com", "https://a.com:8080/@ann", "https://a.com/b:c@d", "https://a.com/?to=x:ann@a.com"}) {
            QCOMPARE(parseCsv(runCli({"--csv", line}).out)[1][1], line);
        }
    }

    void cutsTheAuditsExample()
    {
        const QString link = "https://a.com/?id=" + QString(3000, u'é');
        QCOMPARE(parseCsv(runCli({"--audit", "param"}, link.toUtf8()).out)[1][4], link.left(2048));
    }

    /// They are not made during the build, which may be for another kind of computer.
    void shipsItsPresentManualPageAndCompletion()
    {
        for (const auto& [what, file] :
             {std::pair("man", "resources/linkrinse-cli.1"), {"bash", "resources/linkrinse-cli.bash"}}) {
            QVERIFY2(runCli({"--generate", what}).out == readFile(sourcePath(file)),
                     qPrintable(QString("run: linkrinse-cli --generate %1 -o %2").arg(what, file)));
        }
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
