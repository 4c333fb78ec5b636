#pragma once

#include "core/input/Input.h"
#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QFormLayout>

namespace linkrinse::ui {

/// Says how the input was read, and lets the user overrule it.
class ReadingBar : public QWidget {
    Q_OBJECT

public:
    ReadingBar();

    void setOptions(const ReadOptions& options);
    void describe(const Input& input);

    void askForFormat() { openAt(m_format); }
    void askForEncoding() { openAt(m_encoding); }
    void askForBase() { openAt(m_base); }

Q_SIGNALS:
    void optionsChosen(const linkrinse::ReadOptions& options);

private:
    void openAt(QWidget* field);
    void choose();

    ReadOptions m_options;
    PlainLabel* m_description = new PlainLabel({}, Tone::Muted);
    QToolButton* m_toggle;
    QFormLayout* m_form;
    QComboBox* m_format = new QComboBox;
    QComboBox* m_column = new QComboBox;
    QComboBox* m_encoding = new QComboBox;
    QLineEdit* m_base = new QLineEdit;
};

} // namespace linkrinse::ui
