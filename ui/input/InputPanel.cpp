#include "ui/input/InputPanel.h"

#include "core/base/Resource.h"
#include "core/read/InputReader.h"
#include "core/text/Unicode.h"
#include "ui/state/SwapCommand.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QUrl>

namespace linkrinse::ui {
namespace {

/// Whether a paste means no more than its plain text. Where that takes long to tell, the reader decides.
bool isJustText(const QByteArray& plain, const QByteArray& html)
{
    try {
        return static_cast<std::size_t>(html.size()) < kMebibyte && !isReadAsRichText(Source::pasted(plain, html), {});
    } catch (const Failure&) {
        return false;
    }
}

/// A file's text, if it is lines that the paste box can hold and give back unchanged.
std::optional<QString> editableText(const Input& input)
{
    if (input.parts.size() != 1 || input.parts.front()->holdsRecords()) {
        return std::nullopt;
    }
    const std::string_view text = input.parts.front()->text.view;
    return PasteBox::canHold(text) ? std::optional(toQString(text)) : std::nullopt;
}

} // namespace

InputPanel::InputPanel(Session& session, QUndoStack& undo)
    : m_session(session), m_undo(undo),
      m_clear(flatButton(tr("Clear"), u"clear"_s, tr("Empty the list. This can be undone.")))
{
    QToolButton* open =
        flatButton(tr("Open…"), u"open"_s, tr("Open a list, a spreadsheet, a bookmarks file or a sitemap."));
    QToolButton* example = flatButton(tr("Example"), u"example"_s, tr("Show seven links that make the point."));
    m_pages->addWidget(m_box);
    m_pages->addWidget(buildCard());
    QVBoxLayout* column = columnIn(this);
    QHBoxLayout* header = rowOf({heading(tr("&Links"), m_box), nullptr, open, example, m_clear});
    header->setSpacing(2);
    column->addLayout(header);
    column->addWidget(m_pages, 1);
    column->addWidget(m_reading);

    connect(open, &QToolButton::clicked, this, &InputPanel::openRequested);
    connect(example, &QToolButton::clicked, this, &InputPanel::showExample);
    connect(m_clear, &QToolButton::clicked, this, &InputPanel::clear);
    connect(m_box->document(), &QTextDocument::contentsChanged, this, &InputPanel::onTyped);
    connect(m_box, &PasteBox::pasted, this, &InputPanel::take);
    connect(m_reading, &ReadingBar::optionsChosen, this, &InputPanel::chooseOptions);
    connect(&session, &Session::listAccepted, this, &InputPanel::onAccepted);
    connect(&session, &Session::listReverted, this, &InputPanel::onReverted);
    present();
}

QWidget* InputPanel::buildCard()
{
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setAccessibleName(tr("The open list"));
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setFocusPolicy(Qt::StrongFocus);
    QFont bold;
    bold.setBold(true);
    m_cardTitle->setFont(bold);
    m_cardTitle->setObjectName("cardTitle");
    m_cardSize->setObjectName("cardSize");
    QVBoxLayout* column = columnIn(card, kGap);
    column->addStretch();
    for (PlainLabel* label :
         {m_cardTitle, m_cardSize, new PlainLabel(tr("Paste or drop to replace it"), Tone::Muted)}) {
        label->setAlignment(Qt::AlignCenter);
        label->setElided();
        column->addWidget(label);
    }
    column->addStretch();
    return card;
}

void InputPanel::openFiles(const QStringList& paths)
{
    State state;
    state.text.reset();
    std::ranges::transform(paths, std::back_inserter(state.sources), &Source::file);
    if (!paths.isEmpty()) {
        replace(tr("Open"), state);
    }
}

void InputPanel::take(const QMimeData* mime)
{
    QStringList paths;
    QByteArray addresses;
    for (const QUrl& url : mime->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
        addresses += url.toEncoded() + '\n';
    }
    if (!paths.isEmpty()) {
        openFiles(paths);
        return;
    }
    const QByteArray plain = mime->data(u"text/plain"_s);
    pasteText(plain.isEmpty() ? addresses : plain, mime->hasHtml() ? mime->html().toUtf8() : QByteArray());
}

void InputPanel::pasteText(const QByteArray& plain, const QByteArray& html)
{
    if (plain.isEmpty() && html.isEmpty()) {
        return;
    }
    // The example is not the user's list, so a paste takes its place.
    const bool hasBox = m_state.text && !m_state.isExample;
    const QByteArray typed = hasBox ? m_box->textAfterPasting({}) : QByteArray();
    const bool replacesAll = typed.trimmed().isEmpty();
    const bool justText = !plain.isEmpty() && isJustText(plain, html);
    const QByteArray pasted = hasBox ? m_box->onOwnLines(plain) : plain;
    const QByteArray whole = hasBox && justText ? m_box->textAfterPasting(pasted) : plain;
    State state;
    state.isCells = html.contains("<table");
    if (!justText || !PasteBox::canHold(viewOf(whole))) {
        state.text.reset();
        if (!justText && !replacesAll) {
            state.sources.push_back(Source::pasted(typed));
        }
        state.sources.push_back(Source::pasted(whole, justText && !replacesAll ? QByteArray() : html));
        replace(tr("Paste"), state);
    } else if (replacesAll) {
        state.text = QString::fromUtf8(plain);
        replace(tr("Paste"), state);
        m_box->moveCursor(QTextCursor::End);
        m_box->showLineStarts();
    } else {
        m_box->insertPlainText(QString::fromUtf8(pasted));
        if (pasted.contains("://")) {
            m_box->showLineStarts();
        }
    }
}

void InputPanel::showExample()
{
    State state;
    state.text = toQString(resourceText(u"example.txt"_s));
    state.isExample = true;
    replace(tr("Example"), state);
    m_box->setFocus();
}

void InputPanel::clear()
{
    replace(tr("Clear"), {});
    m_box->setFocus();
}

void InputPanel::keepRefusedList(Remedy remedy)
{
    m_pendingAction = tr("Open");
    put(m_refused, false);
    m_reading->apply(remedy);
}

void InputPanel::chooseOptions(const ReadOptions& options)
{
    m_state.options = options;
    // Text that was decoded with one encoding must be decoded from its bytes again for another.
    if (!m_state.sources.empty()) {
        m_state.text.reset();
    }
    m_reading->setOptions(options);
    send(m_session.shown().size() != 0);
}

bool InputPanel::canShowLines() const
{
    const RowList& shown = m_session.shown();
    return m_state.text && shown.result && shown.result->input->parts.size() == 1 &&
           shown.result->input->parts.front()->shape != Shape::Links;
}

void InputPanel::goToLine(std::uint32_t line)
{
    if (canShowLines()) {
        m_box->goToLine(line);
    }
}

QString InputPanel::firstPath() const
{
    return m_state.sources.empty() ? m_state.textPath : m_state.sources.front().path;
}

void InputPanel::replace(const QString& action, const State& state)
{
    m_pendingAction = action;
    put(state, true);
}

void InputPanel::put(const State& state, bool revertible)
{
    // Typing that is still being cleaned counts as accepted: it must come back on undo.
    if (m_state.text && m_state.sources.empty()) {
        m_accepted = m_state;
    }
    m_state = state;
    present();
    m_reading->describe({});
    send(revertible);
}

void InputPanel::present()
{
    const QScopedValueRollback presenting(m_presenting, true);
    const bool hadFocus = m_pages->currentWidget()->hasFocus();
    if (const QString text = m_state.text.value_or(QString()); text != m_box->exactText()) {
        m_box->setPlainText(text);
    }
    m_pages->setCurrentIndex(m_state.text ? 0 : 1);
    setFocusProxy(m_pages->currentWidget());
    if (hadFocus) {
        setFocus();
    }
    if (!m_state.sources.empty()) {
        const QString name = printable(m_state.sources.front().name());
        m_cardTitle->setText(
            m_state.sources.size() == 1 ? name : tr("%1 and %2 more").arg(name, number(m_state.sources.size() - 1)));
        m_cardSize->setText(tr("Reading…"));
    }
    m_reading->setOptions(m_state.options);
    showWhatFollows();
}

void InputPanel::showWhatFollows()
{
    const bool empty = m_state.sources.empty() && m_state.text->isEmpty();
    m_clear->setEnabled(!empty);
    m_reading->setVisible(!empty);
    if (std::exchange(m_exampleAnnounced, m_state.isExample) != m_state.isExample) {
        Q_EMIT exampleShown(m_state.isExample);
    }
}

void InputPanel::send(bool revertible)
{
    ListRequest list{m_state.sources, m_state.options, revertible};
    if (list.sources.empty()) {
        list.sources.push_back(Source::pasted(m_state.text->toUtf8(), m_state.isCells ? "<table>" : ""));
        list.sources.back().path = m_state.textPath;
    }
    m_session.setList(list);
    Q_EMIT listChanged();
}

void InputPanel::onTyped()
{
    if (m_presenting) {
        return;
    }
    const QString text = m_box->exactText();
    m_state = text.isEmpty() ? State() : State{{}, text, firstPath(), m_state.isCells, m_state.options};
    if (text.isEmpty()) {
        m_reading->setOptions({});
    }
    showWhatFollows();
    send(false);
}

void InputPanel::onAccepted()
{
    const Result& result = *m_session.shown().result;
    if (!m_state.text) {
        m_state.text = editableText(*result.input);
        present();
    }
    describe(result);
    if (const QString action = std::exchange(m_pendingAction, {}); !action.isEmpty()) {
        m_undo.push(new SwapCommand<State>(action, m_accepted, [this](const State& other) {
            State current = m_state;
            m_pendingAction.clear();
            put(other, false);
            return current;
        }));
        QStringList paths;
        std::ranges::transform(m_state.sources, std::back_inserter(paths), &Source::path);
        paths.removeAll(QString());
        Q_EMIT replaced(paths);
    }
    m_accepted = m_state;
}

void InputPanel::onReverted()
{
    m_pendingAction.clear();
    m_refused = std::exchange(m_state, m_accepted);
    present();
    if (m_state.sources.empty()) {
        send(false);
    } else if (m_session.shown().result) {
        describe(*m_session.shown().result);
    }
}

void InputPanel::describe(const Result& result)
{
    const bool byLines = std::ranges::none_of(result.input->parts, &Part::holdsRecords);
    m_cardSize->setText(byLines ? counted(result.input->lineCount(), tr("%1 line"), tr("%1 lines"))
                                : counted(result.counts.rows, tr("%1 row"), tr("%1 rows")));
    m_reading->describe(*result.input);
}

} // namespace linkrinse::ui
