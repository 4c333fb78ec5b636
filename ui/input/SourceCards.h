#pragma once

#include "core/working/WorkingList.h"

#include <QScrollArea>

class QVBoxLayout;

namespace linkrinse::ui {

class SourceCard;

/// A small card for each source that is not the text in the paste box.
class SourceCards : public QScrollArea {
    Q_OBJECT

public:
    SourceCards();

    /// `changing` is the source whose way of reading is open below.
    void present(const WorkingList& list, ListSource::Id changing);
    bool isEmpty() const { return m_cards.empty(); }

Q_SIGNALS:
    void changeRequested(linkrinse::ListSource::Id id);
    void removeRequested(linkrinse::ListSource::Id id);

private:
    QVBoxLayout* m_column;
    std::vector<SourceCard*> m_cards;
};

/// What to call the source.
QString nameOf(const ListSource& source);
/// "table, commas, column Address"; empty until it has been read.
QString readingOf(const ListSource& source);

} // namespace linkrinse::ui
