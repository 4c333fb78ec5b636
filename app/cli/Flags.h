#pragma once

#include <QString>

#include <vector>

namespace linkrinse::cli {

/// One flag. The parser, the help, the manual page and the shell completion all come from this.
struct Flag {
    const char* group;
    const char* name;
    const char* letter;
    /// What its value is called, or its choices between bars. Empty if it takes none.
    QString value;
    QString help;
};

/// By group, with the switches of the settings among them.
std::vector<Flag> flags();

QString helpText();
QString manualPage();
QString bashCompletion();

} // namespace linkrinse::cli
