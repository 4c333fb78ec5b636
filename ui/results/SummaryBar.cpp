#include "ui/results/SummaryBar.h"

#include "ui/widgets/Parts.h"

#include <QPainter>

namespace linkrinse::ui {

class CountTile : public QAbstractButton {
public:
    CountTile(const char* name, std::optional<Tone> tone, const QString& toolTip) : m_tone(tone)
    {
        setObjectName(name);
        setToolTip(plainToolTip(toolTip));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void setCount(std::uint64_t count, const QString& one, const QString& many)
    {
        m_count = count;
        m_caption = count == 1 ? one : many;
        setText(number(count) + u' ' + m_caption);
        updateGeometry();
    }

    QSize sizeHint() const override
    {
        return {numberWidth() + fontMetrics().horizontalAdvance(u' ' + m_caption) + 2 * kPadding + 1,
                fontMetrics().height() + 3 * kGap / 2};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor window = palette().color(QPalette::Window);
        const QColor ink = palette().color(QPalette::Text);
        const QColor accent = colourOf(Tone::Accent, palette());
        const QColor fill =
            isChecked() ? palette().color(QPalette::Base) : blend(window, ink, underMouse() ? 0.05F : 0.0F);
        const QColor edge = isChecked() ? lineColour(palette()) : fill;
        QPainter painter(this);
        drawPanel(painter, rect(), fill, hasFocus() ? accent : edge);

        const QRect inside = rect().adjusted(kPadding, 0, -kPadding, 0);
        const QRect caption = inside.adjusted(numberWidth(), 0, 0, 0);
        painter.setPen(isChecked() ? ink : colourOf(Tone::Muted, palette()));
        painter.drawText(caption, Qt::AlignVCenter, u' ' + m_caption);
        if (m_count != 0) {
            painter.setPen(m_tone ? colourOf(*m_tone, palette()) : ink);
        }
        painter.setFont(fontOf(TextSize::Heading));
        painter.drawText(inside, Qt::AlignVCenter, number(m_count));
    }

private:
    static constexpr int kPadding = kGap + 1;

    int numberWidth() const { return QFontMetrics(fontOf(TextSize::Heading)).horizontalAdvance(number(m_count)); }

    std::optional<Tone> m_tone;
    std::uint64_t m_count = 0;
    QString m_caption;
};

SummaryBar::SummaryBar()
    : m_tiles{new CountTile("rowsCount", std::nullopt, tr("Show all rows")),
              new CountTile("uniqueCount", std::nullopt, tr("Show the links that the Copy button gives")),
              new CountTile("repeatsCount", Tone::Caution, tr("Show the rows that repeat an earlier one")),
              new CountTile("unusableCount", Tone::Bad, tr("Show the rows that are not web links")),
              new CountTile("changedCount", std::nullopt, tr("Show the rows that cleaning changed")),
              new CountTile("removedCount", std::nullopt, tr("Show the parameters"))}
{
    QHBoxLayout* row = rowOf({});
    row->setSpacing(0);
    setLayout(row);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (CountTile* tile : m_tiles) {
        row->addWidget(tile);
        if (tile != m_tiles.back()) {
            tile->setCheckable(true);
            m_filters.addButton(tile, static_cast<int>(m_filters.buttons().size()));
        }
    }
    row->addStretch();
    connect(&m_filters, &QButtonGroup::idClicked, this,
            [this](int id) { Q_EMIT filterChosen(static_cast<RowQuery::Filter>(id)); });
    connect(m_tiles.back(), &QAbstractButton::clicked, this, &SummaryBar::parametersRequested);
    setFilter(RowQuery::Filter::All);
    setCounts({});
}

void SummaryBar::setCounts(const Counts& counts)
{
    m_tiles[0]->setCount(counts.rows, tr("row"), tr("rows"));
    m_tiles[1]->setCount(counts.unique(), tr("unique"), tr("unique"));
    m_tiles[2]->setCount(counts.repeats, tr("repeat"), tr("repeats"));
    m_tiles[3]->setCount(counts.unusable, tr("unusable"), tr("unusable"));
    m_tiles[4]->setCount(counts.changed, tr("changed"), tr("changed"));
    m_tiles[5]->setCount(counts.removedParameters, tr("parameter removed"), tr("parameters removed"));
    showWhatFits();
}

void SummaryBar::setFilter(RowQuery::Filter filter)
{
    m_filters.button(static_cast<int>(filter))->setChecked(true);
    showWhatFits();
}

void SummaryBar::resizeEvent(QResizeEvent* /*event*/)
{
    showWhatFits();
}

/// The last ones matter least, and a count without its word says nothing.
void SummaryBar::showWhatFits()
{
    int room = width() - m_filters.checkedButton()->sizeHint().width();
    for (CountTile* tile : m_tiles) {
        room -= tile->isChecked() ? 0 : tile->sizeHint().width();
        tile->setVisible(room >= 0 || tile->isChecked());
    }
}

} // namespace linkrinse::ui
