#pragma once

#include <QResource>

#include <string_view>

namespace linkrinse {

/// A file of resources/, which is compiled in unpacked and lives as long as the program.
inline std::string_view resourceText(const QString& name)
{
    const QResource resource(QLatin1StringView(":/linkrinse/") + name, QLocale::c());
    return {reinterpret_cast<const char*>(resource.data()), static_cast<std::size_t>(resource.size())};
}

} // namespace linkrinse
