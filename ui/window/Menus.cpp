#include "ui/jobs/ClipboardCleaner.h"
#include "ui/results/ActionBar.h"
#include "ui/results/CleanedTextTab.h"
#include "ui/results/RowsTab.h"
#include "ui/settings/ProfileMenu.h"
#include "ui/settings/RulesDialog.h"
#include "ui/widgets/Dialogs.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Manual.h"
#include "ui/window/Notices.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabWidget>

namespace linkrinse::ui {
namespace {

using Content = Delivery::Content;

constexpr auto kRecentKey = "recentFiles"_L1;
constexpr auto kAppearanceKey = "appearance"_L1;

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
    menu->addAction(tr("&Export CSV…"), Qt::CTRL | Qt::Key_E, this, [this] { askToSave(Content::AllRows); });
    menu->addAction(tr("Export Rows S&hown…"), this, [this] { askToSave(Content::ShownRows); });
    menu->addAction(tr("&Save Unique Links…"), QKeySequence::Save, this, [this] { askToSave(Content::UniqueLinks); });
    menu->addAction(tr("Save &Cleaned Copy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &MainWindow::askToSaveDocument);
    menu->addAction(tr("Export &Parameter Counts…"), this, [this] { askToSave(Content::AuditByName); });
    menu->addAction(tr("Export &Value Counts…"), this, [this] { askToSave(Content::AuditByValue); });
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
            m_input->take(clipboard);
        }
    });
    menu->addAction(tr("Cle&an Clipboard"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                    [this] { m_clipboard->clean(m_session.snapshot().cleaning); });
    menu->addAction(tr("C&lear List"), QKeySequence::New, &m_keeper, &ListKeeper::clear);
    menu->addSeparator();
    menu->addAction(tr("&Copy Unique Links"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                    [this] { copy(Content::UniqueLinks); });
    menu->addAction(tr("Copy Cleaned &Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, this, &MainWindow::copyDocument);
    menu->addAction(tr("Copy One Line per &Input Line"), this, [this] { copy(Content::LineAnswers); });
    menu->addAction(tr("Copy Links S&hown"), this, [this] { copy(Content::ShownLinks); });
    menu->addSeparator();
    menu->addActions(m_rows->rowActions());
    menu->addSeparator();
    menu->addAction(m_actions->cancelAction());
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        QAction* show =
            menu->addAction(m_tabs->tabText(tab), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab), this, [this, tab] {
                m_tabs->setCurrentIndex(tab);
                findChild<QWidget*>(
                    QStringList{u"rowTable"_s, u"parameterTable"_s, u"siteTable"_s, u"preview"_s}.at(tab))
                    ->setFocus(Qt::TabFocusReason);
            });
        if (m_tabs->widget(tab) == m_cleanedText) {
            show->setEnabled(false);
            connect(m_cleanedText, &CleanedTextTab::appliesChanged, show, &QAction::setEnabled);
        }
    }
    menu->addSeparator();
    menu->addAction(tr("&Find"), QKeySequence::Find, this,
                    [this] { m_tabs->currentWidget()->setFocus(Qt::ShortcutFocusReason); });
    QMenu* sort = menu->addMenu(tr("&Sort Results By"));
    for (int column = 0; column < RowModel::Source; ++column) {
        sort->addAction(m_rows->columnMenu()->actions().at(column)->text(), this,
                        [this, column] { m_rows->sortBy(column); });
    }
    menu->addMenu(m_rows->columnMenu());
    menu->addSeparator();
    menu->addActions({m_showSide, m_rows->detailsAction()});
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
    const QString lastFile = m_storage.window().value(kRecentKey).toStringList().value(0);
    return QFileDialog::getOpenFileNames(this, title, lastFile.isEmpty() ? QString() : QFileInfo(lastFile).path());
}

void MainWindow::askToOpen()
{
    m_keeper.open(askForFiles(tr("Open a list of links")));
}

void MainWindow::askToAdd()
{
    m_keeper.addFiles(askForFiles(tr("Add to the list")));
}

void MainWindow::copy(Content content)
{
    m_delivery.copy(content, m_session.snapshot());
    m_session.resume();
}

bool MainWindow::askToSave(Content content)
{
    const Snapshot snapshot = m_session.snapshot();
    const std::vector<ListSource>& sources = snapshot.cleaning->list().sources();
    const auto file =
        std::ranges::find_if(sources, [](const ListSource& source) { return !source.source().path.isEmpty(); });
    const QFileInfo source(file != sources.end() ? file->source().path : u"links"_s);
    const bool isAudit = content == Content::AuditByName || content == Content::AuditByValue;
    const bool isList = content == Content::UniqueLinks;
    const QString name =
        source.baseName() + (isAudit ? "-parameters"_L1 : "-clean"_L1) + (isList ? ".txt"_L1 : ".csv"_L1);
    const QString path =
        askWhereToSave(this, isList ? tr("Save unique links") : tr("Export CSV"), source.dir().filePath(name),
                       isList ? tr("Text files (*.txt)") : tr("CSV files (*.csv)"));
    if (!path.isEmpty()) {
        m_delivery.save(content, snapshot, path);
        m_session.resume();
    }
    return !path.isEmpty();
}

void MainWindow::copyDocument()
{
    m_delivery.copyDocument(m_cleanedText->request());
}

void MainWindow::askToSaveDocument()
{
    const DocumentRequest request = m_cleanedText->request();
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
