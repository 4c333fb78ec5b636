#include "ui/settings/RulesDialog.h"

#include "core/rules/formats/OwnRules.h"
#include "core/text/Unicode.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QSplitter>

namespace linkrinse::ui {
namespace {

constexpr int kSourceColumn = 2;

Tally tallyOf(const std::shared_ptr<const Policy>& policy)
{
    auto rules = std::make_shared<std::vector<const Rule*>>();
    std::vector<const RuleSet*> sets;
    if (policy) {
        sets = policy->ruleSets();
        sets.insert(sets.begin() + 1, &builtInAliases());
    }
    for (const RuleSet* set : sets) {
        std::ranges::transform(set->rules(), std::back_inserter(*rules), [](const Rule& rule) { return &rule; });
    }
    const auto builtIn = std::make_shared<const std::string>(RulesDialog::tr("built in").toStdString());
    const auto field = [rules, policy](std::string Rule::* member) {
        return [rules, policy, member](std::uint32_t item) -> std::string_view { return (*rules)[item]->*member; };
    };
    const auto origin = [file = field(&Rule::file), builtIn](std::uint32_t item) -> std::string_view {
        return file(item).empty() ? *builtIn : file(item);
    };
    return {rules->size(),
            {{.title = RulesDialog::tr("Rule"), .text = field(&Rule::title), .share = 5},
             {.title = RulesDialog::tr("From"), .text = origin, .share = 2},
             {.text = [rules, policy](std::uint32_t item) { return viewOf((*rules)[item]->source); }, .share = 1}}};
}

/// A rule's source as a table with the keys put into words.
QString described(const QString& source, const QPalette& palette)
{
    const QHash<QString, QString> words{
        {u"hosts"_s, RulesDialog::tr("Sites")},       {u"paths"_s, RulesDialog::tr("Paths")},
        {u"labels"_s, RulesDialog::tr("Hosts with")}, {u"unfragment"_s, RulesDialog::tr("Removes #")},
        {u"same"_s, RulesDialog::tr("Same page")},    {u"remove"_s, RulesDialog::tr("Removes")},
        {u"keep"_s, RulesDialog::tr("Keeps")},        {u"unwrap"_s, RulesDialog::tr("Target in")},
        {u"protect"_s, RulesDialog::tr("Protects")},  {u"shorten"_s, RulesDialog::tr("Shortens to")},
        {u"example"_s, RulesDialog::tr("Example")},   {u"becomes"_s, RulesDialog::tr("becomes")},
        {u"stays"_s, RulesDialog::tr("Unchanged")},   {u"#"_s, RulesDialog::tr("Why")},
    };
    QString rows;
    QString lastKey;
    for (const QString& line : source.split(u'\n', Qt::SkipEmptyParts)) {
        const QString key = line.section(u' ', 0, 0);
        const QString label = std::exchange(lastKey, key) == key ? QString() : words.value(key, key);
        rows +=
            u"<tr><td style='color:%1; white-space:nowrap'>%2&nbsp;&nbsp;</td><td style='white-space:pre-wrap'>%3</td></tr>"_s
                .arg(colourOf(Tone::Muted, palette).name(), label.toHtmlEscaped(),
                     line.section(u' ', 1).trimmed().toHtmlEscaped());
    }
    return "<table cellpadding='3'>"_L1 + rows + "</table>"_L1;
}

} // namespace

RulesDialog::RulesDialog(SettingsState& state, Session& session, QWidget* parent)
    : QDialog(parent), m_state(state), m_session(session),
      m_rules(new TallyTable(u"ruleTable"_s, tr("Rules"), tallyOf(nullptr), 0))
{
    setWindowTitle(tr("Rules"));
    QLineEdit* search = searchField(tr("Search by site or parameter"), u"ruleSearch"_s);
    m_rules->table().hideColumn(kSourceColumn);
    m_rules->table().setEmptyText(tr("No rule matches"));
    m_text->setObjectName("ruleText");
    m_text->setAccessibleName(tr("The selected rule or file"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_rules);
    splitter->addWidget(m_text);
    splitter->setSizes({360, 520});
    splitter->setChildrenCollapsible(false);

    auto* add = new QPushButton(tr("&Add file…"));
    add->setObjectName("addRules");
    m_remove->setObjectName("removeRules");
    m_files->setObjectName("ruleFiles");
    m_files->setAccessibleName(tr("Added rule files"));
    m_files->setFixedHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    QVBoxLayout* column = columnIn(this, kGap * 3 / 2);
    column->addWidget(search);
    column->addWidget(splitter, 1);
    column->addSpacing(kGap);
    column->addLayout(
        rowOf({heading(tr("Your rule files")),
               new PlainLabel(tr("ClearURLs, Brave or $removeparam. Select one to see what was skipped."), Tone::Muted),
               nullptr}));
    column->addWidget(m_files);
    column->addWidget(m_error);
    column->addLayout(rowOf({add, m_remove, nullptr, buttons}));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(900, 560);

    connect(search, &QLineEdit::textChanged, m_rules, &TallyTable::setSearch);
    connect(m_rules, &TallyTable::selectionChanged, this, &RulesDialog::showRule);
    connect(&m_rules->table(), &QTableView::clicked, this, &RulesDialog::showRule);
    connect(m_files, &QListWidget::currentRowChanged, this, &RulesDialog::showFile);
    connect(m_files, &QListWidget::itemClicked, this, &RulesDialog::showFile);
    connect(add, &QPushButton::clicked, this, &RulesDialog::addFile);
    connect(m_remove, &QPushButton::clicked, this, &RulesDialog::removeFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_loader, &JobRunner::failed, this, [this](const Diagnostic& why) { m_error->say(why.text()); });
    connect(&session, &Session::rowsChanged, this, &RulesDialog::present);
    present();
}

void RulesDialog::present()
{
    const RowList& shown = m_session.shown();
    if (!shown.result || std::exchange(m_policy, shown.result->policy) == shown.result->policy) {
        return;
    }
    m_rules->setTally(tallyOf(m_policy));
    m_files->clear();
    for (const QString& path : m_policy->settings().ruleFiles) {
        const auto loaded = std::ranges::find(m_policy->ruleFiles(), path, &RuleFile::path);
        m_files->addItem(loaded != m_policy->ruleFiles().end()
                             ? loaded->summary()
                             : tr("%1 cannot be read and is not in use").arg(printable(path)));
    }
    m_files->setCurrentRow(static_cast<int>(m_policy->settings().ruleFiles.indexOf(m_added)));
    m_remove->setEnabled(m_files->currentRow() >= 0);
}

void RulesDialog::showRule()
{
    // The report on a file that was just added stays until the user turns to a rule.
    if (m_files->currentRow() >= 0 && !m_rules->table().hasFocus() && !findChild<QLineEdit*>()->hasFocus()) {
        return;
    }
    const std::optional<std::uint32_t> item = m_rules->currentItem();
    m_text->setHtml(item ? described(toQString(m_rules->shownTally().columns[kSourceColumn].text(*item)), palette())
                         : QString());
}

void RulesDialog::showFile()
{
    constexpr qsizetype kMostListed = 2000;
    const int row = m_files->currentRow();
    m_remove->setEnabled(row >= 0);
    const auto file =
        std::ranges::find(m_policy->ruleFiles(), m_policy->settings().ruleFiles.value(row), &RuleFile::path);
    if (file != m_policy->ruleFiles().end()) {
        const QString skipped = file->skipped.isEmpty() ? QString()
                                                        : "\n\n"_L1 + tr("Skipped:") + u'\n' +
                                                              file->skipped.mid(0, kMostListed).join(u'\n');
        m_text->setPlainText(QDir::toNativeSeparators(file->path) + u'\n' + file->summary() + skipped +
                             (file->skipped.size() > kMostListed ? u"\n…"_s : QString()));
    }
}

void RulesDialog::addFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Add a rule file"), {}, tr("Rule files (*.json *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    m_error->hide();
    m_loader.start([this, path](const Work&, const JobRunner::Post& post) {
        post([this, file = loadRuleFile(path)] {
            m_added = file.path;
            Settings settings = m_state.current();
            settings.ruleFiles.append(file.path);
            settings.ruleFiles.removeDuplicates();
            m_session.setRuleFile(file);
            m_state.setUndoably(tr("Add Rule File"), settings);
        });
    });
}

void RulesDialog::removeFile()
{
    Settings settings = m_state.current();
    settings.ruleFiles.removeAll(m_policy->settings().ruleFiles.value(m_files->currentRow()));
    m_state.setUndoably(tr("Remove Rule File"), settings);
}

} // namespace linkrinse::ui
