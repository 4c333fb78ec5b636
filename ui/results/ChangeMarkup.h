#pragma once

#include "core/rewrite/Rewrite.h"

#include <QPalette>

namespace linkrinse::ui {

/// Rich text with the warnings and these of the changes, each amid the text around it.
QString markupOfChanges(const Rewritten& rewritten, std::size_t first, std::size_t end, const QPalette& palette);

} // namespace linkrinse::ui
