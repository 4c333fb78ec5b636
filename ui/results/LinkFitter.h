#pragma once

#include <QFontMetrics>
#include <QStringList>

namespace linkrinse::ui {

/// Shortens links to a column's width. What the rows share is dimmed and goes first, so that what
/// tells them apart stays.
class LinkFitter {
public:
    struct Fitted {
        QString shared;
        QString own;
    };

    LinkFitter() = default;
    /// The sample is some of the links in the table.
    explicit LinkFitter(QStringList sample);

    Fitted fit(const QString& link, const QFontMetrics& metrics, int width) const;
    /// The host that most links are on, or empty.
    QString sharedHost() const { return m_start.section(u'/', 2, 2); }

private:
    enum Brevity { Whole, WithoutScheme, WithoutSite };

    Fitted split(const QString& link, int brevity) const;
    /// One for all rows, so that they line up.
    int usualBrevity(const QFontMetrics& metrics, int width) const;

    QStringList m_sample;
    /// The site and folders that most links start with, or empty.
    QString m_start;
    mutable int m_width = -1;
    mutable int m_brevity = Whole;
};

} // namespace linkrinse::ui
