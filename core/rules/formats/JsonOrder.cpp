#include "core/rules/formats/JsonOrder.h"

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace linkrinse {
namespace {

std::size_t closingQuote(std::string_view json, std::size_t opening)
{
    std::size_t position = opening + 1;
    while (position < json.size() && json[position] != '"') {
        position += json[position] == '\\' ? 2U : 1U;
    }
    return position;
}

} // namespace

QStringList keysInFileOrder(const QJsonObject& object, std::string_view json, int depth)
{
    QHash<QString, std::size_t> positions;
    int level = 0;
    for (std::size_t position = 0; position < json.size(); ++position) {
        level += static_cast<int>(json[position] == '{') - static_cast<int>(json[position] == '}');
        if (json[position] == '"') {
            const std::size_t end = closingQuote(json, position);
            if (level == depth) {
                const QByteArray quoted = toByteView(json.substr(position, end + 1 - position)).toByteArray();
                positions.insert(QJsonDocument::fromJson('[' + quoted + ']').array().at(0).toString(), position);
            }
            position = end;
        }
    }
    QStringList keys = object.keys();
    std::ranges::stable_sort(keys, {}, [&positions](const QString& key) { return positions.value(key); });
    return keys;
}

} // namespace linkrinse
