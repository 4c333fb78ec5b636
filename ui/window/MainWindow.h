#pragma once

#include "ui/jobs/Delivery.h"
#include "ui/state/SettingsState.h"
#include "ui/state/Storage.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace linkrinse {
struct NameWish;
}

namespace linkrinse::ui {

class ActionBar;
class InputPanel;
class Notices;
class RowsTab;
class SettingsPanel;

/// Puts the panels together and connects them. Its menus are in Menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Settings and profiles are kept in the folder.
    explicit MainWindow(const QString& settingsFolder);
    ~MainWindow() override;

    void openFiles(const QStringList& paths);
    const Session& session() const { return m_session; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildResults();
    void connectState();
    void restoreLooks();
    void saveLooks();
    void grant(const NameWish& wish);
    void offerToSetDamagedAside();

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addProfileAndHelpMenus();
    void askToOpen();
    void askToSave(Delivery::Content content);
    void rememberFiles(const QStringList& paths);
    void showRules();

    Storage m_storage;
    QUndoStack m_undo;
    SettingsState m_settings;
    Session m_session;
    Delivery m_delivery;

    InputPanel* m_input;
    SettingsPanel* m_settingsPanel;
    Notices* m_notices;
    RowsTab* m_rows;
    ActionBar* m_actions;
    QTabWidget* m_tabs;
    QTimer* m_looksTimer;
    bool m_closing = false;
};

} // namespace linkrinse::ui
