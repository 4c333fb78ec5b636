#include "ui/widgets/TextBox.h"

namespace linkrinse::ui {

TextBox::TextBox(const QString& name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setTabChangesFocus(true);
}

QString TextBox::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

bool TextBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool nothingToUndo = key->matches(QKeySequence::Undo) && !document()->isUndoAvailable();
        const bool nothingToRedo = key->matches(QKeySequence::Redo) && !document()->isRedoAvailable();
        // X11 editors take Ctrl+E for "end of line", and here it is Export.
        if (nothingToUndo || nothingToRedo || key->keyCombination() == (Qt::CTRL | Qt::Key_E)) {
            event->ignore();
            return false;
        }
    }
    return QPlainTextEdit::event(event);
}

} // namespace linkrinse::ui
