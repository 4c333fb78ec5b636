// With no argument, an empty Qt Core program. With a file, the plain way to clean it with Qt.

#include <QCoreApplication>
#include <QFile>
#include <QSet>
#include <QUrl>
#include <QUrlQuery>

#include <cstdio>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc < 2) {
        return 0;
    }
    QFile input(QFile::decodeName(argv[1]));
    if (!input.open(QIODevice::ReadOnly)) {
        return 1;
    }
    const QSet<QString> trackers{"fbclid", "gclid", "msclkid", "mc_eid", "_hsenc", "yclid", "ttclid"};
    QSet<QByteArray> seen;
    while (!input.atEnd()) {
        QUrl url = QUrl::fromEncoded(input.readLine().trimmed());
        QUrlQuery query(url);
        QList<std::pair<QString, QString>> items = query.queryItems();
        items.removeIf(
            [&trackers](const auto& item) { return item.first.startsWith("utm_") || trackers.contains(item.first); });
        query.setQueryItems(items);
        url.setQuery(query);
        if (const QByteArray link = url.toEncoded(QUrl::NormalizePathSegments); !seen.contains(link)) {
            seen.insert(link);
            std::puts(link.constData());
        }
    }
    return 0;
}
