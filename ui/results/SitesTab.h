#pragma once

#include "ui/jobs/Session.h"

#include <QWidget>

namespace linkrinse::ui {

/// Rows, unique links and removed parameters for each registrable domain.
class SitesTab : public QWidget {
    Q_OBJECT

public:
    explicit SitesTab(Session& session);

Q_SIGNALS:
    void rowsRequested(const linkrinse::RowQuery& scope);
};

} // namespace linkrinse::ui
