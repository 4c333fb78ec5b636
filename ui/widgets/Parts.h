#pragma once

#include "core/base/Wording.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <optional>

namespace linkrinse::ui {

// Small parts that the panels share.

constexpr int kGap = 8;

/// A label that never takes its text for markup, in a colour that follows the palette.
class PlainLabel : public QLabel {
public:
    explicit PlainLabel(const QString& text = {}, std::optional<Tone> tone = std::nullopt);

    void setTone(std::optional<Tone> tone);
    /// Lets it shrink, ending its text with an ellipsis.
    void setElided(Qt::TextElideMode where = Qt::ElideMiddle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tone;
    Qt::TextElideMode m_elision = Qt::ElideNone;
};

/// The one button that most visits end with.
class AccentButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Qt guesses whether a tooltip is markup, and a link can look like it.
QString plainToolTip(const QString& text);
/// Adds how to undo it to a confirmation.
QString undoable(const QString& confirmation);
/// Doubles each &, which a button or a menu would take for a mnemonic.
QString literalLabel(QString text);

QLabel* heading(const QString& text, QWidget* buddy = nullptr);
QToolButton* flatButton(const QString& text, const QString& name, const QString& toolTip = {});
/// A flat button with an arrow that shows and hides `content`.
QToolButton* disclosure(const QString& text, const QString& name, QWidget* content,
                        Qt::ArrowType whenOpen = Qt::DownArrow);
/// A button that carries out the action, and is enabled when that is.
QPushButton* buttonFor(QAction* action, const char* name);
QLineEdit* searchField(const QString& placeholder, const QString& name);

/// Lays widgets out without margins. A null stands for stretching space.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
QVBoxLayout* columnIn(QWidget* parent, int margin = 0);
/// Makes the area scroll its content up and down, and otherwise not show.
void scrollWithoutFrame(QScrollArea& area, QWidget* content);

} // namespace linkrinse::ui
