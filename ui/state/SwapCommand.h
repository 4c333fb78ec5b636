#pragma once

#include <QUndoCommand>

#include <functional>

namespace linkrinse::ui {

/// A change that has been made already, undone and redone by trading states with their owner.
/// What was typed since is in the state that is traded away, so it comes back on redo.
template <class State>
class SwapCommand : public QUndoCommand {
public:
    /// `trade` puts a state in force and returns the one it replaced.
    SwapCommand(const QString& text, State before, std::function<State(const State&)> trade)
        : QUndoCommand(text), m_other(std::move(before)), m_trade(std::move(trade))
    {
    }

    void undo() override
    {
        m_other = m_trade(m_other);
        m_undone = true;
    }

    void redo() override
    {
        if (std::exchange(m_undone, false)) {
            m_other = m_trade(m_other);
        }
    }

private:
    State m_other;
    std::function<State(const State&)> m_trade;
    bool m_undone = false;
};

} // namespace linkrinse::ui
