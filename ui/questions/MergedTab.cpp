#include "ui/questions/MergedTab.h"

#include "core/list/ColumnNumbers.h"
#include "core/text/Unicode.h"

#include <QMenu>

namespace linkrinse::ui {
namespace {

QStringList numericColumns(const Result& result, const Work& work)
{
    const std::shared_ptr<const ColumnNumbers> numbers = ColumnNumbers::of(result, work);
    QStringList labels;
    for (std::size_t column = 0; column < std::min(result.columns.size(), kMostShownColumns); ++column) {
        labels += (*numbers)[column].isNumeric() ? QStringList(result.columns.labelOf(column)) : QStringList();
    }
    return labels;
}

} // namespace

MergedTab::MergedTab(Session& session) : AnswerTab(session, u"merged"_s, tr("One row for each link"))
{
    QHBoxLayout* row = rowOf({});
    const auto addChoice = [row](const QString& label, QWidget* field, const char* name) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(new PlainLabel(label));
        row->addWidget(field, 1);
    };
    addChoice(tr("Add up"), m_sums, "sums");
    addChoice(tr("Average"), m_means, "means");
    addChoice(tr("weighted by"), m_weight, "weight");
    m_sums->setMenu(new QMenu(m_sums));
    m_means->setMenu(new QMenu(m_means));
    m_choices->setLayout(row);
    m_choices->hide();
    m_column->insertWidget(1, m_choices);
    connect(m_weight, &QComboBox::activated, this,
            [this] { choose({m_shownPlan.sums, m_shownPlan.means, m_weight->currentData().toString()}); });
    connect(&session, &Session::listShown, this, [this] {
        const std::vector<std::string>& names = m_session.shown().result->columns.names();
        if (std::exchange(m_columnNames, names) != names) {
            m_chosen.reset();
        }
    });
}

std::optional<Asking> MergedTab::asking() const
{
    Question question = questionOn(Question::Topic::Merged);
    question.merge = m_chosen.value_or(MergePlan{.sumsCounts = true});
    return Asking{m_session.cleaning(), question};
}

void MergedTab::refresh()
{
    start([this, asked = *asking()](const Work& work, const JobRunner::Post& post) {
        const std::shared_ptr<const Result> result = asked.cleaning->result(work);
        const MergePlan plan = spelledOut(asked.question.merge, *result, work);
        // The choices come first, as they are the way out of a column that cannot be added up.
        post([this, plan, numeric = numericColumns(*result, work)] { showChoices(numeric, plan); });
        const Answer given = answer(asked.question, result, work);
        const auto shown =
            std::make_shared<const ShownTable>(given.table, QStringList{{}, tr("Rows"), tr("First row")});
        post([this, kept = freedInBackground(shown, given.table.size), warnings = given.warnings] {
            present(kept, tr("No links match"));
            setFootnote({}, warnings);
        });
        QStringList totals;
        for (const Number& total : mergedTotals(given.table, *result, plan, work)) {
            totals.append(tr("Total %1: %2").arg(printable(plan.sums[totals.size()]), wordsFor(total)));
        }
        if (!asked.question.rows.search.isEmpty()) {
            totals.append(tr("The filter picks rows before they are merged, so it does not see the sums."));
        }
        post([this, totals, warnings = given.warnings] { setFootnote(totals, warnings); });
    });
}

void MergedTab::showChoices(const QStringList& numeric, const MergePlan& plan)
{
    m_shownPlan = plan;
    m_choices->setVisible(!numeric.isEmpty());
    listColumns(m_sums, numeric, &MergePlan::sums, &MergePlan::means);
    listColumns(m_means, numeric, &MergePlan::means, &MergePlan::sums);
    m_weight->clear();
    m_weight->addItem(tr("nothing"));
    for (const QString& label : numeric) {
        m_weight->addItem(printable(label), label);
    }
    m_weight->setCurrentIndex(std::max(0, m_weight->findData(plan.weight)));
    m_weight->setEnabled(!plan.means.isEmpty());
}

void MergedTab::listColumns(QPushButton* button, const QStringList& numeric, QStringList MergePlan::* ticked,
                            QStringList MergePlan::* other)
{
    for (QAction* action : button->menu()->actions()) {
        button->menu()->removeAction(action);
        action->deleteLater();
    }
    for (const QString& label : numeric) {
        QAction* action = button->menu()->addAction(literalLabel(printable(label)), this, [=, this](bool isTicked) {
            MergePlan plan = m_shownPlan;
            (plan.*ticked).removeAll(label);
            (plan.*other).removeAll(label);
            plan.*ticked += isTicked ? QStringList(label) : QStringList();
            choose(plan);
        });
        action->setCheckable(true);
        action->setChecked((m_shownPlan.*ticked).contains(label));
    }
    const QStringList& labels = m_shownPlan.*ticked;
    const QString text = labels.size() > 2 ? tr("%1 columns").arg(labels.size()) : printable(labels.join(", "_L1));
    button->setText(labels.isEmpty() ? tr("nothing") : literalLabel(text));
    button->setToolTip(plainToolTip(printable(labels.join(", "_L1))));
}

void MergedTab::choose(const MergePlan& plan)
{
    m_shownPlan = plan;
    if (plan.means.isEmpty()) {
        m_shownPlan.weight.clear();
    }
    m_chosen = m_shownPlan;
    outdate();
}

} // namespace linkrinse::ui
