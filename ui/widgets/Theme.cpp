#include "ui/widgets/Theme.h"

#include "core/base/Wording.h"
#include "ui/widgets/FlatStyle.h"

#include <QApplication>
#include <QPainter>

namespace linkrinse::ui {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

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
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.025F));
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.4F));
    // A tint, so that a selected row keeps the colours that mean something.
    palette.setColor(QPalette::Highlight, blend(base, accentFill(), isDark(palette) ? 0.42F : 0.18F));
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::Link, colourOf(Tone::Accent, palette));
    return palette;
}

} // namespace

void applyAppearance(Appearance appearance)
{
    static const QString systemStyle = QApplication::style()->name();
    static const bool systemIsDark = isDark(QApplication::palette());
    // Native styles paint in the system's colours, whatever the palette says.
    const QString style = appearance == Appearance::System ? systemStyle : u"fusion"_s;
    if (style != "fusion"_L1) {
        QApplication::setStyle(style);
    } else if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    if (style != "fusion"_L1) {
        QApplication::setPalette(QPalette());
    } else if (appearance == Appearance::Dark || (appearance == Appearance::System && systemIsDark)) {
        QApplication::setPalette(
            paletteOf({0x26, 0x29, 0x2E}, {0x1B, 0x1D, 0x21}, {0x30, 0x34, 0x3B}, {0xE6, 0xE8, 0xEC}));
    } else {
        QApplication::setPalette(paletteOf({0xF4, 0xF5, 0xF7}, Qt::white, Qt::white, {0x1C, 0x20, 0x26}));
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

QColor lineColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Window), palette.color(QPalette::Active, QPalette::Text), 0.14F);
}

QColor accentFill()
{
    return {0x1F, 0x66, 0xC1};
}

QFont fontOf(TextSize size)
{
    constexpr std::array kScale{0.9, 1.0, 1.4};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * kScale[static_cast<std::size_t>(size)]);
    font.setWeight(size == TextSize::Heading ? QFont::DemiBold : QFont::Normal);
    return font;
}

void drawPanel(QPainter& painter, const QRect& area, const QColor& fill, const QColor& edge, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace linkrinse::ui
