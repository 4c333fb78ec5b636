#pragma once

#include "core/base/Work.h"

#include <QString>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace linkrinse::cli {

bool isTerminal(int descriptor);

/// Standard error: messages, and a line of progress for long work when it is a terminal.
class Terminal {
public:
    explicit Terminal(bool showsProgress);

    Progress* progress() { return &m_progress; }

    void hideProgress() { m_ticker = {}; }

    void write(std::string_view text);
    void say(const QString& message);

private:
    void showProgress(const std::stop_token& stop);
    void eraseProgress();

    Progress m_progress;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    bool m_progressShown = false;
    std::jthread m_ticker;
};

} // namespace linkrinse::cli
