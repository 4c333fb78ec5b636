#include "tests/bench/Process.h"

#include <QElapsedTimer>

#include <array>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration)

namespace linkrinse::bench {
namespace {

pid_t spawn(const QStringList& arguments, int input, int output)
{
    std::vector<QByteArray> texts;
    for (const QString& argument : arguments) {
        texts.push_back(argument.toLocal8Bit());
    }
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](QByteArray& text) { return text.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, 0);
    posix_spawn_file_actions_adddup2(&actions, output, 1);
    posix_spawn_file_actions_addopen(&actions, 2, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    if (posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ) != 0) {
        qFatal("cannot start %s", pointers[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

} // namespace

Cost measure(const Command& command)
{
    static const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    rusage usage{};
    QElapsedTimer timer;
    timer.start();
    for (int run = 0; run < command.repeats; ++run) {
        std::array<int, 2> ends{nothing, nothing};
        pid_t feeder = 0;
        if (!command.pipedFile.isEmpty() && pipe(ends.data()) == 0) {
            feeder = spawn({"cat", command.pipedFile}, nothing, ends[1]);
            close(ends[1]);
        }
        int status = 0;
        wait4(spawn(command.arguments, ends[0], nothing), &status, 0, &usage);
        // 2 says only that some lines were unusable.
        if (!WIFEXITED(status) || (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != 2)) {
            qFatal("this failed: %s", qPrintable(command.arguments.join(u' ').left(300)));
        }
        if (feeder != 0) {
            close(ends[0]);
            waitpid(feeder, &status, 0);
        }
    }
    return {static_cast<double>(timer.nsecsElapsed()) / 1e9 / command.repeats,
            static_cast<double>(usage.ru_maxrss) * 1024};
}

} // namespace linkrinse::bench
