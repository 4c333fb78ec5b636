#pragma once

#include "core/list/Result.h"
#include "core/working/WorkingList.h"

#include <QObject>
#include <QUndoStack>

#include <set>

namespace linkrinse::ui {

/// The one owner of the working list. Every change goes through it, holds at once and can be undone.
class ListKeeper : public QObject {
    Q_OBJECT

public:
    explicit ListKeeper(QUndoStack& undo) : m_undo(undo) {}

    const WorkingList& list() const { return m_list; }

    void open(const QStringList& paths);
    void addFiles(const QStringList& paths);
    /// As a source of its own.
    void addPaste(const QByteArray& text, const QByteArray& html);
    /// The whole of the typed text, after a keystroke or after a paste into it.
    void type(const QByteArray& text);
    void pasteIntoText(const QByteArray& text);
    void showExample();
    void clear();
    void remove(ListSource::Id id);
    void setOptions(ListSource::Id id, const ReadOptions& options);
    /// These return whether they changed anything.
    bool deleteRows(const Selection& selection);
    bool mendRow(const Result& result, RowIndex row, const QByteArray& text);

    /// Takes back a reading that was refused, here and in all that can be undone.
    void withdraw(ListSource::Id reading);
    /// The same for those of which no rows have been shown yet. Returns whether there were any.
    bool withdrawUnshown(bool onlyFiles);
    /// Gives a refused source another try, in the place where it was wanted.
    void retry(const ListSource& source, const ReadOptions& options);

    void markShown(const WorkingList& list);
    /// All the links of this list have been copied or exported.
    void markHandedOver(const WorkingList& list);
    /// Whether pasted or edited links have changed since then.
    bool hasUnsavedLinks() const;

Q_SIGNALS:
    void changed();
    /// New links have come in.
    void grew();
    /// Changing how a source is read has taken back the edits to its rows.
    void editsDropped();

private:
    void replaceBy(const std::vector<ListSource>& sources);
    /// A change that `continues` the one before is undone with it, if that was of the same kind.
    void change(const QString& action, WorkingList list, bool continues = false);
    WorkingList settled(WorkingList list) const;

    QUndoStack& m_undo;
    WorkingList m_list;
    QUndoCommand* m_lastStep = nullptr;
    /// The readings that the last step brought and that have not been withdrawn.
    std::set<ListSource::Id> m_brought;
    std::set<ListSource::Id> m_withdrawn;
    std::set<ListSource::Id> m_shown;
    std::set<ListSource::Id> m_handedOver;
    /// The sources that the last change brought, if that was Open.
    std::set<ListSource::Id> m_opened;
};

} // namespace linkrinse::ui
