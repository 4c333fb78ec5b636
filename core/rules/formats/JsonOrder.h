#pragma once

#include <QJsonObject>
#include <QStringList>

#include <string_view>

namespace linkrinse {

/// The keys of an object that stands `depth` levels deep in valid JSON, in the order they are
/// written there. QJsonObject sorts them.
QStringList keysInFileOrder(const QJsonObject& object, std::string_view json, int depth);

} // namespace linkrinse
