#pragma once

#include "core/base/Wording.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace linkrinse::ui {

// Small parts that the panels share.

constexpr int kGap = 8;

/// A label that never takes its text for markup, in a colour that follows the palette.
class PlainLabel : public QLabel {
public:
    explicit PlainLabel(const QString& text = {}, std::optional<Tone> tone = std::nullopt);

    void setTone(std::optional<Tone> tone);
    /// Lets it shrink, ending its text with an ellipsis.
    void setElided();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tone;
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
/// Doubles each &, which a button or a menu would take for a mnemonic.
QString literalLabel(QString text);

QLabel* heading(const QString& text, QWidget* buddy = nullptr);
QToolButton* flatButton(const QString& text, const QString& name, const QString& toolTip = {});
/// A flat button with an arrow that shows and hides `content`.
QToolButton* disclosure(const QString& text, const QString& name, QWidget* content);
QLineEdit* searchField(const QString& placeholder, const QString& name);

/// Lays widgets out without margins. A null stands for stretching space.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
QVBoxLayout* columnIn(QWidget* parent, int margin = 0);

} // namespace linkrinse::ui
