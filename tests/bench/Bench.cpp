// Prints the table of docs/performance.md: linkrinse-bench [--seed N] [--rounds N] [--only TEXT] [--keep] [LIST]

#include "tests/bench/Cases.h"
#include "tests/bench/Lists.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>
#include <map>
#include <print>

namespace {

using namespace linkrinse::bench;

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void printRow(const QString& work, const QString& measured, const QString& target, bool met)
{
    std::println("| {} | {} | {} | {} |", qPrintable(work), qPrintable(measured), qPrintable(target),
                 target.isEmpty() ? "" : (met ? "yes" : "**no**"));
    static_cast<void>(std::fflush(stdout));
}

QString times(double ratio, const Yardstick& yardstick)
{
    return QString::number(ratio, 'f', 2) + u' ' + yardstick.name;
}

QString mebibytes(double bytes)
{
    return QString::number(bytes / (1 << 20), 'f', 0) + " MiB";
}

QString milliseconds(double seconds)
{
    return QString::number(seconds * 1000, 'f', seconds < 0.01 ? 1 : 0) + " ms";
}

/// The case and its yardstick take turns, so that both meet the same machine.
void runCase(const Case& test, int rounds)
{
    std::vector<double> ratios;
    std::vector<double> seconds;
    double peak = 0;
    if (!test.preparation.arguments.isEmpty()) {
        measure(test.preparation);
    }
    measure(test.command);
    for (int round = 0; round < rounds; ++round) {
        const Cost yardstick = measure(test.yardstick.command);
        const Cost cost = measure(test.command);
        ratios.push_back(cost.seconds / yardstick.seconds);
        seconds.push_back(cost.seconds);
        peak = std::max(peak, cost.peakBytes);
    }
    const bool hasMemory = test.mostBytes != 0;
    printRow(test.work,
             times(median(ratios), test.yardstick) + " (" + milliseconds(median(seconds)) + u')' +
                 (hasMemory ? ", " + mebibytes(peak) : ""),
             test.mostRatio == 0
                 ? ""
                 : times(test.mostRatio, test.yardstick) + (hasMemory ? ", " + mebibytes(test.mostBytes) : ""),
             median(ratios) <= test.mostRatio && (!hasMemory || peak <= test.mostBytes));
}

/// The window reports "KIND|WORK|SECONDS" for each thing it does, with its target in the KIND of a wait; a row is the
/// median over the rounds.
void runWindow(const QStringList& command, const Yardstick& unit, int rounds)
{
    QStringList order;
    std::map<QString, std::vector<double>> figures;
    for (int round = 0; round < rounds; ++round) {
        measure(unit.command);
        const double unitSeconds = measure(unit.command).seconds;
        QProcess window;
        window.start(command.first(), command.mid(1));
        if (!window.waitForFinished(-1) || window.exitCode() != 0 || window.exitStatus() != QProcess::NormalExit) {
            qFatal("the window failed: %s", window.readAllStandardError().constData());
        }
        for (const QString& line : QString(window.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts)) {
            order.append(line.section(u'|', 0, 1));
            figures[order.last()].push_back(line.section(u'|', 2).toDouble() /
                                            (line.startsWith("wait") ? unitSeconds : 1));
        }
    }
    order.removeDuplicates();
    for (const QString& key : order) {
        const double figure = median(figures[key]);
        const double most = key.startsWith("pause") ? 0.05 : 0.1;
        if (key.startsWith("wait")) {
            const double mostRatio = key.section(u'|', 0, 0).section(u' ', 1).toDouble();
            printRow("Window: " + key.section(u'|', 1), times(figure, unit), times(mostRatio, unit),
                     figure <= mostRatio);
        } else {
            printRow("Window: " + key.section(u'|', 1), milliseconds(figure), milliseconds(most), figure <= most);
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seed", "Seed of the generated list.", "N", "1"},
                       {"rounds", "Runs of each row.", "N", "7"},
                       {"only", "Only rows that mention this.", "TEXT"},
                       {"keep", "Leave the derived lists, for profiling."}});
    parser.addPositionalArgument("LIST", "About a million links, one a line. Generated if none is given.");
    parser.process(application);
    const int rounds = std::max(1, parser.value("rounds").toInt());

    QTemporaryDir folder;
    folder.setAutoRemove(!parser.isSet("keep"));
    const QString list = parser.positionalArguments().value(0, folder.filePath("list.txt"));
    if (parser.positionalArguments().isEmpty()) {
        generateList(list, 1'000'000, parser.value("seed").toUInt());
    }
    deriveLists(list, folder.path());
    qputenv("LC_ALL", "C.UTF-8");

    const QString window = programBeside("bench-window");
    const Yardstick unit = unitFor(list);
    const std::vector<Case> cases = casesFor(list, folder.path());

    std::println("{} MB on {} cores; the median of {} rounds.\n\n| Work | Measured | Target | Met |\n|---|---|---|---|",
                 QFileInfo(list).size() / 1'000'000, QThread::idealThreadCount(), rounds);
    const auto isWanted = [&parser](const QString& work) {
        return work.contains(parser.value("only"), Qt::CaseInsensitive);
    };
    for (const Case& test : cases) {
        if (isWanted(test.work)) {
            runCase(test, test.mostRatio == 0 ? 1 : rounds);
        }
    }
    if (isWanted("Window: waits")) {
        runWindow({window, "waits", list}, unit, rounds);
    }
    if (isWanted("Window: pauses")) {
        runWindow({window, "pauses", list}, unit, std::min(rounds, 3));
        runWindow({window, "questions", folder.filePath("list.csv")}, unit, std::min(rounds, 3));
        runWindow({window, "pauses", folder.filePath("large.txt")}, unit, 1);
    }
    return 0;
}
