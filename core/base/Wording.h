#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <cstdint>

namespace linkrinse {

using namespace Qt::StringLiterals;

/// The translation context of everything that is not a QObject.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

inline QString number(std::uint64_t value)
{
    // The C locale groups no digits, and counts here run to eight of them.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return locale.toString(static_cast<qulonglong>(value));
}

/// Fills %1 of the form that suits the count.
inline QString counted(std::uint64_t count, const QString& one, const QString& many)
{
    return (count == 1 ? one : many).arg(number(count));
}

} // namespace linkrinse
