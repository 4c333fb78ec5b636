#pragma once

#include "core/names/NameEdits.h"
#include "ui/jobs/Session.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/TallyTable.h"

namespace linkrinse::ui {

/// The audit: each name with its counts, the values and sites of the selected one, and the buttons
/// that remove or keep it.
class ParametersTab : public QWidget {
    Q_OBJECT

public:
    explicit ParametersTab(Session& session);

Q_SIGNALS:
    void wished(const linkrinse::NameWish& wish);
    void rowsRequested(const std::string& name);
    void exportRequested();

private:
    QPushButton* wishButton(const QString& text, const char* name, NameWish::Kind kind, bool onSite);
    void showSurvey(const std::shared_ptr<const Survey>& survey);
    void showName();
    void showSite();
    std::optional<std::string> currentName() const;
    std::string currentSite() const;

    std::shared_ptr<const Survey> m_survey;
    TallyTable* m_names;
    TallyTable* m_values;
    TallyTable* m_sites;
    QPushButton* m_remove;
    QPushButton* m_keep;
    QPushButton* m_removeOnSite;
    QPushButton* m_keepOnSite;
    QPushButton* m_showRows = new QPushButton(tr("Show rows"));
    /// The name that the two lower tables are about, once they are filled.
    std::optional<std::string> m_detailed;
    JobRunner m_runner{this};
};

} // namespace linkrinse::ui
