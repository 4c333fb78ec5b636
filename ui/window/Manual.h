#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace linkrinse::ui {

/// The manual's pages, which are compiled in.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

private:
    void follow(const QUrl& link);

    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace linkrinse::ui
