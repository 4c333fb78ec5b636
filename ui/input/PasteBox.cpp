#include "ui/input/PasteBox.h"

#include "core/base/Limits.h"
#include "core/base/Wording.h"
#include "core/text/Lines.h"
#include "core/text/Unicode.h"

#include "core/url/LinkText.h"

#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>

namespace linkrinse::ui {

PasteBox::PasteBox() : TextBox(u"pasteBox"_s, tr("Links to clean"))
{
    setLineWrapMode(NoWrap);
    setPlaceholderText(tr("Paste links here, one a line, or any text with links in it. You can also drop a file."));
}

bool PasteBox::canHold(std::string_view text)
{
    constexpr std::size_t kMostLines = 12'000;
    constexpr std::size_t kLongestLine = 10'000;
    if (text.size() > 2 * kMebibyte || !isValidUtf8(text)) {
        return false;
    }
    std::size_t lines = 0;
    for (LineCursor cursor(text); !cursor.atEnd();) {
        if (cursor.next().size() > kLongestLine || ++lines > kMostLines) {
            return false;
        }
    }
    return true;
}

QByteArray PasteBox::textAfterPasting(const QByteArray& pasted) const
{
    const QString text = exactText();
    const QTextCursor cursor = textCursor();
    const QByteArray before = text.left(cursor.selectionStart()).toUtf8();
    const QByteArray after = text.mid(cursor.selectionEnd()).toUtf8();
    return before.isEmpty() && after.isEmpty() ? pasted : before + pasted + after;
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

QByteArray PasteBox::onOwnLines(const QByteArray& pasted) const
{
    const QTextCursor cursor = textCursor();
    const QChar before = document()->characterAt(cursor.selectionStart() - 1);
    // Behind ?to= a link is meant as a value, and in the middle of a line as a correction.
    const bool atEndOfWord = cursor.selectionStart() > 0 && !before.isSpace() && before != u'=' &&
                             document()->characterAt(cursor.selectionEnd()) == QChar::ParagraphSeparator;
    const bool atStartOfLine = (cursor.selectionStart() == 0 || before == QChar::ParagraphSeparator) &&
                               !document()->characterAt(cursor.selectionEnd()).isSpace();
    const bool isLink = linkOpeningLength(viewOf(pasted)) != 0 && pasted.contains('.');
    if (isLink && atEndOfWord) {
        return '\n' + pasted;
    }
    return isLink && atStartOfLine && !cursor.hasSelection() && !pasted.endsWith('\n') ? pasted + '\n' : pasted;
}

void PasteBox::showLineStarts()
{
    ensureCursorVisible();
    horizontalScrollBar()->setValue(0);
}

void PasteBox::dropEvent(QDropEvent* event)
{
    if (event->source() == viewport() || event->source() == this) {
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

bool PasteBox::accepts(const QMimeData* mime)
{
    return mime->hasText() || mime->hasHtml() || mime->hasUrls();
}

} // namespace linkrinse::ui
