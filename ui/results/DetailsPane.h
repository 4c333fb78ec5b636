#pragma once

#include "core/names/NameEdits.h"
#include "core/report/Explainer.h"
#include "ui/widgets/Theme.h"

#include <QTextBrowser>

namespace linkrinse::ui {

/// One row taken apart, with each change, the rule behind it and a way to decide otherwise.
class DetailsPane : public QTextBrowser {
    Q_OBJECT

public:
    DetailsPane();

    void showRow(std::shared_ptr<const Result> result, std::optional<RowIndex> row);

Q_SIGNALS:
    void wished(const linkrinse::NameWish& wish);
    void firstOccurrenceRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void render();
    QString originalOf(Explainer& explainer) const;
    QString partsOf(const Outcome& outcome);
    QString parameter(const Piece& piece, const Outcome& outcome);
    QString offer(const QString& text, NameWish wish);
    QString line(const QString& label, const QString& html) const;
    QString inTone(Tone tone, const QString& html) const;

    std::shared_ptr<const Result> m_result;
    std::optional<RowIndex> m_row;
    /// A link in the pane holds only a position in here, never anything from the list.
    std::vector<NameWish> m_offers;
};

} // namespace linkrinse::ui
