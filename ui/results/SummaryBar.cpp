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
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    void setCount(std::uint64_t count, const QString& one, const QString& many)
    {
        m_count = count;
        m_caption = count == 1 ? one : many;
        // Plural and singular take the same room, so that the row holds still while the user types.
        m_captionWidth = std::max(fontMetrics().horizontalAdvance(one), fontMetrics().horizontalAdvance(many));
        setText(number(count) + u' ' + m_caption);
        updateGeometry();
    }

    QSize sizeHint() const override
    {
        const QFontMetrics large(numberFont());
        return {std::max({large.horizontalAdvance(number(m_count)), m_captionWidth, 7 * kGap}) + 2 * kGap + 4,
                large.height() + fontMetrics().height() + kGap + 4};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor base = palette().color(QPalette::Base);
        const QColor accent = colourOf(Tone::Accent, palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked() || hasFocus() ? QPen(accent, hasFocus() ? 2.0 : 1.2)
                                                 : QPen(blend(base, palette().color(QPalette::Text), 0.18F)));
        painter.setBrush(blend(base, accent, (isChecked() ? 0.09F : 0.0F) + (underMouse() ? 0.05F : 0.0F)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);

        const QRect inside = rect().adjusted(kGap + 2, kGap / 2 + 1, -kGap, -kGap / 2 - 2);
        painter.setPen(colourOf(Tone::Muted, palette()));
        painter.drawText(inside, Qt::AlignBottom | Qt::AlignLeft, m_caption);
        if (m_count != 0) {
            painter.setPen(m_tone ? colourOf(*m_tone, palette()) : palette().color(QPalette::Text));
        }
        painter.setFont(numberFont());
        painter.drawText(inside, Qt::AlignTop | Qt::AlignLeft, number(m_count));
    }

private:
    QFont numberFont() const
    {
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 1.35);
        large.setBold(true);
        return large;
    }

    std::optional<Tone> m_tone;
    std::uint64_t m_count = 0;
    QString m_caption;
    int m_captionWidth = 0;
};

SummaryBar::SummaryBar()
    : m_tiles{new CountTile("rowsCount", std::nullopt, tr("Show all rows")),
              new CountTile("uniqueCount", Tone::Good, tr("Show the links that Copy result gives")),
              new CountTile("repeatsCount", Tone::Caution, tr("Show the rows that repeat an earlier one")),
              new CountTile("unusableCount", Tone::Bad, tr("Show the rows that are not web links")),
              new CountTile("changedCount", std::nullopt, tr("Show the rows that cleaning changed")),
              new CountTile("removedCount", std::nullopt, tr("Show the parameters"))}
{
    QHBoxLayout* row = rowOf({});
    row->setSpacing(kGap / 2);
    setLayout(row);
    for (CountTile* tile : m_tiles) {
        row->addWidget(tile);
        if (tile != m_tiles.back()) {
            tile->setCheckable(true);
            m_filters.addButton(tile, static_cast<int>(m_filters.buttons().size()));
        }
    }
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
}

void SummaryBar::setFilter(RowQuery::Filter filter)
{
    m_filters.button(static_cast<int>(filter))->setChecked(true);
}

} // namespace linkrinse::ui
