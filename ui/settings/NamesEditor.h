#pragma once

#include "core/list/Audit.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/TextBox.h"

#include <QCompleter>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace linkrinse::ui {

/// Edits a strip or keep list, with colours, errors marked where they stand, and completion.
class NamesEditor : public TextBox {
    Q_OBJECT

public:
    NamesEditor(const QString& name, const QString& accessibleName);

    /// Shows a list that was changed elsewhere, scrolled to what differs.
    void showList(const QString& text);
    /// Completes the names that the links have.
    void offerNames(const Audit& audit);
    QSize sizeHint() const override { return {TextBox::sizeHint().width(), minimumHeight()}; }
    /// Says what is wrong with the first bad entry. The owner places it under the editor.
    PlainLabel* errorLabel() { return m_error; }

Q_SIGNALS:
    void edited(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void onTextChanged();
    QTextCursor wordBeforeCursor() const;
    void offerCompletions();

    QString m_text;
    QSyntaxHighlighter* m_highlighter;
    PlainLabel* m_error = new PlainLabel({}, Tone::Bad);
    QStringListModel m_names;
    QCompleter m_completer;
};

} // namespace linkrinse::ui
