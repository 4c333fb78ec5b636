#include "app/cli/Terminal.h"

#include "core/base/Wording.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace linkrinse::cli {
namespace {

void writeError(std::string_view text)
{
    // There is nowhere left to report a failure to write here.
    if (!text.empty()) {
        static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
    }
}

} // namespace

bool isTerminal(int descriptor)
{
    return isatty(descriptor) != 0;
}

Terminal::Terminal(bool showsProgress)
{
    if (showsProgress && isTerminal(2)) {
        m_ticker = std::jthread([this](const std::stop_token& stop) { showProgress(stop); });
    }
}

void Terminal::write(std::string_view text)
{
    if (!text.empty()) {
        const std::scoped_lock lock(m_mutex);
        eraseProgress();
        writeError(text);
    }
}

void Terminal::say(const QString& message)
{
    ByteBuffer starred;
    write(withoutPasswords(viewOf((message + u'\n').toUtf8()), starred));
}

void Terminal::showProgress(const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    std::unique_lock lock(m_mutex);
    for (auto pause = 500ms; !m_wake.wait_for(lock, stop, pause, [&stop] { return stop.stop_requested(); });
         pause = 100ms) {
        eraseProgress();
        if (const std::uint64_t total = m_progress.total; total != 0) {
            writeError(viewOf(
                Wording::tr("Working… %1%").arg(std::min<std::uint64_t>(100, m_progress.done * 100 / total)).toUtf8()));
            m_progressShown = true;
        }
    }
    eraseProgress();
}

void Terminal::eraseProgress()
{
    if (std::exchange(m_progressShown, false)) {
        writeError("\r\x1B[K");
    }
}

} // namespace linkrinse::cli
