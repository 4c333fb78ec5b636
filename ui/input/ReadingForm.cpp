#include "ui/input/ReadingForm.h"

#include "core/formats/Format.h"
#include "core/text/Unicode.h"

#include <QMenu>

namespace linkrinse::ui {

ReadingForm::ReadingForm()
{
    m_format->addItem(tr("automatic"));
    for (const Format* format : choosableFormats()) {
        m_format->addItem(format->label(), toQString(format->key));
    }
    m_columns->setMenu(new QMenu(m_columns));
    m_encoding->addItem(tr("automatic"));
    for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252", "windows-1250", "windows-1251",
                             "windows-1253", "windows-1254", "windows-1255", "windows-1256", "ISO-8859-1", "ISO-8859-2",
                             "ISO-8859-15", "macintosh", "Shift_JIS", "EUC-JP", "GB18030", "Big5", "EUC-KR"}) {
        m_encoding->addItem(QLatin1StringView(name), QLatin1StringView(name));
    }
    m_decimalMark->addItems({tr("automatic"), tr("point: 1,200.5"), tr("comma: 1.200,5")});
    m_base->setPlaceholderText(tr("https://example.com"));
    m_base->setToolTip(plainToolTip(tr("Paths such as /pricing are resolved against this address.")));

    m_form = new QFormLayout(this);
    m_form->setContentsMargins({});
    const auto addField = [this](const QString& label, const char* name, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_form->addRow(label, field);
    };
    addField(tr("Format"), "format", m_format);
    addField(tr("Sheet"), "sheet", m_sheet);
    addField(tr("Link columns"), "columns", m_columns);
    addField(tr("Encoding"), "encoding", m_encoding);
    addField(tr("Decimal mark"), "decimalMark", m_decimalMark);
    addField(tr("Base address"), "base", m_base);
    for (QComboBox* box : {m_format, m_sheet, m_encoding, m_decimalMark}) {
        connect(box, &QComboBox::activated, this, &ReadingForm::chooseFields);
    }
    connect(m_base, &QLineEdit::editingFinished, this, &ReadingForm::chooseFields);
    // Half an address is no error while it is being typed.
    connect(m_base, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty() || BaseAddress::parse(viewOf(text.toUtf8()))) {
            chooseFields();
        }
    });
}

void ReadingForm::present(const ListSource& source)
{
    const ReadOptions& options = source.options();
    const std::shared_ptr<const Input> input = source.input();
    m_options = options;
    m_format->setCurrentIndex(std::max(0, m_format->findData(options.format)));
    m_form->setRowVisible(m_encoding, !source.source().isText());
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(options.encoding)));
    m_decimalMark->setCurrentIndex(static_cast<int>(options.decimalMark));
    if (m_base->text().trimmed() != options.base && !m_base->hasFocus()) {
        m_base->setText(options.base);
    }
    // The choices stay as they are while it is read anew.
    if (std::exchange(m_source, source.id()) == source.id() && input == nullptr) {
        return;
    }
    const auto parts = input != nullptr ? input->parts : std::vector<std::shared_ptr<const Part>>();
    const auto table = std::ranges::find(parts, Shape::Table, &Part::shape);
    listColumns(table != parts.end() ? &(*table)->table : nullptr);
    m_sheet->clear();
    m_sheet->addItem(tr("automatic"));
    for (const QString& sheet : table != parts.end() ? (*table)->sheets : QStringList()) {
        m_sheet->addItem(printable(sheet), sheet);
    }
    m_sheet->setCurrentIndex(std::max(0, m_sheet->findData(m_options.sheet)));
    m_form->setRowVisible(m_sheet, m_sheet->count() > 2);
}

void ReadingForm::listColumns(const TableLayout* table)
{
    constexpr std::size_t kMostColumns = 500;
    QMenu* menu = m_columns->menu();
    for (QAction* action : menu->actions()) {
        menu->removeAction(action);
        action->deleteLater();
    }
    QStringList chosen;
    for (std::size_t index = 0; table != nullptr && index < std::min(kMostColumns, table->columns.size()); ++index) {
        const Column& column = table->columns[index];
        if (column.isHidden) {
            continue;
        }
        // A name holds across several files; a number is for a column that has none of its own.
        const bool isNamed = !column.name.empty() && isValidUtf8(column.name) &&
                             std::ranges::count(table->columns, column.name, &Column::name) == 1;
        const QString key = isNamed ? toQString(column.name) : QString::number(index + 1);
        QAction* action = menu->addAction(literalLabel(table->columnLabel(index)), this, &ReadingForm::chooseColumns);
        action->setCheckable(true);
        action->setChecked(std::ranges::contains(table->linkColumns, index));
        action->setData(key);
        chosen += action->isChecked() ? QStringList(action->text()) : QStringList();
    }
    m_columns->setText(chosen.join(" + "_L1));
    m_form->setRowVisible(m_columns, menu->actions().size() > 1);
    m_form->setRowVisible(m_decimalMark, menu->actions().size() > 1);
}

bool ReadingForm::apply(Remedy remedy)
{
    const std::map<Remedy, QString> formats{
        {Remedy::ReadAsLines, u"lines"_s}, {Remedy::ReadAsText, u"text"_s}, {Remedy::ReadAsTable, u"table"_s}};
    const std::map<Remedy, QWidget*> fields{
        {Remedy::ChooseFormat, m_format}, {Remedy::ChooseEncoding, m_encoding},       {Remedy::ChooseColumn, m_columns},
        {Remedy::ChooseSheet, m_sheet},   {Remedy::ChooseDecimalMark, m_decimalMark}, {Remedy::SetBase, m_base}};
    if (formats.contains(remedy)) {
        chooseFormat(formats.at(remedy));
    } else if (fields.contains(remedy)) {
        fields.at(remedy)->setFocus();
    }
    return fields.contains(remedy);
}

void ReadingForm::chooseFormat(const QString& key)
{
    m_format->setCurrentIndex(m_format->findData(key));
    chooseFields();
}

void ReadingForm::chooseFields()
{
    ReadOptions options{.format = m_format->currentData().toString(),
                        .sheet = m_sheet->currentData().toString(),
                        .base = m_base->text().trimmed(),
                        .encoding = m_encoding->currentData().toString(),
                        .decimalMark = static_cast<DecimalMark>(m_decimalMark->currentIndex())};
    if (options.format == m_options.format && options.sheet == m_options.sheet &&
        options.encoding == m_options.encoding) {
        options.columns = m_options.columns;
    }
    if (options != m_options) {
        Q_EMIT optionsChosen(options);
    }
}

void ReadingForm::chooseColumns()
{
    ReadOptions options = m_options;
    options.columns.clear();
    for (const QAction* action : m_columns->menu()->actions()) {
        options.columns += action->isChecked() ? QStringList(action->data().toString()) : QStringList();
    }
    Q_EMIT optionsChosen(options);
}

QString actionFor(Remedy remedy)
{
    switch (remedy) {
    case Remedy::ReadAsLines:
        return ReadingForm::tr("Read as lines");
    case Remedy::ReadAsText:
        return ReadingForm::tr("Read as text");
    case Remedy::ReadAsTable:
        return ReadingForm::tr("Read as a table");
    case Remedy::ChooseFormat:
        return ReadingForm::tr("Change format");
    case Remedy::ChooseEncoding:
        return ReadingForm::tr("Choose encoding");
    case Remedy::ChooseColumn:
        return ReadingForm::tr("Choose columns");
    case Remedy::ChooseSheet:
        return ReadingForm::tr("Choose sheet");
    case Remedy::ChooseDecimalMark:
        return ReadingForm::tr("Choose decimal mark");
    case Remedy::SetBase:
        return ReadingForm::tr("Set base address");
    case Remedy::SaveElsewhere:
    case Remedy::None:
        break;
    }
    return {};
}

} // namespace linkrinse::ui
