#pragma once

#include "ui/widgets/Parts.h"

#include <functional>

namespace linkrinse::ui {

/// A message above the results that stops nothing, with at most one thing to do about it.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner(const QString& name, Tone tone);

    void say(const QString& message, const QString& action = {}, std::function<void()> act = {});
    QString message() const { return isHidden() ? QString() : m_label->text(); }

Q_SIGNALS:
    void dismissed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    QLabel* m_label = new QLabel;
    QPushButton* m_action = new QPushButton;
    std::function<void()> m_act;
};

} // namespace linkrinse::ui
