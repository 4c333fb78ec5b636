#include "ui/input/ReadingBar.h"

#include "core/text/Unicode.h"

#include <QStringDecoder>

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

    for (const FormatName& name : formats()) {
        m_format->addItem(labelOf(name.format));
    }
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
    addField(tr("Link column"), "column", m_column);
    addField(tr("Encoding"), "encoding", m_encoding);
    addField(tr("Base address"), "base", m_base);
    for (QComboBox* box : {m_format, m_column, m_encoding}) {
        connect(box, &QComboBox::activated, this, &ReadingBar::choose);
    }
    connect(m_base, &QLineEdit::editingFinished, this, &ReadingBar::choose);
    // Half an address is no error while it is being typed.
    connect(m_base, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty() || BaseAddress::parse(viewOf(text.toUtf8()))) {
            choose();
        }
    });
    describe({});
}

void ReadingBar::setOptions(const ReadOptions& options)
{
    m_options = options;
    m_format->setCurrentIndex(static_cast<int>(options.format));
    m_column->setCurrentIndex(std::max(0, m_column->findData(options.column)));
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

    constexpr std::size_t kMostColumns = 500;
    const auto table = std::ranges::find(input.parts, Format::Table, [](const auto& part) { return part->format; });
    m_column->clear();
    m_column->addItem(tr("automatic"));
    for (std::size_t column = 0;
         table != input.parts.end() && column < std::min(kMostColumns, (*table)->table.names.size()); ++column) {
        const TableLayout& layout = (*table)->table;
        // A name holds across several files; a number is for a column that has none of its own.
        const bool named = !layout.names[column].empty() && isValidUtf8(layout.names[column]) &&
                           std::ranges::count(layout.names, layout.names[column]) == 1;
        m_column->addItem(layout.columnLabel(column),
                          named ? toQString(layout.names[column]) : QString::number(column + 1));
    }
    m_column->setCurrentIndex(std::max(0, m_column->findData(m_options.column)));
    m_form->setRowVisible(m_column, m_column->count() > 1);
}

void ReadingBar::openAt(QWidget* field)
{
    m_toggle->setChecked(true);
    field->setFocus();
}

void ReadingBar::choose()
{
    ReadOptions options{formats()[static_cast<std::size_t>(m_format->currentIndex())].format,
                        m_column->currentData().toString(), m_base->text().trimmed(),
                        m_encoding->currentData().toString()};
    if (options.format != m_options.format || options.encoding != m_options.encoding) {
        options.column.clear();
    }
    if (options != m_options) {
        Q_EMIT optionsChosen(options);
    }
}

} // namespace linkrinse::ui
