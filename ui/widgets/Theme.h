#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QPainter;

namespace linkrinse::ui {

enum class Appearance { System, Light, Dark };
void applyAppearance(Appearance appearance);

enum class Tone { Good, Caution, Bad, Accent, Site, Muted };

/// A colour for text that reads well on the palette's background, light or dark.
QColor colourOf(Tone tone, const QPalette& palette);
/// `amount` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, float amount);

QColor lineColour(const QPalette& palette);
/// Behind white text and ticks, light or dark.
QColor accentFill();

/// The one type scale.
enum class TextSize { Small, Heading, Title };
QFont fontOf(TextSize size);

void drawPanel(QPainter& painter, const QRect& area, const QColor& fill, const QColor& edge, qreal radius = 5);

} // namespace linkrinse::ui
