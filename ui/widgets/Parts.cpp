#include "ui/widgets/Parts.h"

#include <QAction>
#include <QPainter>
#include <QStyle>

namespace linkrinse::ui {

PlainLabel::PlainLabel(const QString& text, std::optional<Tone> tone) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void PlainLabel::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    update();
}

void PlainLabel::setElided(Qt::TextElideMode where)
{
    m_elision = where;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void PlainLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_tone ? colourOf(*m_tone, palette()) : palette().color(QPalette::WindowText));
    const int flags =
        static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment())) | (wordWrap() ? Qt::TextWordWrap : 0);
    painter.drawText(contentsRect(), flags,
                     wordWrap() ? text() : fontMetrics().elidedText(text(), m_elision, contentsRect().width()));
}

void AccentButton::paintEvent(QPaintEvent* event)
{
    if (!isEnabled()) {
        QPushButton::paintEvent(event);
        return;
    }
    const QColor fill = accentFill().darker(isDown() ? 125 : 100);
    QPainter painter(this);
    drawPanel(painter, rect(), fill, fill);
    if (hasFocus()) {
        drawPanel(painter, rect().adjusted(2, 2, -2, -2), fill, Qt::white, 3);
    }
    painter.setPen(Qt::white);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, text());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>"_L1 + text.toHtmlEscaped() + "</p>"_L1;
}

QString undoable(const QString& confirmation)
{
    return Wording::tr("%1. %2 undoes it")
        .arg(confirmation, QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
}

QString literalLabel(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QLabel* heading(const QString& text, QWidget* buddy)
{
    auto* label = new QLabel(text);
    label->setFont(fontOf(TextSize::Heading));
    label->setBuddy(buddy);
    return label;
}

QToolButton* flatButton(const QString& text, const QString& name, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setObjectName(name);
    button->setToolTip(plainToolTip(toolTip));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* disclosure(const QString& text, const QString& name, QWidget* content, Qt::ArrowType whenOpen)
{
    QToolButton* button = flatButton(text, name);
    button->setArrowType(Qt::RightArrow);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({kGap + 2, kGap + 2});
    button->setCheckable(true);
    content->hide();
    QObject::connect(button, &QToolButton::toggled, content, [button, content, whenOpen](bool open) {
        button->setArrowType(open ? whenOpen : Qt::RightArrow);
        content->setVisible(open);
    });
    return button;
}

QPushButton* buttonFor(QAction* action, const char* name)
{
    auto* button = new QPushButton(action->text());
    button->setObjectName(name);
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

QLineEdit* searchField(const QString& placeholder, const QString& name)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->setTextMargins(kGap / 2, 1, 0, 1);
    return field;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        widget != nullptr ? row->addWidget(widget) : row->addStretch();
    }
    return row;
}

QVBoxLayout* columnIn(QWidget* parent, int margin)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(kGap * 3 / 4);
    return column;
}

void scrollWithoutFrame(QScrollArea& area, QWidget* content)
{
    area.setWidget(content);
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace linkrinse::ui
