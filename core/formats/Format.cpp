#include "core/formats/Format.h"

// The table of formats. Each is defined in a file of its own in this folder.
#define LINKRINSE_FORMATS(FORMAT)                                                                                      \
    FORMAT(kXlsx)                                                                                                      \
    FORMAT(kDocx)                                                                                                      \
    FORMAT(kOds)                                                                                                       \
    FORMAT(kOdt)                                                                                                       \
    FORMAT(kUnreadable)                                                                                                \
    FORMAT(kArchive)                                                                                                   \
    FORMAT(kMail)                                                                                                      \
    FORMAT(kXml)                                                                                                       \
    FORMAT(kHtml)                                                                                                      \
    FORMAT(kTable)                                                                                                     \
    FORMAT(kText)                                                                                                      \
    FORMAT(kLines)

#define LINKRINSE_DECLARE(name) extern const Format name;
#define LINKRINSE_ADDRESS(name) &(name),

namespace linkrinse {

LINKRINSE_FORMATS(LINKRINSE_DECLARE)

std::span<const Format* const> formats()
{
    static constexpr std::array kFormats{LINKRINSE_FORMATS(LINKRINSE_ADDRESS)};
    return kFormats;
}

std::vector<const Format*> choosableFormats()
{
    std::vector<const Format*> choosable;
    std::copy_if(formats().rbegin(), formats().rend(), std::back_inserter(choosable),
                 [](const Format* format) { return format->isText; });
    return choosable;
}

bool Clues::expectsTable() const
{
    return isCells || options.format == "table"_L1 || isNamed({"csv", "tsv", "tab"});
}

const TableGuess& Clues::tableGuess() const
{
    if (!guess) {
        guess = guessTable(text, expectsTable());
    }
    return *guess;
}

} // namespace linkrinse
