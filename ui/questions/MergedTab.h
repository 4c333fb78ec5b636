#pragma once

#include "ui/questions/AnswerTab.h"

#include <QComboBox>

namespace linkrinse::ui {

/// One row for each link, and the choice of which columns are added up or averaged.
class MergedTab : public AnswerTab {
    Q_OBJECT

public:
    explicit MergedTab(Session& session);

    std::optional<Asking> asking() const override;

protected:
    void refresh() override;

private:
    void showChoices(const QStringList& numeric, const MergePlan& plan);
    void listColumns(QPushButton* button, const QStringList& numeric, QStringList MergePlan::* ticked,
                     QStringList MergePlan::* other);
    void choose(const MergePlan& plan);

    /// The user's choice, which holds for as long as the list has these columns.
    std::optional<MergePlan> m_chosen;
    std::vector<std::string> m_columnNames;
    MergePlan m_shownPlan;
    QWidget* m_choices = new QWidget;
    QPushButton* m_sums = new QPushButton;
    QPushButton* m_means = new QPushButton;
    QComboBox* m_weight = new QComboBox;
};

} // namespace linkrinse::ui
