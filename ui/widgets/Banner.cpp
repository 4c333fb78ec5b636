#include "ui/widgets/Banner.h"

#include <QAccessible>
#include <QPainter>

namespace linkrinse::ui {

Banner::Banner(const QString& name, Tone tone) : m_tone(tone)
{
    setObjectName(name);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1);
    m_action->setObjectName(name + "Action"_L1);
    QToolButton* close = flatButton(u"×"_s, name + "Close"_L1, tr("Dismiss"));
    close->setAccessibleName(tr("Dismiss"));
    QHBoxLayout* row = rowOf({m_label, m_action, close});
    row->setStretch(0, 1);
    row->setContentsMargins(kGap + 2, kGap / 2, kGap / 2, kGap / 2);
    setLayout(row);
    connect(close, &QToolButton::clicked, this, [this] {
        Q_EMIT dismissed(message());
        hide();
    });
    connect(m_action, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_act, [] {})();
    });
    hide();
}

void Banner::say(const QString& message, const QString& action, std::function<void()> act)
{
    const bool isNews = !message.isEmpty() && message != this->message();
    m_label->setText(message);
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    m_act = std::move(act);
    setAccessibleName(message);
    setVisible(!message.isEmpty());
    if (isNews) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    const QColor tone = colourOf(m_tone, palette());
    const QColor base = palette().color(QPalette::Base);
    QPainter painter(this);
    drawPanel(painter, rect(), blend(base, tone, 0.09F), blend(base, tone, 0.35F));
}

} // namespace linkrinse::ui
