#pragma once

#include <QPlainTextEdit>

namespace linkrinse::ui {

/// An editor whose Undo and Redo go on to the window's once its own run out.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    TextBox(const QString& name, const QString& accessibleName);

    /// Unlike toPlainText(), this leaves no-break spaces and line separators as they are.
    QString exactText() const;

protected:
    bool event(QEvent* event) override;
};

} // namespace linkrinse::ui
