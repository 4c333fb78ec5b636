#include "ui/questions/SuggestionsTab.h"

#include "core/analysis/FilterHelp.h"
#include "core/report/SuggestionWords.h"

#include <QPainter>

namespace linkrinse::ui {
namespace {

QString filterFor(const Suggestion& suggestion)
{
    using Kind = FilterTerm::Kind;
    if (suggestion.option != nullptr) {
        return filterText({{Kind::Differs, suggestion.option->flag}});
    }
    const Suspect& suspect = suggestion.suspect;
    if (suspect.site.empty()) {
        return filterText({parameterTerm(suspect.name)});
    }
    return filterText({{Kind::Site, suspect.site}, parameterTerm(suspect.name)});
}

} // namespace

class SuggestionCard : public QWidget {
public:
    SuggestionCard()
    {
        m_finding->setObjectName("finding");
        m_finding->setFont(fontOf(TextSize::Heading));
        m_effect->setObjectName("effect");
        accept->setObjectName("acceptSuggestion");
        showRows->setObjectName("showSuggestionRows");
        auto* texts = new QVBoxLayout;
        texts->setSpacing(2);
        for (PlainLabel* label : {m_finding, m_effect, m_reason}) {
            label->setWordWrap(true);
            texts->addWidget(label);
        }
        QHBoxLayout* row = rowOf({showRows, accept, dismiss});
        row->insertLayout(0, texts, 1);
        row->setContentsMargins(3 * kGap / 2, kGap, kGap / 2, kGap);
        setLayout(row);
    }

    void present(const Suggestion& shown)
    {
        suggestion = shown;
        m_finding->setText(findingOf(shown));
        m_effect->setText(effectOf(shown));
        m_reason->setText(reasonFor(shown));
        accept->setText(shown.option != nullptr ? SuggestionsTab::tr("Count as repeats")
                                                : SuggestionsTab::tr("Remove it"));
        accept->setMinimumWidth(fontMetrics().horizontalAdvance(SuggestionsTab::tr("Count as repeats")) + 3 * kGap);
        for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{showRows, accept, dismiss}) {
            button->setAccessibleDescription(m_finding->text());
        }
    }

    Suggestion suggestion;
    QPushButton* accept = new QPushButton;
    QPushButton* showRows = new QPushButton(SuggestionsTab::tr("Show rows"));
    QToolButton* dismiss = flatButton(SuggestionsTab::tr("Dismiss"), u"dismissSuggestion"_s);

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        drawPanel(painter, rect(), palette().color(QPalette::Base), lineColour(palette()));
    }

private:
    PlainLabel* m_finding = new PlainLabel;
    PlainLabel* m_effect = new PlainLabel;
    PlainLabel* m_reason = new PlainLabel({}, Tone::Muted);
};

SuggestionsTab::SuggestionsTab(Session& session)
{
    auto* content = new QWidget;
    m_column = columnIn(content);
    m_column->addStretch();
    auto* area = new QScrollArea;
    scrollWithoutFrame(*area, content);
    area->setObjectName("suggestions");
    setFocusProxy(area);
    auto* caution = new PlainLabel(
        tr("These are guesses from your own list. Look at the rows first; each change can be undone."), Tone::Muted);
    caution->setWordWrap(true);
    QVBoxLayout* column = columnIn(this);
    column->setContentsMargins(0, kGap, 0, 0);
    column->addWidget(caution);
    column->addWidget(area, 1);

    connect(&session, &Session::suggested, this, [this, content](const std::vector<Suggestion>& suggestions) {
        m_suggestions = suggestions;
        content->setEnabled(true);
        present();
    });
    // Their figures hold only for the result that they were made for.
    connect(&session, &Session::stateChanged, this,
            [&session, content] { content->setEnabled(session.hasSuggested()); });
}

void SuggestionsTab::present()
{
    constexpr std::size_t kMostCards = 30;
    std::erase_if(m_suggestions,
                  [this](const Suggestion& suggestion) { return m_dismissed.contains(suggestion.value()); });
    const std::size_t count = std::min(m_suggestions.size(), kMostCards);
    while (m_cards.size() < count) {
        auto* card = m_cards.emplace_back(new SuggestionCard);
        m_column->insertWidget(m_column->count() - 1, card);
        connect(card->accept, &QPushButton::clicked, this, [this, card] { Q_EMIT accepted(card->suggestion); });
        connect(card->showRows, &QPushButton::clicked, this,
                [this, card] { Q_EMIT rowsRequested(filterFor(card->suggestion)); });
        connect(card->dismiss, &QToolButton::clicked, this, [this, card] {
            m_dismissed.insert(card->suggestion.value());
            present();
        });
    }
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        if (index < count) {
            m_cards[index]->present(m_suggestions[index]);
        }
        m_cards[index]->setVisible(index < count);
    }
    Q_EMIT countChanged(static_cast<int>(m_suggestions.size()));
}

} // namespace linkrinse::ui
