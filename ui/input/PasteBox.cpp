#include "ui/input/PasteBox.h"

#include "core/base/Wording.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace linkrinse::ui {

PasteBox::PasteBox() : TextBox(u"pasteBox"_s, tr("Links to clean"))
{
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    connect(document(), &QTextDocument::contentsChanged, this, [this] {
        if (!m_isShowing) {
            Q_EMIT typed(m_text = exactText().toUtf8());
        }
    });
}

bool PasteBox::accepts(const QMimeData* mime)
{
    return mime->hasText() || mime->hasHtml() || mime->hasUrls();
}

void PasteBox::showText(const QByteArray& text)
{
    if (std::exchange(m_text, text) == text) {
        return;
    }
    const QScopedValueRollback showing(m_isShowing, true);
    const QString before = exactText();
    const QString after = QString::fromUtf8(text);
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    // A cursor does not stop inside a character, so whole lines are replaced.
    const qsizetype start = QStringView(before).first(head).lastIndexOf(u'\n') + 1;
    const qsizetype lineEnd = before.indexOf(u'\n', before.size() - tail);
    const qsizetype kept = lineEnd < 0 ? 0 : before.size() - lineEnd;
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(before.size() - kept), QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(start, after.size() - kept - start));
}

TypedText PasteBox::typedText() const
{
    const QString text = exactText();
    const auto bytesUpTo = [&text](int position) { return QStringView(text).first(position).toUtf8().size(); };
    return {text.toUtf8(), bytesUpTo(textCursor().selectionStart()), bytesUpTo(textCursor().selectionEnd())};
}

void PasteBox::showPosition(qsizetype position)
{
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(QString::fromUtf8(m_text.left(position)).size()));
    setTextCursor(cursor);
    horizontalScrollBar()->setValue(0);
}

void PasteBox::goToLine(std::uint32_t line)
{
    QTextCursor cursor(document()->findBlockByNumber(static_cast<int>(line) - 1));
    // Selecting backwards leaves the start of the line in view.
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
}

void PasteBox::dropEvent(QDropEvent* event)
{
    if (event->source() == viewport() || event->source() == this) {
        const QScopedValueRollback moving(m_isMovingText, true);
        TextBox::dropEvent(event);
        return;
    }
    // Qt would report the drop from inside an edit of the text, which the drop may replace whole.
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave);
    setTextCursor(cursorForPosition(event->position().toPoint()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT pasted(event->mimeData());
}

void PasteBox::insertFromMimeData(const QMimeData* mime)
{
    if (m_isMovingText) {
        TextBox::insertFromMimeData(mime);
    } else {
        Q_EMIT pasted(mime);
    }
}

} // namespace linkrinse::ui
