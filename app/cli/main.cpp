#include "app/cli/Command.h"
#include "app/cli/Remedies.h"
#include "app/cli/Terminal.h"
#include "core/base/Wording.h"

#include <csignal>
#include <cstdlib>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace linkrinse;

// From sysexits.h.
constexpr int kUsage = 64;
constexpr int kRefused = 65;
constexpr int kIoError = 74;

void prepareStreams()
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#else
    // A failed write is reported by its status, and a file that was being replaced is tidied up.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

int report(const Failure& failure)
{
    cli::Terminal terminal(false);
    switch (failure.kind()) {
    case Failure::Kind::PipeClosed:
        // `| head` is no fault worth a message.
        return kIoError;
    case Failure::Kind::Usage:
        terminal.say("linkrinse-cli: "_L1 + cli::inWords(failure.diagnostic()) + u'\n' +
                     Wording::tr("See linkrinse-cli --help."));
        return kUsage;
    default:
        terminal.say("linkrinse-cli: "_L1 + cli::inWords(failure.diagnostic()));
        return failure.kind() == Failure::Kind::Io ? kIoError : kRefused;
    }
}

} // namespace

int main(int argc, char** argv)
{
    prepareStreams();
    try {
        // All is written and closed by now; unloading the libraries would only take time.
        std::_Exit(cli::runCommand(cli::parseArguments({argv, argv + argc}, cli::isTerminal(0))));
    } catch (const Failure& failure) {
        return report(failure);
    } catch (const std::bad_alloc&) {
        return report(outOfMemory());
    }
}
