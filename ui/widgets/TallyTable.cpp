#include "ui/widgets/TallyTable.h"

#include "core/list/Result.h"
#include "core/list/Sorting.h"
#include "core/text/TextSearch.h"
#include "core/url/Passwords.h"
#include "ui/widgets/Parts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace linkrinse::ui {
namespace {

constexpr int kBarRoom = 7 * kGap;

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        QStyledItemDelegate::paint(painter, plain, index);
        if (const QVariant fullness = index.data(TallyModel::kBarRole); fullness.isValid()) {
            const QRectF bar(option.rect.left() + kGap / 2.0, option.rect.center().y() - 2,
                             std::max(2.0, (kBarRoom - kGap) * fullness.toDouble()), 6);
            painter->fillRect(
                bar, blend(colourOf(Tone::Accent, option.palette), option.palette.color(QPalette::Base), 0.45F));
        }
    }
};

TallyModel::Content arranged(const Tally& tally, const QString& wanted, const Tally::Column& sortColumn,
                             bool descending, const Work& work)
{
    TallyModel::Content content{tally, {}, std::vector<std::uint64_t>(tally.columns.size())};
    TextSearch search(wanted);
    for (std::uint32_t item = 0; item < tally.size; ++item) {
        work.checkStop();
        bool found = wanted.isEmpty();
        for (std::size_t index = 0; index < tally.columns.size(); ++index) {
            const Tally::Column& column = tally.columns[index];
            found = found || (column.text && search.isIn(column.text(item)));
            content.highest[index] = std::max(content.highest[index], column.number ? column.number(item) : 0);
        }
        if (found) {
            content.order.push_back(item);
        }
    }
    sortColumn.text ? sortByText(content.order, sortColumn.text, descending, work)
                    : sortByNumber(content.order, sortColumn.number, descending, work);
    return content;
}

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
        const QString text = column.text(item).empty() ? tr("(empty)") : printable(column.text(item), 300);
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
    : m_table(new LargeTable(*m_model, name, accessibleName)), m_tally(empty), m_sortColumn(sortColumn)
{
    m_model->setParent(m_table);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copyAction = m_table->addAction(tr("Copy"), QKeySequence::Copy, this, &TallyTable::copy);
    copyAction->setShortcutContext(Qt::WidgetShortcut);
    connect(m_table, &LargeTable::copyRequested, copyAction, &QAction::trigger);
    m_table->setItemDelegate(new BarDelegate(m_table));
    columnIn(this)->addWidget(m_table);
    m_model->setContent(std::make_shared<const TallyModel::Content>(
        TallyModel::Content{empty, {}, std::vector<std::uint64_t>(empty.columns.size())}));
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
        if (std::exchange(m_sortColumn, column) != column) {
            header->setSortIndicator(column, firstOrderOf(column));
        }
        m_table->scrollToTop();
        arrange();
    });
    connect(m_table, &LargeTable::selectedRowsChanged, this, &TallyTable::selectionChanged);
}

void TallyTable::setTally(Tally tally)
{
    m_tally = std::move(tally);
    arrange();
}

void TallyTable::setSearch(const QString& search)
{
    m_search = search.trimmed();
    arrange();
}

void TallyTable::clear()
{
    rememberSelection();
    m_runner.cancel();
    m_tally.size = 0;
    if (m_model->rowCount() != 0) {
        show(std::make_shared<const TallyModel::Content>(TallyModel::Content{m_tally, {}, m_model->content().highest}),
             {});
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
        keys.emplace(shownTally().columns.front().text(item));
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

void TallyTable::arrange()
{
    rememberSelection();
    const bool descending = m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    m_runner.start([this, tally = m_tally, search = m_search, column = static_cast<std::size_t>(m_sortColumn),
                    descending, wanted = m_wanted](const Work& work, const JobRunner::Post& post) {
        const auto content = std::make_shared<const TallyModel::Content>(
            arranged(tally, search, tally.columns[column], descending, work));
        std::vector<int> selected;
        for (std::size_t row = 0; row < content->order.size() && selected.size() < wanted.size(); ++row) {
            if (wanted.contains(tally.columns.front().text(content->order[row]))) {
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
