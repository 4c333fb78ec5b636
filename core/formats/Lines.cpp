// One link a line.

#include "core/formats/Format.h"

namespace linkrinse {
namespace {

void inspect(const Clues& clues, Part& part)
{
    if (!clues.options.format.isEmpty() || !clues.text.contains("//")) {
        return;
    }
    const TableGuess& guess = clues.tableGuess();
    if (guess.evidence >= (clues.expectsTable() ? TableGuess::Evidence::Slight : TableGuess::Evidence::Ambiguous)) {
        part.warnings.push_back(
            {"may-be-columns",
             Wording::tr("Each line holds \"%1\", which was read as part of its link but may separate columns.")
                 .arg(QLatin1Char(guess.separator)),
             Remedy::ReadAsTable,
             {.line = guess.firstLine}});
    }
}

} // namespace

extern const Format kLines{.key = "lines",
                           .untranslatedLabel = QT_TRANSLATE_NOOP("Wording", "one link a line"),
                           .recognises = [](const Clues&) { return true; },
                           .inspect = inspect};

} // namespace linkrinse
