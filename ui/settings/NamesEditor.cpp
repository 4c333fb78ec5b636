#include "ui/settings/NamesEditor.h"

#include "core/names/NameSyntax.h"
#include "core/text/Unicode.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace linkrinse::ui {
namespace {

class ListHighlighter : public QSyntaxHighlighter {
public:
    explicit ListHighlighter(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()), m_editor(editor) {}

protected:
    void highlightBlock(const QString& line) override
    {
        for (const NameToken& token : tokenizeNames(line)) {
            const auto start = static_cast<int>(token.start);
            const auto length = static_cast<int>(token.length);
            const auto site = static_cast<int>(token.siteOffset);
            if (token.comment) {
                QTextCharFormat comment;
                comment.setForeground(colour(Tone::Muted));
                comment.setFontItalic(true);
                setFormat(start, length, comment);
            } else if (!token.error.isEmpty()) {
                QTextCharFormat bad;
                bad.setForeground(colour(Tone::Bad));
                bad.setUnderlineStyle(QTextCharFormat::WaveUnderline);
                setFormat(start, length, bad);
            } else {
                setFormat(start, token.name.contains('*') ? site : 0, colour(Tone::Accent));
                setFormat(start + site, length - site, colour(Tone::Site));
            }
        }
    }

private:
    QColor colour(Tone tone) const { return colourOf(tone, m_editor.palette()); }

    QPlainTextEdit& m_editor;
};

} // namespace

NamesEditor::NamesEditor(const QString& name, const QString& accessibleName)
    : TextBox(name, accessibleName), m_highlighter(new ListHighlighter(*this))
{
    setToolTip(plainToolTip(tr(
        "Separate names with commas or spaces. * matches anything, si@youtube.com applies to one site, and # starts a comment.")));
    // What is dropped here is meant for the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    m_error->setObjectName(name + "Error"_L1);
    m_error->setWordWrap(true);
    m_error->setElided();
    m_error->hide();
    m_completer.setModel(&m_names);
    m_completer.setWidget(this);
    m_completer.popup()->setFrameStyle(QFrame::Box | QFrame::Plain);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& chosen) { wordBeforeCursor().insertText(chosen); });
    connect(this, &QPlainTextEdit::textChanged, this, &NamesEditor::onTextChanged);
}

void NamesEditor::offerNames(const Audit& audit)
{
    constexpr std::size_t kMostNames = 2000;
    constexpr std::size_t kLongestName = 80;
    QStringList names;
    for (const AuditEntry& entry : std::span(audit.entries).first(std::min(kMostNames, audit.entries.size()))) {
        if (!entry.exactName.empty() && entry.exactName.size() <= kLongestName) {
            names.append(entryFor(entry.exactName));
        }
    }
    m_names.setStringList(names);
}

void NamesEditor::showList(const QString& text)
{
    if (text == m_text) {
        return;
    }
    const QString before = std::exchange(m_text, text);
    setPlainText(text);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(std::ranges::mismatch(text, before).in1 - text.begin()));
    setTextCursor(cursor);
}

void NamesEditor::onTextChanged()
{
    const QString text = exactText();
    const std::vector<NameToken> tokens = tokenizeNames(text);
    const auto bad = std::ranges::find_if(tokens, [](const NameToken& token) { return !token.error.isEmpty(); });
    m_error->setText(bad == tokens.end()
                         ? QString()
                         : tr("“%1” is ignored: %2.")
                               .arg(printable(viewOf(text.mid(bad->start, bad->length).toUtf8()), 40), bad->error));
    m_error->setVisible(bad != tokens.end());
    // Colouring counts as a change of the document too.
    if (std::exchange(m_text, text) != text) {
        Q_EMIT edited(text);
    }
}

void NamesEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool closesPopup =
        key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape;
    if (m_completer.popup()->isVisible() && closesPopup &&
        (m_completer.popup()->currentIndex().isValid() || key == Qt::Key_Escape)) {
        event->ignore();
        return;
    }
    TextBox::keyPressEvent(event);
    if (!event->text().isEmpty() && event->text().front().isPrint()) {
        offerCompletions();
    } else if (key != Qt::Key_Shift) {
        m_completer.popup()->hide();
    }
}

void NamesEditor::changeEvent(QEvent* event)
{
    TextBox::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
    }
}

QTextCursor NamesEditor::wordBeforeCursor() const
{
    QTextCursor cursor = textCursor();
    while (!cursor.atBlockStart() && !separatesEntries(document()->characterAt(cursor.position() - 1))) {
        cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    }
    return cursor;
}

void NamesEditor::offerCompletions()
{
    const QString word = wordBeforeCursor().selectedText();
    m_completer.setCompletionPrefix(word);
    const bool complete = m_completer.completionCount() == 1 && m_completer.currentCompletion() == word;
    if (word.isEmpty() || m_completer.completionCount() == 0 || complete) {
        m_completer.popup()->hide();
        return;
    }
    QRect place = cursorRect();
    place.setWidth(m_completer.popup()->sizeHintForColumn(0) +
                   m_completer.popup()->verticalScrollBar()->sizeHint().width() + kGap);
    m_completer.complete(place);
}

} // namespace linkrinse::ui
