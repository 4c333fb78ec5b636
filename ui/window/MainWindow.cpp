#include "ui/window/MainWindow.h"

#include "core/text/Unicode.h"
#include "ui/results/ActionBar.h"
#include "ui/results/ParametersTab.h"
#include "ui/results/RowsTab.h"
#include "ui/results/SitesTab.h"
#include "ui/results/SummaryBar.h"
#include "ui/settings/SettingsPanel.h"
#include "ui/window/Notices.h"

#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QTabWidget>

namespace linkrinse::ui {
namespace {

constexpr auto kGeometryKey = "geometry"_L1;

QSplitter* splitterOf(Qt::Orientation orientation, const char* name, QWidget* first, QWidget* second,
                      const QList<int>& sizes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(kGap + 2);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

MainWindow::MainWindow(const QString& settingsFolder)
    : m_storage(settingsFolder, this), m_settings(m_storage.loadedSettings(), m_undo), m_session(this),
      m_delivery(m_session), m_input(new InputPanel(m_session, m_undo)),
      m_settingsPanel(new SettingsPanel(m_settings, m_session)), m_notices(new Notices(m_session, *m_input)),
      m_rows(new RowsTab(m_session)), m_actions(new ActionBar(m_session, m_delivery)), m_tabs(new QTabWidget),
      m_looksTimer(new QTimer(this))
{
    // Each step may hold a large paste.
    m_undo.setUndoLimit(30);
    setWindowTitle(u"Linkrinse"_s);
    setAcceptDrops(true);
    QSplitter* left = splitterOf(Qt::Vertical, "leftSplitter", m_input, m_settingsPanel, {420, 580});
    auto* central = new QWidget;
    columnIn(central, kGap + 2)
        ->addWidget(splitterOf(Qt::Horizontal, "mainSplitter", left, buildResults(), {3000, 7000}));
    setCentralWidget(central);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addProfileAndHelpMenus();
    connectState();
    restoreLooks();
    m_session.setSettings(m_settings.current());
    offerToSetDamagedAside();
    m_input->setFocus();
}

MainWindow::~MainWindow()
{
    // The panels refer to the members, which would otherwise go first.
    m_undo.disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::buildResults()
{
    auto* summary = new SummaryBar;
    auto* parameters = new ParametersTab(m_session);
    auto* sites = new SitesTab(m_session);
    m_tabs->setObjectName("tabs");
    m_tabs->addTab(m_rows, tr("Results"));
    m_tabs->addTab(parameters, tr("Parameters"));
    m_tabs->addTab(sites, tr("Sites"));
    auto* results = new QWidget;
    QVBoxLayout* column = columnIn(results);
    column->addWidget(summary);
    column->addWidget(m_notices);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_actions);

    connect(&m_session, &Session::rowsChanged, this, [this, summary] {
        summary->setCounts(m_session.shown().result->counts);
        summary->setFilter(m_session.query().filter);
    });
    connect(&m_session, &Session::listAccepted, this, [this] { m_rows->setCanShowSource(m_input->canShowLines()); });
    connect(summary, &SummaryBar::filterChosen, this, [this](RowQuery::Filter filter) {
        m_rows->setFilter(filter);
        m_tabs->setCurrentWidget(m_rows);
    });
    connect(summary, &SummaryBar::parametersRequested, this,
            [this, parameters] { m_tabs->setCurrentWidget(parameters); });
    connect(parameters, &ParametersTab::rowsRequested, this, [this](const std::string& name) {
        m_rows->showOnly(name, {});
        m_tabs->setCurrentWidget(m_rows);
    });
    connect(sites, &SitesTab::rowsRequested, this, [this](const std::string& site) {
        m_rows->showOnly({}, site);
        m_tabs->setCurrentWidget(m_rows);
    });
    connect(parameters, &ParametersTab::exportRequested, this, [this] { askToSave(Delivery::Content::AuditByName); });
    connect(parameters, &ParametersTab::wished, this, &MainWindow::grant);
    connect(m_rows, &RowsTab::exportRequested, this, [this] { askToSave(Delivery::Content::ShownRows); });
    connect(m_rows, &RowsTab::wished, this, &MainWindow::grant);
    connect(m_rows, &RowsTab::copyRequested, &m_delivery, &Delivery::copyRows);
    connect(m_rows, &RowsTab::sourceLineRequested, m_input, &InputPanel::goToLine);
    connect(m_actions, &ActionBar::copyRequested, this, [this] { m_delivery.copy(Delivery::Content::UniqueLinks); });
    connect(m_actions, &ActionBar::exportRequested, this, [this] { askToSave(Delivery::Content::AllRows); });
    return results;
}

void MainWindow::connectState()
{
    connect(&m_settings, &SettingsState::changed, this, [this] {
        m_actions->confirm({});
        m_session.setSettings(m_settings.current());
        m_storage.saveSettings(m_settings.own());
    });
    connect(m_input, &InputPanel::exampleShown, &m_settings, &SettingsState::setExampleShown);
    connect(m_input, &InputPanel::openRequested, this, &MainWindow::askToOpen);
    connect(m_input, &InputPanel::replaced, this, [this](const QStringList& paths) {
        rememberFiles(paths);
        // A filter left from the list before would hide the new one.
        m_rows->showOnly({}, {});
    });
    connect(m_settingsPanel, &SettingsPanel::rulesRequested, this, &MainWindow::showRules);
    connect(&m_storage, &Storage::failed, this, [this](const QString& message) { m_notices->alert(message); });
    connect(&m_delivery, &Delivery::failed, this, [this](const QString& message) {
        m_closing = false;
        m_notices->alert(message);
    });
    connect(&m_delivery, &Delivery::delivered, this,
            [this](const QString& confirmation, const std::vector<Diagnostic>& warnings) {
                m_actions->confirm(confirmation);
                m_notices->advise(warnings);
                if (m_closing) {
                    close();
                }
            });
}

void MainWindow::openFiles(const QStringList& paths)
{
    m_input->openFiles(paths);
}

void MainWindow::grant(const NameWish& wish)
{
    const Settings before = m_settings.current();
    const NameEdit edit = editNames(before, m_session.shown().result->policy->ruleSets(), wish);
    const bool removes = wish.kind == NameWish::Kind::Remove;
    m_settings.setUndoably(removes ? tr("Remove Parameter") : tr("Keep Parameter"), edit.settings);
    if (edit.settings.keepList != before.keepList && edit.settings.stripList == before.stripList) {
        m_settingsPanel->revealKeepList();
    } else {
        m_settingsPanel->revealStripList();
    }
    if (!edit.obstacle.isEmpty()) {
        m_notices->advise({{"obstacle", edit.obstacle}});
        return;
    }
    const QString where = wish.site.empty() ? tr("everywhere") : tr("on %1").arg(printable(wish.site, 60));
    const QString undo = QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText);
    m_actions->confirm((removes ? tr("Removing %1 %2. %3 undoes it") : tr("Keeping %1 %2. %3 undoes it"))
                           .arg(printable(wish.name, 60), where, undo));
}

void MainWindow::offerToSetDamagedAside()
{
    if (m_storage.damage().isEmpty()) {
        return;
    }
    m_notices->alert(tr("%1 The defaults are in use, and changes are not saved.").arg(m_storage.damage()),
                     tr("Set it aside"), [this] {
                         try {
                             m_actions->confirm(
                                 tr("Kept as %1").arg(QFileInfo(m_storage.setDamagedAside()).fileName()));
                             m_storage.saveSettings(m_settings.own());
                         } catch (const Failure& failure) {
                             m_notices->alert(failure.message());
                         }
                     });
}

void MainWindow::restoreLooks()
{
    const QSettings& saved = m_storage.window();
    if (!restoreGeometry(saved.value(kGeometryKey).toByteArray())) {
        resize(QSize(1280, 780).boundedTo(screen()->availableSize() - QSize(2 * kGap, 6 * kGap)));
    }
    m_looksTimer->setSingleShot(true);
    m_looksTimer->setInterval(500);
    connect(m_looksTimer, &QTimer::timeout, this, &MainWindow::saveLooks);
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(saved.value(splitter->objectName()).toByteArray());
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, splitter] { m_storage.window().setValue(splitter->objectName(), splitter->saveState()); });
    }
}

void MainWindow::saveLooks()
{
    m_storage.window().setValue(kGeometryKey, saveGeometry());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // An export that the user asked for is finished first; Cancel is there for the impatient.
    m_closing = m_delivery.isWorking();
    event->setAccepted(!m_closing);
    saveLooks();
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    m_looksTimer->start();
}

void MainWindow::moveEvent(QMoveEvent* event)
{
    QMainWindow::moveEvent(event);
    m_looksTimer->start();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->source() == nullptr && PasteBox::accepts(event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_input->take(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkrinse::ui
