#include "ui/input/InputPanel.h"

#include "ui/widgets/Clipboard.h"

#include <QMimeData>
#include <QUrl>

namespace linkrinse::ui {

InputPanel::InputPanel(ListKeeper& keeper, Session& session)
    : m_keeper(keeper), m_column(columnIn(this)),
      m_open(flatButton(tr("Open…"), u"open"_s,
                        tr("Open a list, a spreadsheet, a mail, a document, bookmarks or a sitemap."))),
      m_add(flatButton(tr("Add file…"), u"addFile"_s, tr("Add a file to this list."))),
      m_example(flatButton(tr("Example"), u"example"_s, tr("Show seven links that make the point."))),
      m_clear(flatButton(tr("Clear"), u"clear"_s, tr("Empty the list. This can be undone."))),
      m_changeTyped(flatButton(tr("Change"), u"changeReading"_s))
{
    QHBoxLayout* header = rowOf({heading(tr("&Links"), m_box), nullptr, m_open, m_example, m_add, m_clear});
    header->setSpacing(0);
    m_reading->setObjectName("reading");
    m_reading->setFont(fontOf(TextSize::Small));
    m_reading->setElided(Qt::ElideRight);
    m_changeTyped->setCheckable(true);
    m_changeTyped->setAccessibleName(tr("Change how the text is read"));
    QHBoxLayout* line = rowOf({m_reading, m_changeTyped});
    line->setStretch(0, 1);
    m_readingLine->setLayout(line);
    m_column->addLayout(header);
    m_column->addWidget(m_cards);
    m_column->addWidget(m_box, 1);
    m_column->addWidget(m_readingLine);
    m_column->addWidget(m_form);
    m_box->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2 * kGap);
    setFocusProxy(m_box);

    connect(m_open, &QToolButton::clicked, this, &InputPanel::openRequested);
    connect(m_add, &QToolButton::clicked, this, &InputPanel::addRequested);
    connect(m_example, &QToolButton::clicked, &keeper, &ListKeeper::showExample);
    connect(m_clear, &QToolButton::clicked, &keeper, &ListKeeper::clear);
    for (const QToolButton* button : {m_example, m_clear}) {
        connect(button, &QToolButton::clicked, m_box, qOverload<>(&QWidget::setFocus));
    }
    connect(m_box, &PasteBox::typed, &keeper, &ListKeeper::type);
    connect(m_box, &PasteBox::pasted, this, [this](const QMimeData* mime) { take(mime, true); });
    connect(m_cards, &SourceCards::removeRequested, &keeper, &ListKeeper::remove);
    connect(m_cards, &SourceCards::changeRequested, this, &InputPanel::toggleForm);
    connect(m_changeTyped, &QToolButton::clicked, this, [this] { toggleForm(m_keeper.list().typed()->id()); });
    connect(m_form, &ReadingForm::optionsChosen, this, &InputPanel::chooseOptions);
    connect(&keeper, &ListKeeper::changed, this, [this] {
        m_changing = m_changingIsRefused ? std::nullopt : m_changing;
        present();
    });
    connect(&session, &Session::listShown, this, &InputPanel::present);
    present();
}

void InputPanel::take(const QMimeData* mime, bool atCursor)
{
    const auto [paths, text] = listIn(mime);
    if (!paths.isEmpty()) {
        m_keeper.addFiles(paths);
        return;
    }
    const auto& [plain, html] = text;
    if (plain.isEmpty() && html.isEmpty()) {
        return;
    }
    TypedText typed = m_keeper.list().isExample() ? TypedText() : m_box->typedText();
    if (!atCursor) {
        typed.selectionStart = typed.selectionEnd = typed.text.size();
    }
    if (const std::optional<TypedText> pasted = pastedInto(typed, plain, html)) {
        m_keeper.pasteIntoText(pasted->text);
        m_box->showPosition(pasted->selectionEnd);
    } else {
        m_keeper.addPaste(plain, html);
    }
}

void InputPanel::applyRemedy(const ListSource& source, Remedy remedy)
{
    m_changingIsRefused = m_keeper.list().find(source.id()) == nullptr;
    const bool wasOpen = m_changing.has_value();
    m_changing = source;
    present();
    if (!m_form->apply(remedy) && !wasOpen) {
        m_changing.reset();
        present();
    }
}

void InputPanel::toggleForm(ListSource::Id id)
{
    m_changing = m_changing && m_changing->id() == id ? std::nullopt : std::optional(*m_keeper.list().find(id));
    m_changingIsRefused = false;
    present();
}

void InputPanel::chooseOptions(const ReadOptions& options)
{
    // A field reports once more when it loses the focus by being hidden.
    if (!m_changing) {
        return;
    }
    if (const ListSource source = *m_changing; std::exchange(m_changingIsRefused, false)) {
        m_keeper.retry(source, options);
    } else {
        m_keeper.setOptions(source.id(), options);
    }
}

void InputPanel::present()
{
    const WorkingList& list = m_keeper.list();
    const ListSource* typed = list.typed();
    if (m_changing && !m_changingIsRefused) {
        const ListSource* changing = list.find(m_changing->id());
        m_changing = changing != nullptr ? std::optional(*changing) : std::nullopt;
    }
    const ListSource::Id changingId = m_changing ? m_changing->id() : 0;
    m_box->showText(typed != nullptr ? typed->text() : QByteArray());
    m_cards->present(list, changingId);
    // The rows come in the order in which their sources stand here.
    if (const int place = typed != nullptr && typed == list.sources().data() ? 3 : 1;
        m_column->indexOf(m_cards) != place) {
        m_column->removeWidget(m_cards);
        m_column->insertWidget(place, m_cards);
    }
    const bool isSlot = typed == nullptr && !m_cards->isEmpty();
    m_box->setMaximumHeight(isSlot ? m_box->minimumHeight() : QWIDGETSIZE_MAX);
    m_box->setPlaceholderText(
        isSlot ? tr("Paste or drop more to add it.")
               : tr("Paste links here, one a line, or any text with links in it. You can also drop a file."));
    setSizePolicy(QSizePolicy::Preferred, isSlot ? QSizePolicy::Fixed : QSizePolicy::Preferred);

    m_readingLine->setVisible(typed != nullptr);
    if (typed != nullptr && typed->input()) {
        m_reading->setText(tr("Read as %1").arg(readingOf(*typed)));
    }
    m_changeTyped->setChecked(typed != nullptr && typed->id() == changingId);
    m_form->setVisible(m_changing.has_value());
    if (m_changing) {
        m_form->present(*m_changing);
    }
    const bool isEmpty = list.sources().empty();
    m_open->setVisible(isEmpty || list.isExample());
    m_example->setVisible(isEmpty);
    m_add->setVisible(!isEmpty && !list.isExample());
    m_clear->setVisible(!isEmpty);
}

} // namespace linkrinse::ui
