#pragma once

#include "ui/jobs/Delivery.h"
#include "ui/state/SettingsState.h"
#include "ui/state/Storage.h"
#include "ui/window/FileOpenEvents.h"

#include <QMainWindow>

class QMimeData;

namespace linkrinse {
struct NameWish;
}

namespace linkrinse::ui {

class ActionBar;
class ClipboardCleaner;
class InputPanel;
class MorePanel;
class Notices;
class ProfileMenu;
class ResultTabs;
class SettingsPanel;

/// Puts the panels together and connects them. Its menus are in Menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Settings and profiles are kept in the folder.
    explicit MainWindow(const QString& settingsFolder);
    ~MainWindow() override;

    void openFiles(const QStringList& paths) { m_keeper.open(paths); }
    const Session& session() const { return m_session; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildSide();
    QWidget* buildResults();
    void connectState();
    void connectDelivery();
    void connectTabs();
    /// Into the list, or into the comparison if that is in front.
    void take(const QMimeData* mime);
    void showTitle();
    void restoreLooks();
    void saveLooks();
    /// Returns false if something stands in the way, which it then says.
    bool grant(const std::vector<NameWish>& wishes);
    void follow(const Suggestion& suggestion);
    void offerToSetDamagedAside();

    void addFileMenu();
    void addEditMenu();
    void addCopyCommands(QMenu* menu);
    void addViewMenu();
    void addProfileAndHelpMenus();
    QStringList askForFiles(const QString& title);
    void askToOpen();
    void askToAdd();
    void askToCompare();
    void copy(const Asking& asking);
    /// Returns whether a file was chosen.
    bool askToSave(const Asking& asking);
    void askToSaveShownRows();
    void copyDocument();
    void askToSaveDocument();
    void rememberFiles();
    void showRules();
    void showManual();

    Storage m_storage;
    QUndoStack m_undo;
    SettingsState m_settings;
    ListKeeper m_keeper;
    Session m_session;
    Delivery m_delivery;
    FileOpenEvents m_fileOpenEvents{m_keeper};

    InputPanel* m_input;
    MorePanel* m_more;
    SettingsPanel* m_settingsPanel;
    Notices* m_notices;
    ClipboardCleaner* m_clipboard;
    ActionBar* m_actions;
    ResultTabs* m_tabs;
    ProfileMenu* m_profiles;
    QAction* m_showSide;
    QTimer* m_looksTimer;
    /// The last one that has been put among the recent files.
    ListSource::Id m_newestSource = 0;
    /// Whether it is to close once the copies and exports are done.
    bool m_closing = false;
};

} // namespace linkrinse::ui
