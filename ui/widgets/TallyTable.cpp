#include "ui/widgets/TallyTable.h"

#include "core/list/Result.h"
#include "core/text/Unicode.h"
#include "core/url/Passwords.h"
#include "ui/widgets/Parts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace linkrinse::ui {
namespace {

constexpr int kBarRoom = 9 * kGap;

constexpr int kIndent = 2 * kGap + 2;

class TallyDelegate : public QStyledItemDelegate {
public:
    TallyDelegate(const TallyModel& model, QObject* owner) : QStyledItemDelegate(owner), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        if (index.column() == 0 && !m_model.content().places.empty()) {
            plain.rect.setLeft(
                paintBranch(*painter, plain, m_model.content().places[static_cast<std::size_t>(index.row())]));
        }
        QStyledItemDelegate::paint(painter, plain, index);
        if (const QVariant fullness = index.data(TallyModel::kBarRole); fullness.isValid()) {
            const QRectF bar(option.rect.left() + 2.5 * kGap, option.rect.center().y() - 2,
                             std::max(2.0, (kBarRoom - 3 * kGap) * fullness.toDouble()), 6);
            painter->fillRect(
                bar, blend(colourOf(Tone::Accent, option.palette), option.palette.color(QPalette::Base), 0.45F));
        }
    }

private:
    /// Returns where the text starts.
    static int paintBranch(QPainter& painter, QStyleOptionViewItem option, const ArrangedTally::Place& place)
    {
        const QStyle* style = option.widget->style();
        option.rect.setWidth((place.depth + 1) * kIndent);
        style->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, &painter, option.widget);
        option.rect.setLeft(option.rect.right() + 1 - kIndent);
        option.state.setFlag(QStyle::State_Children, place.branch != ArrangedTally::Branch::None);
        option.state.setFlag(QStyle::State_Open, place.branch == ArrangedTally::Branch::Open);
        style->drawPrimitive(QStyle::PE_IndicatorBranch, &option, &painter, option.widget);
        return option.rect.right() + 1;
    }

    const TallyModel& m_model;
};

} // namespace

void TallyModel::setContent(std::shared_ptr<const Content> content)
{
    replaceRows(content->order.size(), [&] { m_content = std::move(content); });
}

int TallyModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_content->tally.columns.size());
}

QVariant TallyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const auto position = static_cast<std::size_t>(index.column());
    const Tally::Column& column = m_content->tally.columns[position];
    const std::uint32_t item = m_content->order[static_cast<std::size_t>(index.row())];
    if (column.text) {
        if (role == Qt::ToolTipRole) {
            return plainToolTip(printable(column.text(item)));
        }
        if (role == Qt::ForegroundRole && column.text(item).empty()) {
            return colourOf(Tone::Muted, QGuiApplication::palette());
        }
        const QString text =
            column.text(item).empty() ? tr("(empty)") : printable(m_content->tally.shownText(position, item), 300);
        return role == Qt::DisplayRole ? text : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return column.word ? column.word(item).first : number(column.number(item));
    case Qt::ForegroundRole:
        return column.word ? colourOf(column.word(item).second, QGuiApplication::palette()) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case kBarRole:
        return column.hasBar ? static_cast<double>(column.number(item)) /
                                   static_cast<double>(std::max<std::uint64_t>(1, m_content->highest[position]))
                             : QVariant();
    default:
        return {};
    }
}

QVariant TallyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Tally::Column& column = m_content->tally.columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole) {
        const Qt::Alignment ofNumbers = column.word ? Qt::AlignHCenter : Qt::AlignRight;
        return static_cast<int>(Qt::AlignVCenter | (column.text ? Qt::AlignLeft : ofNumbers));
    }
    return role == Qt::DisplayRole ? column.title : QVariant();
}

TallyTable::TallyTable(const QString& name, const QString& accessibleName, const Tally& empty, int sortColumn)
    : m_table(new LargeTable(*m_model, name, accessibleName)), m_tally(empty),
      m_view{.sortColumn = static_cast<std::size_t>(sortColumn)}
{
    m_model->setParent(m_table);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copyAction = m_table->addAction(tr("Copy"), QKeySequence::Copy, this, &TallyTable::copy);
    copyAction->setShortcutContext(Qt::WidgetShortcut);
    connect(m_table, &LargeTable::copyRequested, copyAction, &QAction::trigger);
    m_table->setItemDelegate(new TallyDelegate(*m_model, m_table));
    m_table->installEventFilter(this);
    m_table->viewport()->installEventFilter(this);
    columnIn(this)->addWidget(m_table);
    m_model->setContent(std::make_shared<const TallyModel::Content>(
        TallyModel::Content{empty, std::vector<std::uint64_t>(empty.columns.size())}));
    std::vector<int> shares;
    std::ranges::transform(empty.columns, std::back_inserter(shares), &Tally::Column::share);
    m_table->setColumnShares(shares);

    QHeaderView* header = m_table->horizontalHeader();
    const auto firstOrderOf = [this](int column) {
        return m_tally.columns[static_cast<std::size_t>(column)].text ? Qt::AscendingOrder : Qt::DescendingOrder;
    };
    header->setSortIndicator(sortColumn, firstOrderOf(sortColumn));
    fitColumns();
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header, firstOrderOf](int column) {
        if (std::cmp_not_equal(std::exchange(m_view.sortColumn, column), column)) {
            header->setSortIndicator(column, firstOrderOf(column));
        }
        m_table->scrollToTop();
        arrange();
    });
    connect(m_table, &LargeTable::selectedRowsChanged, this, &TallyTable::selectionChanged);
    connect(&m_runner, &JobRunner::failed, this, [this](const Diagnostic& why) { clear(why.text()); });
}

void TallyTable::setTally(Tally tally)
{
    m_tally = std::move(tally);
    arrange();
}

void TallyTable::setSearch(const QString& search)
{
    m_view.search = search.trimmed();
    m_view.branches.clear();
    arrange();
}

void TallyTable::clear(const QString& why)
{
    m_table->setEmptyText(why);
    rememberSelection();
    m_runner.cancel();
    m_tally.size = 0;
    if (m_model->rowCount() != 0) {
        show(std::make_shared<const TallyModel::Content>(TallyModel::Content{m_tally, m_model->content().highest}), {});
    }
}

std::size_t TallyTable::selectedCount() const
{
    return Selection{{}, m_table->selectedRanges()}.size();
}

std::vector<std::uint32_t> TallyTable::selectedItems() const
{
    std::vector<std::uint32_t> items;
    const LargeVector<std::uint32_t>& order = m_model->content().order;
    for (const auto& [first, last] : m_table->selectedRanges()) {
        items.insert(items.end(), order.begin() + first, order.begin() + last + 1);
    }
    return items;
}

std::set<std::string, std::less<>> TallyTable::selectedKeys() const
{
    std::set<std::string, std::less<>> keys;
    for (const std::uint32_t item : selectedItems()) {
        keys.insert(shownTally().keyOf(item));
    }
    return keys;
}

std::optional<std::uint32_t> TallyTable::currentItem() const
{
    const int row = m_table->selectedRow();
    return row >= 0 ? std::optional(m_model->content().order[static_cast<std::size_t>(row)]) : std::nullopt;
}

void TallyTable::copy() const
{
    ByteBuffer text;
    ByteBuffer starred;
    for (const std::uint32_t item : selectedItems()) {
        appendPrintable(text, withoutPasswords(shownTally().columns.front().text(item), starred), npos);
        text.append('\n');
    }
    if (!text.empty()) {
        QGuiApplication::clipboard()->setText(toQString(text.view()).chopped(1));
    }
}

void TallyTable::rememberSelection()
{
    // Selecting scattered rows one by one takes long.
    constexpr std::size_t kMostRemembered = 500;
    if (const std::size_t count = selectedCount(); count != 0) {
        m_wanted = count <= kMostRemembered ? selectedKeys() : decltype(m_wanted)();
    }
}

bool TallyTable::eventFilter(QObject* watched, QEvent* event)
{
    const LargeVector<ArrangedTally::Place>& places = m_model->content().places;
    if (event->type() == QEvent::KeyPress && !places.empty() && m_table->selectedRow() >= 0) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        return (key == Qt::Key_Right || key == Qt::Key_Left) && setOpen(m_table->selectedRow(), key == Qt::Key_Right);
    }
    if ((event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) &&
        watched != m_table && !places.empty()) {
        const QPoint point = static_cast<QMouseEvent*>(event)->position().toPoint();
        if (const int row = m_table->rowAt(point.y()); row >= 0) {
            const ArrangedTally::Place& place = places[static_cast<std::size_t>(row)];
            const bool isOnArrow = point.x() - m_table->columnViewportPosition(0) < (place.depth + 1) * kIndent;
            return isOnArrow && setOpen(row, place.branch == ArrangedTally::Branch::Closed);
        }
    }
    return QWidget::eventFilter(watched, event);
}

bool TallyTable::setOpen(int row, bool isOpen)
{
    using enum ArrangedTally::Branch;
    const auto position = static_cast<std::size_t>(row);
    if (m_model->content().places[position].branch != (isOpen ? Closed : Open)) {
        return false;
    }
    m_view.branches[shownTally().keyOf(m_model->content().order[position])] = isOpen;
    m_table->goToRow(row);
    arrange();
    return true;
}

void TallyTable::arrange()
{
    rememberSelection();
    m_view.descending = m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    m_runner.start(
        [this, tally = m_tally, view = m_view, wanted = m_wanted](const Work& work, const JobRunner::Post& post) {
            const auto content = std::make_shared<const ArrangedTally>(arranged(tally, view, work));
            std::vector<int> selected;
            for (std::size_t row = 0; row < content->order.size() && selected.size() < wanted.size(); ++row) {
                if (wanted.contains(tally.keyOf(content->order[row]))) {
                    selected.push_back(static_cast<int>(row));
                }
            }
            post([this, content, selected] { show(content, selected); });
        });
}

void TallyTable::show(std::shared_ptr<const TallyModel::Content> content, const std::vector<int>& selected)
{
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->setContent(std::move(content));
    fitColumns();
    if (m_model->rowCount() == 0) {
        Q_EMIT selectionChanged();
        return;
    }
    m_table->goToRow(selected.empty() ? 0 : selected.back());
    QItemSelection rows;
    for (const int row : selected) {
        rows.select(m_model->index(row, 0), m_model->index(row, 0));
    }
    m_table->selectionModel()->select(rows, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    // What the buttons act on must be in view.
    m_table->scrollToRow(scrolled);
    m_table->scrollTo(m_table->currentIndex());
}

void TallyTable::fitColumns()
{
    const TallyModel::Content& content = m_model->content();
    for (std::size_t index = 0; index < content.tally.columns.size(); ++index) {
        if (const Tally::Column& column = content.tally.columns[index]; column.share == 0) {
            m_table->fitColumn(static_cast<int>(index), column.word ? u"MMMMMMMM"_s : number(content.highest[index]),
                               column.hasBar ? kBarRoom : 0);
        }
    }
}

} // namespace linkrinse::ui
