#include "core/rules/formats/Import.h"

#include <QVariant>

namespace linkrinse {

std::vector<std::string> textsOf(const QJsonObject& object, QLatin1StringView key)
{
    const QJsonValue value = object[key];
    const QJsonArray array = value.toArray();
    std::vector<std::string> texts;
    for (const auto& element : array) {
        if (element.isString()) {
            texts.push_back(element.toString().toStdString());
        }
    }
    if (!value.isUndefined() && (!value.isArray() || std::ssize(texts) != array.size())) {
        reject(Wording::tr("\"%1\" is not a list of texts").arg(key));
    }
    return texts;
}

void rejectUnknownKeys(const QJsonObject& object, std::initializer_list<std::string_view> known)
{
    for (const QString& key : object.keys()) {
        if (!isOneOf(key.toStdString(), known)) {
            reject(Wording::tr("\"%1\" is not understood").arg(printable(key)));
        }
    }
}

QByteArray sourceOf(const QJsonObject& object)
{
    QString source;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (const QStringList texts = entry->isBool() ? QStringList() : entry->toVariant().toStringList();
            !texts.isEmpty()) {
            source += entry.key() + u' ' + texts.join("   "_L1) + u'\n';
        }
    }
    return source.toUtf8();
}

std::string wildcardsToExpression(std::string_view text)
{
    std::string expression;
    while (text.contains('*')) {
        expression += Regex::quoted(takeUntil(text, '*')) + ".*";
    }
    return expression + Regex::quoted(text);
}

} // namespace linkrinse
