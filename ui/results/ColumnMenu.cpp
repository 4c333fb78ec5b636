#include "ui/results/ColumnMenu.h"

#include "core/base/Wording.h"

#include <QHeaderView>

namespace linkrinse::ui {
namespace {

constexpr auto kGroup = "columns"_L1;

QString keyOf(int column)
{
    constexpr std::array<const char*, RowModel::ColumnCount> kNames{"line",     "link",  "changes", "status",
                                                                    "original", "notes", "source"};
    return kGroup + u'/' + QLatin1StringView(kNames[static_cast<std::size_t>(column)]);
}

} // namespace

ColumnMenu::ColumnMenu(LargeTable& table, QSettings& saved, QWidget* parent)
    : QMenu(tr("&Columns"), parent), m_table(table), m_saved(saved)
{
    for (int column = 0; column < RowModel::ColumnCount; ++column) {
        QAction* action =
            addAction(table.model()->headerData(column, Qt::Horizontal).toString(), this, [this, column](bool shown) {
                m_saved.setValue(keyOf(column), shown);
                apply();
            });
        action->setCheckable(true);
        action->setEnabled(column != RowModel::Link);
    }
    addSeparator();
    addAction(tr("Usual Columns"), this, [this] {
        m_saved.remove(kGroup);
        apply();
    });
    QHeaderView* header = table.horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](const QPoint& place) { popup(header->mapToGlobal(place)); });
    apply();
}

void ColumnMenu::follow(const Result& result)
{
    m_isUseful[RowModel::Status] = result.counts.unique() != result.counts.rows;
    m_isUseful[RowModel::Source] = result.input->hasSeveralFiles();
    apply();
}

void ColumnMenu::apply()
{
    for (int column = 0; column < RowModel::ColumnCount; ++column) {
        const bool shown = m_saved.value(keyOf(column), m_isUseful[static_cast<std::size_t>(column)]).toBool();
        actions().at(column)->setChecked(shown);
        m_table.setColumnHidden(column, !shown);
    }
    m_table.setColumnShares({0, 64, 36, 0, 50, 36, 16});
}

} // namespace linkrinse::ui
