#pragma once

#include "core/working/ListSource.h"
#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QFormLayout>

namespace linkrinse::ui {

/// Lets the user overrule how one source is read.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    ReadingForm();

    void present(const ListSource& source);

    /// Carries out the remedy, or else gives its field the focus and returns true.
    bool apply(Remedy remedy);

Q_SIGNALS:
    void optionsChosen(const linkrinse::ReadOptions& options);

private:
    void listColumns(const TableLayout* table);
    void chooseFormat(const QString& key);
    void chooseFields();
    void chooseColumns();

    ListSource::Id m_source = 0;
    ReadOptions m_options;
    QFormLayout* m_form;
    QComboBox* m_format = new QComboBox;
    QComboBox* m_sheet = new QComboBox;
    QPushButton* m_columns = new QPushButton;
    QComboBox* m_encoding = new QComboBox;
    QComboBox* m_decimalMark = new QComboBox;
    QLineEdit* m_base = new QLineEdit;
};

/// The words on the button for it. Empty if the form cannot help.
QString actionFor(Remedy remedy);

} // namespace linkrinse::ui
