#include "ui/input/SourceCards.h"

#include "core/text/Unicode.h"
#include "ui/widgets/Parts.h"

#include <QPainter>

namespace linkrinse::ui {

class SourceCard : public QWidget {
public:
    SourceCard()
    {
        setObjectName("card");
        m_title->setObjectName("cardTitle");
        m_title->setFont(fontOf(TextSize::Heading));
        m_facts->setObjectName("cardFacts");
        m_facts->setFont(fontOf(TextSize::Small));
        auto* texts = new QVBoxLayout;
        texts->setSpacing(0);
        for (PlainLabel* label : {m_title, m_facts}) {
            label->setElided(label == m_title ? Qt::ElideMiddle : Qt::ElideRight);
            texts->addWidget(label);
        }
        change->setCheckable(true);
        QHBoxLayout* row = rowOf({change, remove});
        row->insertLayout(0, texts, 1);
        row->setSpacing(0);
        row->setContentsMargins(kGap, kGap / 2, kGap / 2, kGap / 2);
        setLayout(row);
    }

    void present(const ListSource& source, bool isChanging)
    {
        id = source.id();
        const QString name = nameOf(source);
        m_title->setText(name);
        m_facts->setText(source.input() ? sizeOf(*source.input()) + u" · "_s + readingOf(source)
                                        : SourceCards::tr("Reading…"));
        setToolTip(plainToolTip((source.source().path.isEmpty() ? name : printable(source.source().path)) + u'\n' +
                                m_facts->text()));
        change->setChecked(isChanging);
        change->setAccessibleName(SourceCards::tr("Change how %1 is read").arg(name));
        remove->setAccessibleName(SourceCards::tr("Remove %1").arg(name));
    }

    ListSource::Id id = 0;
    QToolButton* change =
        flatButton(SourceCards::tr("Change"), u"changeCard"_s, SourceCards::tr("Change how it is read."));
    QToolButton* remove =
        flatButton(u"×"_s, u"removeCard"_s, SourceCards::tr("Take it out of the list. This can be undone."));

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        drawPanel(painter, rect(), palette().color(QPalette::Base), lineColour(palette()));
    }

private:
    static QString sizeOf(const Input& input)
    {
        if (std::ranges::none_of(input.parts, &Part::holdsRecords)) {
            return counted(input.lineCount(), SourceCards::tr("%1 line"), SourceCards::tr("%1 lines"));
        }
        std::uint64_t rows = 0;
        for (const auto& part : input.parts) {
            const bool countsTitles = part->shape == Shape::Table && !part->packedRecords;
            const std::uint64_t above =
                countsTitles ? part->table.firstDataLine - 1 : std::min(1U, part->table.firstDataLine - 1);
            rows += part->expectedRows - std::min(part->expectedRows, above);
        }
        return counted(rows, SourceCards::tr("%1 row"), SourceCards::tr("%1 rows"));
    }

    PlainLabel* m_title = new PlainLabel;
    PlainLabel* m_facts = new PlainLabel({}, Tone::Muted);
};

SourceCards::SourceCards()
{
    auto* content = new QWidget;
    m_column = columnIn(content);
    m_column->setSpacing(kGap / 2);
    scrollWithoutFrame(*this, content);
    hide();
}

void SourceCards::present(const WorkingList& list, ListSource::Id changing)
{
    std::size_t used = 0;
    for (const ListSource& source : list.sources()) {
        if (&source == list.typed()) {
            continue;
        }
        if (used == m_cards.size()) {
            auto* card = m_cards.emplace_back(new SourceCard);
            m_column->addWidget(card);
            card->show();
            connect(card->change, &QToolButton::clicked, this, [this, card] { Q_EMIT changeRequested(card->id); });
            connect(card->remove, &QToolButton::clicked, this, [this, card] { Q_EMIT removeRequested(card->id); });
        }
        m_cards[used++]->present(source, source.id() == changing);
    }
    for (; m_cards.size() > used; m_cards.pop_back()) {
        // Its own button may have asked for this.
        m_cards.back()->hide();
        m_cards.back()->setParent(nullptr);
        m_cards.back()->deleteLater();
    }
    // Half a card shows that there are more.
    constexpr double kMostInView = 3.5;
    const int step = used == 0 ? 0 : m_cards.front()->sizeHint().height() + m_column->spacing();
    setFixedHeight(
        std::max(0, static_cast<int>(step * std::min(static_cast<double>(used), kMostInView)) - m_column->spacing()));
    setVisible(used != 0);
}

QString nameOf(const ListSource& source)
{
    const std::shared_ptr<const Input> input = source.input();
    const bool isNamedByReader = source.source().isText() && input && input->parts.size() == 1;
    return printable(isNamedByReader ? input->parts.front()->name : source.source().name());
}

QString readingOf(const ListSource& source)
{
    QStringList kinds;
    if (const std::shared_ptr<const Input> input = source.input()) {
        std::ranges::transform(input->parts, std::back_inserter(kinds), &Part::description);
    }
    kinds.removeDuplicates();
    return kinds.mid(0, 2).join("; "_L1) + (kinds.size() > 2 ? u"; …"_s : QString());
}

} // namespace linkrinse::ui
