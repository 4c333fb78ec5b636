#include "ui/window/MainWindow.h"

#include "core/report/SuggestionWords.h"
#include "core/text/Unicode.h"
#include "ui/jobs/ClipboardCleaner.h"
#include "ui/results/ActionBar.h"
#include "ui/results/SummaryBar.h"
#include "ui/settings/MorePanel.h"
#include "ui/settings/ProfileMenu.h"
#include "ui/settings/SettingsPanel.h"
#include "ui/widgets/Dialogs.h"
#include "ui/window/Notices.h"
#include "ui/window/ResultTabs.h"

#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>

namespace linkrinse::ui {
namespace {

constexpr auto kGeometryKey = "geometry"_L1;

} // namespace

MainWindow::MainWindow(const QString& settingsFolder)
    : m_storage(settingsFolder, this), m_settings(m_storage.loadedSettings(), m_undo), m_keeper(m_undo),
      m_session(m_keeper, m_settings.current(), this), m_delivery(m_keeper, this),
      m_input(new InputPanel(m_keeper, m_session)), m_more(new MorePanel(m_settings, m_session)),
      m_settingsPanel(new SettingsPanel(m_settings, m_session, m_more)),
      m_notices(new Notices(m_session, m_keeper, *m_input)), m_clipboard(new ClipboardCleaner(m_undo, this)),
      m_actions(new ActionBar(m_session, m_delivery)), m_tabs(new ResultTabs(m_session, m_keeper, m_storage.window())),
      m_profiles(new ProfileMenu(m_settings, m_storage, this)),
      m_showSide(new QAction(tr("&Links and Settings"), this)), m_looksTimer(new QTimer(this))
{
    // Each step may hold a large list.
    m_undo.setUndoLimit(200);
    setAcceptDrops(true);
    auto* splitter = new QSplitter;
    splitter->setObjectName("sideSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(2 * kGap);
    splitter->addWidget(buildSide());
    auto* rest = new QWidget;
    QHBoxLayout* row = rowOf({m_more, buildResults()});
    row->setSpacing(2 * kGap);
    rest->setLayout(row);
    splitter->addWidget(rest);
    splitter->setSizes({2500, 7500});
    auto* central = new QWidget;
    columnIn(central, 3 * kGap / 2)->addWidget(splitter);
    setCentralWidget(central);
    connectTabs();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addProfileAndHelpMenus();
    connectState();
    connectDelivery();
    restoreLooks();
    showTitle();
    offerToSetDamagedAside();
    m_input->setFocus();
}

MainWindow::~MainWindow()
{
    // The panels refer to the members, which would otherwise go first.
    m_undo.disconnect();
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::buildSide()
{
    constexpr auto kKey = "showSide"_L1;
    auto* side = new QWidget;
    side->setObjectName("side");
    QVBoxLayout* column = columnIn(side);
    column->setSpacing(kGap);
    column->addWidget(m_input, 5);
    column->addWidget(m_settingsPanel, 6);
    m_showSide->setCheckable(true);
    m_showSide->setChecked(true);
    m_showSide->setShortcut(Qt::Key_F9);
    connect(m_showSide, &QAction::toggled, this, [this, side, kKey](bool shown) {
        side->setVisible(shown);
        m_settingsPanel->setMoreOpen(false);
        m_storage.window().setValue(kKey, shown);
    });
    m_showSide->setChecked(m_storage.window().value(kKey, true).toBool());
    return side;
}

QWidget* MainWindow::buildResults()
{
    auto* summary = new SummaryBar;
    QToolButton* fold = flatButton({}, u"foldSide"_s, tr("Hide or show the links and settings (F9)."));
    fold->setAccessibleName(tr("Hide or show the links and settings"));
    const auto showFold = [this, fold] { fold->setText(m_showSide->isChecked() ? u"«"_s : u"»"_s); };
    showFold();
    auto* results = new QWidget;
    QVBoxLayout* column = columnIn(results);
    QHBoxLayout* top = rowOf({fold, summary});
    top->setStretch(1, 1);
    column->addLayout(top);
    column->addWidget(m_notices);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_actions);

    connect(fold, &QToolButton::clicked, m_showSide, &QAction::toggle);
    connect(m_showSide, &QAction::toggled, fold, showFold);
    connect(&m_session, &Session::rowsChanged, this, [this, summary] {
        summary->setCounts(m_session.shown().result->counts);
        summary->setFilter(m_session.query().filter);
    });
    connect(summary, &SummaryBar::filterChosen, this, [this](RowQuery::Filter filter) {
        m_tabs->rows->setFilter(filter);
        m_tabs->open(m_tabs->rows);
    });
    connect(summary, &SummaryBar::parametersRequested, this, [this] { m_tabs->open(m_tabs->parameters); });
    return results;
}

void MainWindow::connectTabs()
{
    using Topic = Question::Topic;
    const RowsTab* rows = m_tabs->rows;
    connect(rows, &RowsTab::copyShownRequested, this, [this] { copy(m_tabs->shownLinks(LinkStyle::Link)); });
    connect(rows, &RowsTab::exportRequested, this, &MainWindow::askToSaveShownRows);
    connect(rows, &RowsTab::wished, this, [this](const NameWish& wish) { grant({wish}); });
    connect(rows, &RowsTab::copyRequested, this, [this](const Selection& selection, bool asCells) {
        m_delivery.copySelection(selection, m_session.shownList(), asCells);
    });
    connect(rows, &RowsTab::sourceLineRequested, this, [this](std::uint32_t line) {
        m_showSide->setChecked(true);
        m_input->goToLine(line);
    });
    connect(rows, &RowsTab::done, m_actions, &ActionBar::confirm);
    connect(m_tabs->parameters, &ParametersTab::exportRequested, this,
            [this] { askToSave(m_tabs->parameters->asking(Topic::Parameters)); });
    connect(m_tabs->parameters, &ParametersTab::wished, this, &MainWindow::grant);
    connect(m_tabs->sites, &SitesTab::exportRequested, this, [this] { askToSave(m_tabs->sites->asking()); });
    connect(m_tabs->cleanedText, &CleanedTextTab::appliesChanged, m_actions, &ActionBar::offerDocument);
    connect(m_tabs->suggestions, &SuggestionsTab::accepted, this, &MainWindow::follow);
    connect(m_tabs->compare, &CompareTab::fileRequested, this, &MainWindow::askToCompare);
    for (const AnswerTab* tab : std::initializer_list<AnswerTab*>{m_tabs->merged, m_tabs->compare}) {
        connect(tab, &AnswerTab::copyRequested, &m_delivery, &Delivery::copyTable);
        connect(tab, &AnswerTab::refused, m_notices, &Notices::offerRemedy);
    }
    connect(m_tabs, &ResultTabs::shownChanged, this, [this] { m_actions->follow(m_tabs->currentAnswer()); });
    connect(m_actions, &ActionBar::copyRequested, this, [this] {
        copy(m_tabs->currentAnswer() != nullptr ? m_tabs->shownLinks(LinkStyle::Link)
                                                : m_session.asking(Topic::UniqueLinks));
    });
    connect(m_actions, &ActionBar::exportRequested, this, [this] { askToSave(m_tabs->tableToExport()); });
    connect(m_actions, &ActionBar::copyDocumentRequested, this, &MainWindow::copyDocument);
    connect(m_actions, &ActionBar::saveDocumentRequested, this, &MainWindow::askToSaveDocument);
}

void MainWindow::take(const QMimeData* mime)
{
    m_tabs->currentWidget() == m_tabs->compare ? m_tabs->compare->take(mime) : m_input->take(mime);
}

void MainWindow::connectState()
{
    connect(&m_settings, &SettingsState::changed, this, [this] {
        m_actions->confirm({});
        m_session.setSettings(m_settings.current());
        m_storage.saveSettings(m_settings.own());
        showTitle();
    });
    connect(&m_keeper, &ListKeeper::changed, this, [this] {
        m_actions->confirm({});
        m_settings.setExampleShown(m_keeper.list().isExample());
        showTitle();
    });
    connect(&m_keeper, &ListKeeper::editsDropped, this,
            [this] { m_actions->confirm(undoable(tr("Read anew, without your edits to its rows"))); });
    connect(&m_session, &Session::listShown, this, &MainWindow::rememberFiles);
    connect(m_input, &InputPanel::openRequested, this, &MainWindow::askToOpen);
    connect(m_input, &InputPanel::addRequested, this, &MainWindow::askToAdd);
    connect(m_more, &MorePanel::rulesRequested, this, &MainWindow::showRules);
    connect(m_profiles, &ProfileMenu::done, this, &MainWindow::showTitle);
    connect(m_profiles, &ProfileMenu::done, m_actions, &ActionBar::confirm);
    connect(m_profiles, &ProfileMenu::failed, this, [this](const QString& message) { m_notices->alert(message); });
    connect(&m_storage, &Storage::failed, this, [this](const QString& message) { m_notices->alert(message); });
    connect(&m_storage, &Storage::recovered, m_notices, &Notices::retract);
}

void MainWindow::connectDelivery()
{
    connect(m_clipboard, &ClipboardCleaner::failed, this,
            [this](const QString& message) { m_notices->alert(message); });
    connect(m_clipboard, &ClipboardCleaner::done, this,
            [this](const QString& confirmation, const std::vector<Diagnostic>& warnings) {
                m_actions->confirm(confirmation);
                m_notices->advise(warnings);
            });
    connect(&m_delivery, &Delivery::cancelled, this, [this] { m_closing = false; });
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

void MainWindow::showTitle()
{
    const WorkingList& list = m_keeper.list();
    const std::vector<ListSource>& sources = list.sources();
    const auto file =
        std::ranges::find(sources, Source::Kind::File, [](const ListSource& source) { return source.source().kind; });
    QString name = sources.empty() ? tr("New list") : tr("Pasted links");
    if (list.isExample()) {
        name = tr("Example");
    } else if (file != sources.end()) {
        name =
            sources.size() == 1 ? nameOf(*file) : tr("%1 and %2 more").arg(nameOf(*file), number(sources.size() - 1));
    }
    // Qt takes [*] for its mark of unsaved work, and a doubled one for the text.
    setWindowTitle(
        u"%1 — %2 — Linkrinse"_s.arg(name, printable(m_profiles->currentName())).replace("[*]"_L1, "[*][*]"_L1));
}

bool MainWindow::grant(const std::vector<NameWish>& wishes)
{
    const Settings before = m_settings.current();
    NameEdit edit{before};
    QString obstacle;
    for (const NameWish& wish : wishes) {
        edit = editNames(edit.settings, m_session.shown().result->policy->ruleSets(), wish);
        obstacle = obstacle.isEmpty() ? edit.obstacle : obstacle;
    }
    const NameWish& first = wishes.front();
    const NameWish& last = wishes.back();
    const bool removes = first.kind == NameWish::Kind::Remove;
    m_settings.setUndoably(removes ? tr("Remove Parameter") : tr("Keep Parameter"), edit.settings);
    if (edit.settings.keepList != before.keepList && edit.settings.stripList == before.stripList &&
        m_showSide->isChecked()) {
        m_settingsPanel->setMoreOpen(true);
    }
    if (!obstacle.isEmpty()) {
        m_notices->advise({{"obstacle", obstacle}});
        return false;
    }
    const QString what = first.name == last.name ? printable(first.name, 60) : tr("%1 parameters").arg(wishes.size());
    const QString site = first.site == last.site ? printable(first.site, 60) : tr("%1 sites").arg(wishes.size());
    const QString where = first.site.empty() ? tr("everywhere") : tr("on %1").arg(site);
    m_actions->confirm(undoable((removes ? tr("Removing %1 %2") : tr("Keeping %1 %2")).arg(what, where)));
    return true;
}

void MainWindow::follow(const Suggestion& suggestion)
{
    const Suspect& suspect = suggestion.suspect;
    const QString confirmation = undoable(tr("Applied to %1").arg(effectOf(suggestion)));
    if (const Switch* option = suggestion.option) {
        m_settings.change(tr("Count as Repeats"), [option](Settings& settings) { settings.*option->member = true; });
    } else if (!grant({{NameWish::Kind::Remove, suspect.name, suspect.site}})) {
        return;
    }
    m_actions->confirm(confirmation);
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
    saveLooks();
    // What the user asked for is finished first; Cancel is there for the impatient.
    m_closing = m_delivery.isWorking();
    const bool hasNoLinks = m_session.isCurrent() && m_session.shown().result->counts.unique() == 0;
    if (m_closing || hasNoLinks || !m_keeper.hasUnsavedLinks()) {
        event->setAccepted(!m_closing);
        return;
    }
    const Leaving answer = askBeforeLosingLinks(this);
    event->setAccepted(answer == Leaving::Discard);
    m_closing = answer == Leaving::Save && askToSave(m_session.asking(Question::Topic::UniqueLinks));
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
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkrinse::ui
