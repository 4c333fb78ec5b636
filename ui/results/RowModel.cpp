#include "ui/results/RowModel.h"

#include "core/report/RemovedSpans.h"
#include "core/text/Unicode.h"
#include "ui/widgets/Parts.h"

#include <QApplication>
#include <QPainter>
#include <QTextLayout>

namespace linkrinse::ui {
namespace {

constexpr std::size_t kMostShown = 500;

std::optional<Tone> toneOfCell(const Row& row, int column)
{
    if (column == RowModel::Status) {
        return toneOf(row.status());
    }
    if (column == RowModel::Notes && row.problem == Problem::None) {
        // These links may still track, or be broken.
        const bool needsALook = row.notes().has(Note::Opaque) || row.notes().has(Note::LeftWrapped) ||
                                row.notes().has(Note::DoubtfulSpaces);
        return needsALook ? Tone::Caution : Tone::Muted;
    }
    const bool stepsBack =
        column == RowModel::Line || column == RowModel::File || (column == RowModel::Cleaned && row.repeat);
    return stepsBack ? std::optional(Tone::Muted) : std::nullopt;
}

} // namespace

std::vector<std::pair<QString, bool>> markedOriginal(Explainer& explainer, RowIndex row, std::size_t mostBytes)
{
    constexpr std::size_t kLongestTraced = 16'384;
    const Row& gist = explainer.result().rows[row];
    const std::string_view original = gist.original();
    std::vector<std::pair<QString, bool>> pieces;
    std::size_t done = 0;
    const auto addUpTo = [&](std::size_t end, bool removed) {
        if (done < std::min(end, mostBytes)) {
            pieces.emplace_back(printable(original.substr(done, end - done), mostBytes - done), removed);
            done = end;
        }
    };
    if (gist.changed && original.size() <= kLongestTraced) {
        for (const Span& span : removedSpans(original, explainer.outcomeOf(row))) {
            addUpTo(span.begin, false);
            addUpTo(span.end, true);
        }
    }
    addUpTo(original.size(), false);
    return pieces;
}

void RowModel::setRows(const RowList& rows)
{
    replaceRows(rows.size(), [&] {
        m_words.clear();
        m_explainer = std::make_unique<Explainer>(*rows.result);
        m_rows = rows;
    });
}

const RowModel::Words& RowModel::wordsFor(RowIndex index) const
{
    if (const Words* known = m_words.object(index)) {
        return *known;
    }
    const Row& row = m_rows.result->rows[index];
    auto* words = new Words{{QString::number(row.line),
                             m_explainer->status(index),
                             printable(row.cleaned(), kMostShown),
                             {},
                             m_explainer->remarks(index),
                             printable(m_rows.result->partOf(index).name)},
                            {}};
    QString& original = words->texts[Original];
    for (const auto& [text, removed] : markedOriginal(*m_explainer, index, kMostShown)) {
        if (removed) {
            words->struck.append({static_cast<int>(original.size()), static_cast<int>(text.size())});
        }
        original += text;
    }
    m_words.insert(index, words);
    return *m_words.object(index);
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const RowIndex row = m_rows[static_cast<std::size_t>(index.row())];
    const linkrinse::Status status = m_rows.result->rows[row].status();
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return wordsFor(row).texts[static_cast<std::size_t>(column)];
    case Qt::ToolTipRole:
        if (column == Status) {
            return status == linkrinse::Status::Repeat ? plainToolTip(tr("Click to go to the first occurrence"))
                                                       : QVariant();
        }
        return column == Line ? QVariant() : plainToolTip(wordsFor(row).texts[static_cast<std::size_t>(column)]);
    case Qt::DecorationRole:
        return column == Status ? iconOf(status, QGuiApplication::palette()) : QVariant();
    case Qt::ForegroundRole: {
        const std::optional<Tone> tone = toneOfCell(m_rows.result->rows[row], column);
        return tone ? colourOf(*tone, QGuiApplication::palette()) : QVariant();
    }
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case kStruckRole:
        return column == Original ? QVariant::fromValue(wordsFor(row).struck) : QVariant();
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (section == Line ? Qt::AlignRight : Qt::AlignLeft));
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    const bool byRecords = m_rows.result && std::ranges::any_of(m_rows.result->input->parts, &Part::holdsRecords);
    return QStringList{
        byRecords ? tr("Row") : tr("Line"), tr("Status"), tr("Cleaned"), tr("Original"), tr("Notes"), tr("File")}
        .value(section);
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.state &= ~QStyle::State_HasFocus;
    const bool isLink = index.column() == RowModel::Cleaned || index.column() == RowModel::Original;
    const QString text = isLink ? std::exchange(item.text, {}) : QString();
    item.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    if (text.isEmpty()) {
        return;
    }
    const QRect area = item.rect.adjusted(kGap / 2 - 1, 0, -kGap / 2, 0);
    const bool selected = item.state.testFlag(QStyle::State_Selected);
    QTextCharFormat struck;
    struck.setFontStrikeOut(true);
    if (!selected) {
        struck.setForeground(colourOf(Tone::Bad, option.palette));
    }
    QList<QTextLayout::FormatRange> formats;
    for (const QPoint& span : index.data(RowModel::kStruckRole).value<QList<QPoint>>()) {
        formats.append({span.x(), span.y(), struck});
    }
    QTextLayout layout(item.fontMetrics.elidedText(text, Qt::ElideRight, area.width()), item.font);
    layout.setFormats(formats);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    painter->setPen(item.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    layout.draw(painter, QPointF(area.left(), area.top() + (area.height() - line.height()) / 2));
}

} // namespace linkrinse::ui
