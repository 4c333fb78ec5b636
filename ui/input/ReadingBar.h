#pragma once

#include "core/input/Input.h"
#include "core/input/ReadOptions.h"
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

    /// Carries out the remedy, or opens the field in which the user can.
    void apply(Remedy remedy);

Q_SIGNALS:
    void optionsChosen(const linkrinse::ReadOptions& options);

private:
    void listColumns(const TableLayout* table);
    void openAt(QWidget* field);
    void chooseFormat(const QString& key);
    void chooseFields();
    void chooseColumns();

    ReadOptions m_options;
    PlainLabel* m_description = new PlainLabel({}, Tone::Muted);
    QToolButton* m_toggle;
    QFormLayout* m_form;
    QComboBox* m_format = new QComboBox;
    QComboBox* m_sheet = new QComboBox;
    QPushButton* m_columns = new QPushButton;
    QComboBox* m_encoding = new QComboBox;
    QLineEdit* m_base = new QLineEdit;
};

} // namespace linkrinse::ui
