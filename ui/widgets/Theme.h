#pragma once

#include "core/list/Result.h"

#include <QColor>
#include <QIcon>
#include <QPalette>

namespace linkrinse::ui {

enum class Appearance { System, Light, Dark };
void applyAppearance(Appearance appearance);

enum class Tone { Good, Caution, Bad, Accent, Site, Muted };

/// A colour for text that reads well on the palette's background, light or dark.
QColor colourOf(Tone tone, const QPalette& palette);
/// `amount` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, float amount);

Tone toneOf(Status status);
/// Each status has its own shape as well as its colour.
QIcon iconOf(Status status, const QPalette& palette);

} // namespace linkrinse::ui
