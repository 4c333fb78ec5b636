#include "core/base/Files.h"
#include "ui/jobs/ClipboardCleaner.h"
#include "ui/results/ActionBar.h"
#include "ui/settings/ProfileMenu.h"
#include "ui/settings/RulesDialog.h"
#include "ui/widgets/Dialogs.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Manual.h"
#include "ui/window/Notices.h"
#include "ui/window/ResultTabs.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>

namespace linkrinse::ui {
namespace {

using Topic = Question::Topic;

constexpr auto kRecentKey = "recentFiles"_L1;
constexpr auto kAppearanceKey = "appearance"_L1;

QString lastFolderIn(const QSettings& saved)
{
    const QString lastFile = saved.value(kRecentKey).toStringList().value(0);
    return lastFile.isEmpty() ? QString() : QFileInfo(lastFile).path();
}

template <class Dialog, class... Arguments>
void showOnce(QWidget* parent, Arguments&... arguments)
{
    auto* dialog = parent->findChild<Dialog*>();
    if (dialog == nullptr) {
        dialog = new Dialog(arguments..., parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
    }
    dialog->show();
    dialog->activateWindow();
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    menu->addAction(tr("&Add File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, &MainWindow::askToAdd);
    menu->addAction(tr("Compare &With…"), this, &MainWindow::askToCompare);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_storage.window().value(kRecentKey).toStringList()) {
            recent->addAction(literalLabel(QDir::toNativeSeparators(path)), this, [this, path] { openFiles({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("&Forget These"), this, [this] { m_storage.window().remove(kRecentKey); });
    });
    menu->addAction(tr("Show E&xample"), &m_keeper, &ListKeeper::showExample);
    menu->addSeparator();
    menu->addAction(tr("&Export Table…"), Qt::CTRL | Qt::Key_E, this, [this] { askToSave(m_tabs->tableToExport()); });
    menu->addAction(tr("Export Rows S&hown…"), this, &MainWindow::askToSaveShownRows);
    menu->addAction(tr("&Save Unique Links…"), QKeySequence::Save, this,
                    [this] { askToSave(m_session.asking(Topic::UniqueLinks)); });
    menu->addAction(tr("Save &Cleaned Copy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &MainWindow::askToSaveDocument);
    menu->addAction(tr("Export &Parameter Counts…"), this,
                    [this] { askToSave(m_tabs->parameters->asking(Topic::Parameters)); });
    menu->addAction(tr("Export &Value Counts…"), this,
                    [this] { askToSave(m_tabs->parameters->asking(Topic::ParameterValues)); });
    menu->addAction(tr("Export S&ite Counts…"), this, [this] { askToSave(m_tabs->sites->asking()); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(menu, tr("&Undo"));
    QAction* redo = m_undo.createRedoAction(menu, tr("&Redo"));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Paste Links"), QKeySequence::Paste, this, [this] {
        if (const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData()) {
            take(clipboard);
        }
    });
    menu->addAction(tr("Cle&an Clipboard"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                    [this] { m_clipboard->clean(m_session.cleaning()); });
    menu->addAction(tr("C&lear List"), QKeySequence::New, &m_keeper, &ListKeeper::clear);
    menu->addSeparator();
    addCopyCommands(menu);
    menu->addSeparator();
    menu->addActions(m_tabs->rows->rowActions());
    menu->addSeparator();
    menu->addAction(m_actions->cancelAction());
}

void MainWindow::addCopyCommands(QMenu* menu)
{
    menu->addAction(tr("&Copy Unique Links"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                    [this] { copy(m_session.asking(Topic::UniqueLinks)); });
    QMenu* styles = menu->addMenu(tr("Copy As"));
    const QStringList names{tr("&Links"), tr("&Hosts"), tr("&Domains"), tr("De&fanged Links")};
    for (int style = 0; style < names.size(); ++style) {
        styles->addAction(names[style], this,
                          [this, style] { copy(m_tabs->shownLinks(static_cast<LinkStyle>(style))); });
    }
    menu->addAction(tr("Copy Cleaned &Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, this, &MainWindow::copyDocument);
    menu->addAction(tr("Copy One Line per &Input Line"), this, [this] {
        m_delivery.copyLineAnswers(m_session.cleaning());
        m_session.resume();
    });
    menu->addAction(tr("Copy Links S&hown"), this, [this] { copy(m_session.askingOfShown(Topic::RowLinks)); });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const QString text = m_tabs->widget(tab) == m_tabs->merged ? tr("&Merge Repeats") : m_tabs->tabText(tab);
        QAction* show = menu->addAction(text, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab), this, [this, tab] {
            m_tabs->open(m_tabs->widget(tab));
            const QStringList views{u"rowTable"_s,    u"parameterTable"_s, u"siteTable"_s,  u"preview"_s,
                                    u"mergedTable"_s, u"compareTable"_s,   u"suggestions"_s};
            findChild<QWidget*>(views.at(tab))->setFocus(Qt::TabFocusReason);
        });
        if (m_tabs->widget(tab) == m_tabs->cleanedText) {
            show->setEnabled(false);
            connect(m_tabs->cleanedText, &CleanedTextTab::appliesChanged, show, &QAction::setEnabled);
        } else if (m_tabs->widget(tab) == m_tabs->suggestions) {
            show->setEnabled(false);
            connect(m_tabs->suggestions, &SuggestionsTab::countChanged, show, &QAction::setEnabled);
        }
    }
    menu->addSeparator();
    menu->addAction(tr("&Find"), QKeySequence::Find, this,
                    [this] { m_tabs->currentWidget()->setFocus(Qt::ShortcutFocusReason); });
    QMenu* sort = menu->addMenu(tr("&Sort Results By"));
    for (int column = 0; column < RowModel::Source; ++column) {
        sort->addAction(m_tabs->rows->columnMenu()->actions().at(column)->text(), this,
                        [this, column] { m_tabs->rows->sortBy(column); });
    }
    menu->addMenu(m_tabs->rows->columnMenu());
    menu->addSeparator();
    menu->addActions({m_showSide, m_tabs->rows->detailsAction()});
    menu->addAction(tr("R&ules…"), this, &MainWindow::showRules);
    menu->addSeparator();

    QMenu* looks = menu->addMenu(tr("&Appearance"));
    auto* choices = new QActionGroup(looks);
    const QStringList names{tr("&System"), tr("&Light"), tr("&Dark")};
    for (int choice = 0; choice < names.size(); ++choice) {
        QAction* action = choices->addAction(looks->addAction(names[choice], this, [this, choice] {
            applyAppearance(static_cast<Appearance>(choice));
            m_storage.window().setValue(kAppearanceKey, choice);
        }));
        action->setCheckable(true);
        action->setChecked(choice == m_storage.window().value(kAppearanceKey).toInt());
        if (action->isChecked()) {
            applyAppearance(static_cast<Appearance>(choice));
        }
    }
}

void MainWindow::addProfileAndHelpMenus()
{
    menuBar()->addMenu(m_profiles);
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, &MainWindow::showManual);
    help->addAction(tr("&Keyboard Shortcuts"), this, [this] { showShortcuts(this); });
    help->addAction(tr("&About Linkrinse"), this, [this] { showAbout(this); })->setMenuRole(QAction::AboutRole);
}

QStringList MainWindow::askForFiles(const QString& title)
{
    return QFileDialog::getOpenFileNames(this, title, lastFolderIn(m_storage.window()));
}

void MainWindow::askToOpen()
{
    m_keeper.open(askForFiles(tr("Open a list of links")));
}

void MainWindow::askToAdd()
{
    m_keeper.addFiles(askForFiles(tr("Add to the list")));
}

void MainWindow::askToCompare()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Compare with"), lastFolderIn(m_storage.window()));
    if (!path.isEmpty()) {
        m_tabs->compare->compareWith(ListSource::file(path));
        m_tabs->open(m_tabs->compare);
    }
}

void MainWindow::copy(const Asking& asking)
{
    m_delivery.copy(asking);
    m_session.resume();
}

bool MainWindow::askToSave(const Asking& asking)
{
    const std::map<Topic, QString> endings{
        {Topic::UniqueLinks, u"-clean.txt"_s},     {Topic::Rows, u"-clean.csv"_s},
        {Topic::Parameters, u"-parameters.csv"_s}, {Topic::ParameterValues, u"-values.csv"_s},
        {Topic::Sites, u"-sites.csv"_s},           {Topic::Merged, u"-merged.csv"_s},
        {Topic::Compared, u"-compared.csv"_s}};
    const std::vector<ListSource>& sources = asking.cleaning->list().sources();
    const auto file =
        std::ranges::find_if(sources, [](const ListSource& source) { return !source.source().path.isEmpty(); });
    const QString stem = file != sources.end() ? withoutFileType(file->source().path) : u"links"_s;
    const bool isList = asking.question.topic == Topic::UniqueLinks;
    const QString path = askWhereToSave(
        this, isList ? tr("Save unique links") : tr("Export table"), stem + endings.at(asking.question.topic),
        (isList ? tr("Text files (*.txt)") : tr("CSV files (*.csv)")) + ";;"_L1 + tr("Excel workbooks (*.xlsx)"));
    if (!path.isEmpty()) {
        m_delivery.save(asking, path);
        m_session.resume();
    }
    return !path.isEmpty();
}

void MainWindow::askToSaveShownRows()
{
    const Result* result = m_session.shown().result.get();
    const bool losesCells = m_session.query().leavesOutRepeats() && result != nullptr && result->columns.size() != 0 &&
                            result->counts.repeats != 0;
    const UniqueRows choice = losesCells ? askAboutUniqueRows(this) : UniqueRows::Export;
    if (choice == UniqueRows::Merge) {
        m_session.setQuery(m_session.query().withRepeats());
        m_tabs->open(m_tabs->merged);
    } else if (choice == UniqueRows::Export) {
        askToSave(m_session.askingOfShown(Topic::Rows));
    }
}

void MainWindow::copyDocument()
{
    m_delivery.copyDocument(m_tabs->cleanedText->request());
}

void MainWindow::askToSaveDocument()
{
    const DocumentRequest request = m_tabs->cleanedText->request();
    const QString path = askWhereToSave(this, tr("Save cleaned copy"), request.suggestedPath(), {});
    if (!path.isEmpty()) {
        m_delivery.saveDocument(request, path);
    }
}

void MainWindow::rememberFiles()
{
    constexpr qsizetype kMostRecent = 8;
    QStringList recent = m_storage.window().value(kRecentKey).toStringList();
    const ListSource::Id newestBefore = m_newestSource;
    for (const ListSource& source : m_session.shownList().sources()) {
        if (source.id() > newestBefore && !source.source().path.isEmpty()) {
            recent.prepend(QFileInfo(source.source().path).absoluteFilePath());
            m_newestSource = std::max(m_newestSource, source.id());
        }
    }
    recent.removeDuplicates();
    if (m_newestSource != newestBefore) {
        m_storage.window().setValue(kRecentKey, recent.mid(0, kMostRecent));
    }
}

void MainWindow::showRules()
{
    showOnce<RulesDialog>(this, m_settings, m_session);
}

void MainWindow::showManual()
{
    showOnce<Manual>(this);
}

} // namespace linkrinse::ui
