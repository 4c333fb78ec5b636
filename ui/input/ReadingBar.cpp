#include "ui/input/ReadingBar.h"

#include "core/formats/Format.h"
#include "core/text/Unicode.h"

#include <QMenu>

namespace linkrinse::ui {

ReadingBar::ReadingBar()
{
    auto* fields = new QWidget;
    m_toggle = disclosure(tr("Change"), u"changeReading"_s, fields);
    m_toggle->setAccessibleName(tr("Change how the input is read"));
    m_description->setObjectName("reading");
    m_description->setWordWrap(true);
    m_description->setElided();
    QHBoxLayout* line = rowOf({m_description, m_toggle});
    line->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this);
    column->addLayout(line);
    column->addWidget(fields);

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
    m_base->setPlaceholderText(tr("https://example.com"));
    m_base->setToolTip(plainToolTip(tr("Paths such as /pricing are resolved against this address.")));

    m_form = new QFormLayout(fields);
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
    addField(tr("Base address"), "base", m_base);
    for (QComboBox* box : {m_format, m_sheet, m_encoding}) {
        connect(box, &QComboBox::activated, this, &ReadingBar::chooseFields);
    }
    connect(m_base, &QLineEdit::editingFinished, this, &ReadingBar::chooseFields);
    // Half an address is no error while it is being typed.
    connect(m_base, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty() || BaseAddress::parse(viewOf(text.toUtf8()))) {
            chooseFields();
        }
    });
    describe({});
}

void ReadingBar::setOptions(const ReadOptions& options)
{
    m_options = options;
    m_format->setCurrentIndex(std::max(0, m_format->findData(options.format)));
    m_sheet->setCurrentIndex(std::max(0, m_sheet->findData(options.sheet)));
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(options.encoding)));
    if (m_base->text().trimmed() != options.base) {
        m_base->setText(options.base);
    }
}

void ReadingBar::describe(const Input& input)
{
    QStringList kinds;
    QStringList files;
    for (const auto& part : input.parts) {
        kinds.append(part->description());
        files.append(printable(part->name) + ": "_L1 + kinds.last());
    }
    kinds.removeDuplicates();
    const QString ways = kinds.mid(0, 2).join("; "_L1) + (kinds.size() > 2 ? u"; …"_s : QString());
    m_description->setText(kinds.isEmpty() ? QString() : tr("Read as %1").arg(ways));
    m_description->setToolTip(plainToolTip(files.size() > 1 ? files.mid(0, 30).join(u'\n') : QString()));

    const auto table = std::ranges::find(input.parts, Shape::Table, &Part::shape);
    listColumns(table != input.parts.end() ? &(*table)->table : nullptr);
    m_sheet->clear();
    m_sheet->addItem(tr("automatic"));
    for (const QString& sheet : table != input.parts.end() ? (*table)->sheets : QStringList()) {
        m_sheet->addItem(printable(sheet), sheet);
    }
    m_sheet->setCurrentIndex(std::max(0, m_sheet->findData(m_options.sheet)));
    m_form->setRowVisible(m_sheet, m_sheet->count() > 2);
}

void ReadingBar::listColumns(const TableLayout* table)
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
        QAction* action = menu->addAction(literalLabel(table->columnLabel(index)), this, &ReadingBar::chooseColumns);
        action->setCheckable(true);
        action->setChecked(std::ranges::count(table->linkColumns, index) != 0);
        action->setData(key);
        chosen += action->isChecked() ? QStringList(action->text()) : QStringList();
    }
    m_columns->setText(chosen.join(" + "_L1));
    m_form->setRowVisible(m_columns, menu->actions().size() > 1);
}

void ReadingBar::apply(Remedy remedy)
{
    switch (remedy) {
    case Remedy::ReadAsLines:
        return chooseFormat(u"lines"_s);
    case Remedy::ReadAsText:
        return chooseFormat(u"text"_s);
    case Remedy::ReadAsTable:
        return chooseFormat(u"table"_s);
    case Remedy::ChooseFormat:
        return openAt(m_format);
    case Remedy::ChooseEncoding:
        return openAt(m_encoding);
    case Remedy::ChooseColumn:
        return openAt(m_columns);
    case Remedy::ChooseSheet:
        return openAt(m_sheet);
    case Remedy::SetBase:
        return openAt(m_base);
    case Remedy::SaveElsewhere:
    case Remedy::None:
        break;
    }
}

void ReadingBar::openAt(QWidget* field)
{
    m_toggle->setChecked(true);
    field->setFocus();
}

void ReadingBar::chooseFormat(const QString& key)
{
    m_format->setCurrentIndex(m_format->findData(key));
    chooseFields();
}

void ReadingBar::chooseFields()
{
    ReadOptions options{.format = m_format->currentData().toString(),
                        .sheet = m_sheet->currentData().toString(),
                        .base = m_base->text().trimmed(),
                        .encoding = m_encoding->currentData().toString()};
    if (options.format == m_options.format && options.sheet == m_options.sheet &&
        options.encoding == m_options.encoding) {
        options.columns = m_options.columns;
    }
    if (options != m_options) {
        Q_EMIT optionsChosen(options);
    }
}

void ReadingBar::chooseColumns()
{
    ReadOptions options = m_options;
    options.columns.clear();
    for (const QAction* action : m_columns->menu()->actions()) {
        options.columns += action->isChecked() ? QStringList(action->data().toString()) : QStringList();
    }
    Q_EMIT optionsChosen(options);
}

} // namespace linkrinse::ui
