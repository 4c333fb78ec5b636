#pragma once

#include "core/rewrite/CopiedText.h"

class QMimeData;

namespace linkrinse::ui {

/// Empty for null.
CopiedText textIn(const QMimeData* mime);
void putOnClipboard(const CopiedText& text);

} // namespace linkrinse::ui
