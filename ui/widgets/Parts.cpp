#include "ui/widgets/Parts.h"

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

void PlainLabel::setElided()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void PlainLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_tone ? colourOf(*m_tone, palette()) : palette().color(QPalette::WindowText));
    const int flags =
        static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment())) | (wordWrap() ? Qt::TextWordWrap : 0);
    const bool elided = !wordWrap() && sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    painter.drawText(contentsRect(), flags,
                     elided ? fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()) : text());
}

void AccentButton::paintEvent(QPaintEvent* event)
{
    if (!isEnabled()) {
        QPushButton::paintEvent(event);
        return;
    }
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight).darker(isDown() ? 135 : 112);
    const QColor ink = palette().color(QPalette::Active, QPalette::HighlightedText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setPen(ink);
    if (hasFocus()) {
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
    }
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, text());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>"_L1 + text.toHtmlEscaped() + "</p>"_L1;
}

QString literalLabel(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QLabel* heading(const QString& text, QWidget* buddy)
{
    auto* label = new QLabel(text);
    QFont font;
    font.setBold(true);
    label->setFont(font);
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

QToolButton* disclosure(const QString& text, const QString& name, QWidget* content)
{
    QToolButton* button = flatButton(text, name);
    button->setArrowType(Qt::RightArrow);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({kGap + 2, kGap + 2});
    button->setCheckable(true);
    content->hide();
    QObject::connect(button, &QToolButton::toggled, content, [button, content](bool open) {
        button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(open);
    });
    return button;
}

QLineEdit* searchField(const QString& placeholder, const QString& name)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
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

} // namespace linkrinse::ui
