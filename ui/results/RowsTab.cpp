#include "ui/results/RowsTab.h"

#include "core/text/Unicode.h"

#include <QAction>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>

namespace linkrinse::ui {

template <class Change>
void RowsTab::changeQuery(Change apply)
{
    RowQuery query = m_session.query();
    apply(query);
    m_session.setQuery(query);
    showScope();
}

RowsTab::RowsTab(Session& session) : m_session(session)
{
    m_model->setParent(m_table);
    m_table->setItemDelegate(new RowDelegate(m_table));
    m_table->hideColumn(RowModel::File);
    m_table->horizontalHeader()->setSortIndicator(RowModel::Line, Qt::AscendingOrder);
    m_scope->setObjectName("scope");
    m_scope->setToolTip(plainToolTip(tr("Show all rows again")));
    m_shownCount->setObjectName("shownCount");
    setFocusProxy(m_search);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("rowSplitter");
    splitter->addWidget(m_table);
    splitter->addWidget(m_details);
    splitter->setCollapsible(0, false);
    splitter->setSizes({680, 320});
    QVBoxLayout* column = columnIn(this, kGap);
    column->addLayout(rowOf({m_search, m_scope, m_shownCount, m_exportShown}));
    column->addWidget(splitter, 1);
    addRowActions();

    connect(m_search, &QLineEdit::textChanged, this,
            [this](const QString& text) { changeQuery([&](RowQuery& query) { query.search = text.trimmed(); }); });
    connect(m_exportShown, &QPushButton::clicked, this, &RowsTab::exportRequested);
    connect(m_scope, &QPushButton::clicked, this, [this] { showOnly({}, {}); });
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int section, Qt::SortOrder order) {
                changeQuery([&](RowQuery& query) {
                    // Rows come file by file, so the order of lines is that of files too.
                    query.order = static_cast<RowQuery::Order>(section == RowModel::File ? RowModel::Line : section);
                    query.descending = order == Qt::DescendingOrder;
                });
            });
    connect(m_table, &LargeTable::currentRowChanged, this, &RowsTab::showCurrent);
    connect(m_table, &LargeTable::copyRequested, m_copy, &QAction::trigger);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == RowModel::Status && QGuiApplication::keyboardModifiers() == Qt::NoModifier) {
            m_goToFirst->trigger();
        }
    });
    connect(m_table, &QTableView::activated, m_showSource, &QAction::trigger);
    connect(m_details, &DetailsPane::wished, this, &RowsTab::wished);
    connect(m_details, &DetailsPane::firstOccurrenceRequested, m_goToFirst, &QAction::trigger);
    connect(&session, &Session::rowsChanged, this, &RowsTab::showRows);
    fitColumns();
    showScope();
    showCurrent();
}

void RowsTab::addRowActions()
{
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_copy = m_table->addAction(tr("Copy Selected Ro&ws"), this,
                                [this] { Q_EMIT copyRequested(m_model->rows(), m_table->selectedRanges()); });
    m_goToFirst =
        m_table->addAction(tr("Go to &First Occurrence"), Qt::CTRL | Qt::Key_J, this, &RowsTab::goToFirstOccurrence);
    m_showSource = m_table->addAction(tr("Show in Paste &Box"), this, [this] {
        Q_EMIT sourceLineRequested(m_model->rows().result->rows[*currentRow()].line);
    });
    m_openInBrowser = m_table->addAction(tr("Open Cleaned Link in Brow&ser"), this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromEncoded(toByteView(m_model->rows().result->rows[*currentRow()].cleaned()).toByteArray()));
    });
}

void RowsTab::setFilter(RowQuery::Filter filter)
{
    changeQuery([filter](RowQuery& query) { query.filter = filter; });
}

void RowsTab::showOnly(std::optional<std::string> parameter, std::optional<std::string> site)
{
    m_search->clear();
    changeQuery([&](RowQuery& query) {
        query = {RowQuery::Filter::All, {}, std::move(parameter), std::move(site), query.order, query.descending};
    });
}

void RowsTab::sortBy(int column)
{
    QHeaderView* header = m_table->horizontalHeader();
    const bool reverse = header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
    header->setSortIndicator(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void RowsTab::setCanShowSource(bool can)
{
    m_canShowSource = can;
    m_showSource->setEnabled(can && currentRow());
}

void RowsTab::showRows()
{
    const RowList& rows = m_session.shown();
    const bool sameView = std::exchange(m_shownQuery, m_session.query()) == m_session.query();
    const bool sameList = m_model->rows().result && m_model->rows().result->input == rows.result->input;
    const int scrolled = m_table->verticalScrollBar()->value();
    const std::optional<RowIndex> current = currentRow();
    m_model->setRows(rows);
    m_table->setColumnHidden(RowModel::File, !rows.result->input->hasSeveralFiles());
    fitColumns();
    if (const std::optional<RowIndex> wanted = std::exchange(m_wanted, {}); !(wanted && select(*wanted))) {
        // With a row always selected, the details pane always has something to say.
        if (!(current && sameList && sameView && select(*current)) && rows.size() != 0) {
            m_table->goToRow(0);
        }
        m_table->verticalScrollBar()->setValue(sameView ? scrolled : 0);
    }
    const std::size_t all = rows.result->rows.size();
    m_shownCount->setText(rows.size() == all ? QString() : tr("%1 of %2 shown").arg(number(rows.size()), number(all)));
    m_shownCount->setVisible(rows.size() != all);
    m_exportShown->setVisible(rows.size() != all);
    if (all == 0) {
        m_table->setEmptyText(
            tr("Paste your links to begin"),
            tr("They are cleaned as you paste: trackers go, and repeats are found.\nNothing leaves this computer."));
    } else {
        m_table->setEmptyText(tr("No rows match"));
    }
    m_details->setVisible(all != 0);
    showCurrent();
}

void RowsTab::fitColumns()
{
    const RowList& rows = m_model->rows();
    const QString widest(QString::number(rows.result ? rows.result->input->lineCount() : 0).size(), u'8');
    m_table->fitColumn(RowModel::Line, widest);
    m_table->fitColumn(RowModel::Status, Wording::tr("Repeat of %1").arg(widest), 2 * kGap + 4);
    m_table->setColumnShares({0, 0, 36, 36, 28, 16});
}

void RowsTab::showCurrent()
{
    const std::optional<RowIndex> row = currentRow();
    const std::shared_ptr<const Result>& result = m_model->rows().result;
    m_details->showRow(result, row);
    m_copy->setEnabled(row.has_value());
    m_goToFirst->setEnabled(row && result->rows[*row].repeat);
    m_openInBrowser->setEnabled(row && result->rows[*row].problem == Problem::None);
    setCanShowSource(m_canShowSource);
}

void RowsTab::showScope()
{
    constexpr std::size_t kLongest = 30;
    const RowQuery& query = m_session.query();
    if (query.parameter) {
        m_scope->setText(literalLabel(tr("With %1  ×").arg(printable(*query.parameter, kLongest))));
    } else if (query.site) {
        m_scope->setText(literalLabel(tr("On %1  ×").arg(printable(*query.site, kLongest))));
    }
    m_scope->setVisible(query.parameter || query.site);
}

std::optional<RowIndex> RowsTab::currentRow() const
{
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? std::optional(m_model->rows()[static_cast<std::size_t>(index.row())]) : std::nullopt;
}

bool RowsTab::select(RowIndex row)
{
    const RowList& rows = m_model->rows();
    const auto position =
        rows.indexes ? static_cast<std::size_t>(std::ranges::find(*rows.indexes, row) - rows.indexes->begin()) : row;
    if (position < rows.size()) {
        m_table->goToRow(static_cast<int>(position));
    }
    return position < rows.size();
}

void RowsTab::goToFirstOccurrence()
{
    if (const RowIndex first = m_model->rows().result->rows[*currentRow()].first; !select(first)) {
        m_wanted = first;
        showOnly({}, {});
    }
}

} // namespace linkrinse::ui
