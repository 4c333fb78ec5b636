#include "ui/widgets/Theme.h"

#include "core/base/Wording.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>

namespace linkrinse::ui {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

/// Fusion darkens a colour to outline it, which on a dark palette leaves boxes and menus without edges.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle(u"fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool needsEdge = element == PE_IndicatorCheckBox || element == PE_FrameMenu || element == PE_PanelMenu;
        if (needsEdge && isDark(option->palette)) {
            const bool focused = option->state.testFlag(State_HasFocus) && element == PE_IndicatorCheckBox;
            painter->save();
            painter->setPen(focused ? colourOf(Tone::Accent, option->palette)
                                    : blend(option->palette.color(QPalette::Window), Qt::white, 0.35F));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& button, const QColor& text)
{
    QPalette palette(button, window);
    const QColor faded = blend(text, window, 0.48F);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03F));
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.4F));
    palette.setColor(QPalette::Highlight, QColor(0x1F, 0x6F, 0xC5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colourOf(Tone::Accent, palette));
    return palette;
}

void drawSymbol(QPainter& painter, Status status)
{
    if (status == Status::Unique) {
        painter.drawPolyline(QPolygonF({{3, 8.5}, {6.5, 12}, {13, 4.5}}));
    } else if (status == Status::Repeat) {
        painter.drawRoundedRect(QRectF(2.5, 6, 7.5, 7.5), 1.2, 1.2);
        painter.drawPolyline(QPolygonF({{6, 2.5}, {13.5, 2.5}, {13.5, 10}}));
    } else {
        painter.drawEllipse(QPointF(8, 8), 5.7, 5.7);
        painter.drawLine(QPointF(4.2, 11.8), QPointF(11.8, 4.2));
    }
}

} // namespace

void applyAppearance(Appearance appearance)
{
    static const QString systemStyle = QApplication::style()->name();
    // Native styles paint in the system's colours, whatever the palette says.
    const QString style = appearance == Appearance::System ? systemStyle : u"fusion"_s;
    if (style != "fusion"_L1) {
        QApplication::setStyle(style);
    } else if (dynamic_cast<OutlinedFusion*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new OutlinedFusion);
    }
    if (appearance == Appearance::Light) {
        QApplication::setPalette(paletteOf({0xF3, 0xF4, 0xF6}, Qt::white, {0xF6, 0xF7, 0xF9}, {0x1C, 0x20, 0x26}));
    } else if (appearance == Appearance::Dark) {
        QApplication::setPalette(
            paletteOf({0x2B, 0x2E, 0x34}, {0x1D, 0x1F, 0x23}, {0x30, 0x34, 0x3B}, {0xE6, 0xE8, 0xEC}));
    } else {
        QApplication::setPalette(QPalette());
    }
}

QColor colourOf(Tone tone, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Good:
        return dark ? QColor(0x5F, 0xD0, 0x8A) : QColor(0x16, 0x7A, 0x3E);
    case Tone::Caution:
        return dark ? QColor(0xE8, 0xB8, 0x55) : QColor(0x94, 0x5E, 0x00);
    case Tone::Bad:
        return dark ? QColor(0xFF, 0x8A, 0x80) : QColor(0xBF, 0x26, 0x2C);
    case Tone::Accent:
        return dark ? QColor(0x7C, 0xB8, 0xFF) : QColor(0x17, 0x5F, 0xB4);
    case Tone::Site:
        return dark ? QColor(0xC9, 0xA5, 0xFF) : QColor(0x74, 0x3C, 0xB8);
    case Tone::Muted:
        break;
    }
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.36F);
}

QColor blend(const QColor& from, const QColor& to, float amount)
{
    const auto mix = [amount](float start, float end) { return start + (end - start) * amount; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

Tone toneOf(Status status)
{
    constexpr std::array kTones{Tone::Good, Tone::Caution, Tone::Bad};
    return kTones[static_cast<std::size_t>(status)];
}

QIcon iconOf(Status status, const QPalette& palette)
{
    const auto pixmapIn = [status](const QColor& colour) {
        constexpr int kSize = 16;
        const qreal scale = qApp->devicePixelRatio();
        const QString key = u"status %1 %2 %3"_s.arg(static_cast<int>(status)).arg(colour.name()).arg(scale);
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap(QSize(kSize, kSize) * scale);
            pixmap.setDevicePixelRatio(scale);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            drawSymbol(painter, status);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    };
    QIcon icon(pixmapIn(colourOf(toneOf(status), palette)));
    icon.addPixmap(pixmapIn(palette.color(QPalette::HighlightedText)), QIcon::Selected);
    return icon;
}

} // namespace linkrinse::ui
