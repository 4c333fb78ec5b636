#pragma once

#include <QMainWindow>

namespace linkrinse::ui {

/// Asks a question in plain text, with `action` and Cancel as the answers.
bool confirm(QWidget* parent, const QString& question, const QString& action);

enum class Leaving { Save, Discard, Stay };
Leaving askBeforeLosingLinks(QWidget* parent);

enum class UniqueRows { Merge, Export, Cancel };
UniqueRows askAboutUniqueRows(QWidget* parent);

/// A path that ends like the suggestion or the chosen filter unless the user typed another ending, or empty if
/// cancelled.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

/// Lists the shortcuts of the window's menus.
void showShortcuts(QMainWindow* window);
void showAbout(QWidget* parent);

} // namespace linkrinse::ui
