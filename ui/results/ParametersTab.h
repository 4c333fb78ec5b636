#pragma once

#include "core/names/NameEdits.h"
#include "ui/jobs/Session.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/TallyTable.h"

namespace linkrinse::ui {

/// The audit: each name with its counts, the values and sites of the selected one, and the commands
/// that remove or keep it.
class ParametersTab : public QWidget {
    Q_OBJECT

public:
    explicit ParametersTab(Session& session);

Q_SIGNALS:
    void wished(const std::vector<linkrinse::NameWish>& wishes);
    void rowsRequested(const linkrinse::RowQuery& scope);
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addCommands();
    void layOut();
    void wish(NameWish::Kind kind, bool onSites);
    void showSurvey(const std::shared_ptr<const Survey>& survey);
    void showNames();
    void enableCommands();

    std::shared_ptr<const Survey> m_survey;
    TallyTable* m_names;
    TallyTable* m_values;
    TallyTable* m_sites;
    QAction* m_remove = nullptr;
    QAction* m_keep = nullptr;
    QAction* m_showRows = nullptr;
    QAction* m_showValueRows = nullptr;
    QAction* m_removeOnSite = nullptr;
    QAction* m_keepOnSite = nullptr;
    /// The name that the two lower tables are about, once they are filled.
    std::optional<std::string> m_detailed;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
