#include "ui/widgets/FlatStyle.h"

#include "core/base/Wording.h"
#include "ui/widgets/Theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>

namespace linkrinse::ui {
namespace {

constexpr int kScrollBarWidth = 12;
constexpr int kShortestSlider = 28;

bool is(const QStyleOption& option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

QColor inked(const QColor& ground, const QStyleOption& option, float amount)
{
    return blend(ground, option.palette.color(QPalette::Active, QPalette::Text), amount);
}

QColor edgeOf(const QStyleOption& option)
{
    return is(option, QStyle::State_HasFocus) ? colourOf(Tone::Accent, option.palette) : lineColour(option.palette);
}

void drawButton(QPainter& painter, const QStyleOption& option, bool isFlat)
{
    const bool isDown = is(option, QStyle::State_Sunken);
    const bool isHot = is(option, QStyle::State_MouseOver) && is(option, QStyle::State_Enabled);
    const QColor ground = option.palette.color(isFlat ? QPalette::Window : QPalette::Button);
    const QColor fill = inked(ground, option, (isDown ? 0.08F : 0.0F) + (isHot ? 0.05F : 0.0F));
    drawPanel(painter, option.rect, fill, isFlat && !is(option, QStyle::State_HasFocus) ? fill : edgeOf(option));
}

void drawCheckBox(QPainter& painter, const QStyleOption& option)
{
    const bool isOn = is(option, QStyle::State_On);
    const QColor base = option.palette.color(QPalette::Base);
    const QColor fill = isOn ? accentFill() : base;
    drawPanel(painter, option.rect, fill, isOn ? fill : inked(base, option, 0.45F), 3);
    if (isOn) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(option.rect.topLeft());
        painter.scale(option.rect.width() / 14.0, option.rect.height() / 14.0);
        painter.setPen(QPen(Qt::white, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{3.5, 7.3}, {6, 9.8}, {10.5, 4.5}}));
        painter.restore();
    }
}

void drawLineBelow(QPainter& painter, const QRect& area, const QColor& colour, int thickness = 1)
{
    painter.fillRect(area.left(), area.bottom() + 1 - thickness, area.width(), thickness, colour);
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool isFlat = bar.orientation == Qt::Horizontal;
    const int length = isFlat ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int slider =
        std::min(length, std::max(kShortestSlider, static_cast<int>(qint64{length} * bar.pageStep / whole)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - slider, bar.upsideDown);
    const auto between = [&](int from, int to) {
        return isFlat ? QRect(from, 0, to - from, bar.rect.height()) : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarSlider:
        return between(start, start + slider);
    case QStyle::SC_ScrollBarSubPage:
        return between(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return between(start + slider, length);
    case QStyle::SC_ScrollBarGroove:
        return between(0, length);
    default:
        return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QColor base = option->palette.color(QPalette::Base);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButton(*painter, *option, element == PE_PanelButtonTool);
    case PE_IndicatorCheckBox:
        return drawCheckBox(*painter, *option);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            return drawPanel(*painter, option->rect, base, edgeOf(*option));
        }
        break;
    case PE_Frame:
    case PE_FrameMenu:
    case PE_PanelMenu: {
        // A table shows its focus by its selected row.
        const bool isQuiet = element != PE_Frame || qobject_cast<const QAbstractItemView*>(widget) != nullptr;
        return drawPanel(*painter, option->rect, element == PE_PanelMenu ? base : Qt::transparent,
                         isQuiet ? lineColour(option->palette) : edgeOf(*option), 0);
    }
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.color(QPalette::Base));
        return drawLineBelow(*painter, option->rect, lineColour(option->palette));
    case CE_TabBarTabShape:
        if (is(*option, State_Selected) || is(*option, State_MouseOver)) {
            drawLineBelow(
                *painter, option->rect.adjusted(6, 0, -6, 0),
                is(*option, State_Selected) ? colourOf(Tone::Accent, option->palette) : lineColour(option->palette), 2);
        }
        return;
    case CE_Splitter:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QWidget* holder = widget != nullptr ? widget->parentWidget() : nullptr;
    const auto* area = qobject_cast<const QAbstractScrollArea*>(holder != nullptr ? holder->parentWidget() : nullptr);
    const QColor ground = option->palette.color(
        area != nullptr && area->frameShape() == QFrame::NoFrame ? QPalette::Window : QPalette::Base);
    const QColor thumb =
        inked(ground, *option, is(*option, State_MouseOver) || is(*option, State_Sunken) ? 0.45F : 0.25F);
    painter->fillRect(option->rect, ground);
    drawPanel(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb,
              thumb, 3);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    return bar != nullptr ? scrollBarPart(*bar, part) : QProxyStyle::subControlRect(control, option, part, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    return metric == PM_ScrollBarExtent ? kScrollBarWidth : QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    constexpr int kButtonPadding = 12;
    return QProxyStyle::sizeFromContents(type, option, size + QSize(type == CT_PushButton ? kButtonPadding : 0, 0),
                                         widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace linkrinse::ui
