// Running text of any kind, with links in it.

#include "core/formats/Format.h"
#include "core/scan/ProseSigns.h"

namespace linkrinse {
namespace {

bool recognises(const Clues& clues)
{
    return isProseExtension(clues.extension) || isMarkedUpProse(clues.text) || readsAsProse(clues.text);
}

} // namespace

extern const Format kText{.key = "text",
                          .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "text with links in it"),
                          .recognises = recognises,
                          .inspect = [](const Clues&, Part& part) { part.shape = Shape::Prose; }};

} // namespace linkrinse
