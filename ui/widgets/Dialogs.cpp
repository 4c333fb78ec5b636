#include "ui/widgets/Dialogs.h"

#include "core/base/Wording.h"

#include <QAction>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

namespace linkrinse::ui {

bool confirm(QWidget* parent, const QString& question, const QString& action)
{
    QMessageBox box(QMessageBox::Question, u"Linkrinse"_s, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* accept = box.addButton(action, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == accept;
}

Leaving askBeforeLosingLinks(QWidget* parent)
{
    QMessageBox box(
        QMessageBox::NoIcon, Wording::tr("Save your links?"),
        Wording::tr("Links that you pasted or edited have not been copied or saved since they last changed."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.button(QMessageBox::Save)->setText(Wording::tr("&Save…"));
    box.button(QMessageBox::Discard)->setText(Wording::tr("&Discard"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) {
        return Leaving::Save;
    }
    return answer == QMessageBox::Discard ? Leaving::Discard : Leaving::Stay;
}

UniqueRows askAboutUniqueRows(QWidget* parent)
{
    QMessageBox box(
        QMessageBox::NoIcon, Wording::tr("Merge the repeats instead?"),
        Wording::tr(
            "These rows leave out the repeats, and with them whatever the repeats have in the other columns, such as their clicks. Merging gives one row for each link, with the numbers added up."),
        QMessageBox::Cancel, parent);
    QPushButton* merge = box.addButton(Wording::tr("&Merge Repeats"), QMessageBox::AcceptRole);
    const QPushButton* keep = box.addButton(Wording::tr("&Export First Rows Only"), QMessageBox::AcceptRole);
    box.setDefaultButton(merge);
    box.exec();
    if (box.clickedButton() == merge) {
        return UniqueRows::Merge;
    }
    return box.clickedButton() == keep ? UniqueRows::Export : UniqueRows::Cancel;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&dialog](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section(u'.', -1).chopped(1));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void showShortcuts(QMainWindow* window)
{
    QString rows;
    for (const QAction* menu : window->menuBar()->actions()) {
        QString heading = menu->iconText();
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                rows += u"<tr><th align='left' width='60'>%1</th><td width='190'>%2</td><td>%3</td></tr>"_s.arg(
                    std::exchange(heading, {}), action->iconText().toHtmlEscaped(),
                    action->shortcut().toString(QKeySequence::NativeText));
            }
        }
    }
    QMessageBox box(QMessageBox::NoIcon, Wording::tr("Shortcuts"), "<table cellpadding='2'>"_L1 + rows + "</table>"_L1,
                    QMessageBox::Close, window);
    box.exec();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, Wording::tr("About Linkrinse"),
        Wording::tr("<h3>Linkrinse %1</h3>"
                    "<p>Normalises links, strips their trackers and finds repeats.</p>"
                    "<p>Nothing is ever fetched, and your links are written nowhere unless you export them. "
                    "So it cannot expand short links, find dead ones, or tell whether a link is safe.</p>"
                    "<p>For scripts there is <tt>linkrinse-cli</tt>.</p>"
                    "<p>MIT licence. Built with Qt %2.</p>")
            .arg(QLatin1StringView(LINKRINSE_VERSION), QLatin1StringView(qVersion())));
}

} // namespace linkrinse::ui
