#pragma once

#include "ui/widgets/TextBox.h"

namespace linkrinse::ui {

/// The editor for small lists. It inserts nothing by itself: its owner decides where a paste goes.
class PasteBox : public TextBox {
    Q_OBJECT

public:
    PasteBox();

    /// Whether the editor stays quick with this text in it, and can hold it unchanged.
    static bool canHold(std::string_view text);

    static bool accepts(const QMimeData* mime);

    /// With line ends added where pasting it at the cursor would run two links together.
    QByteArray onOwnLines(const QByteArray& pasted) const;
    /// Scrolls to the cursor's line, and to the left: links are known by how they start.
    void showLineStarts();
    /// The text as it would be after pasting this at the cursor.
    QByteArray textAfterPasting(const QByteArray& pasted) const;
    /// Selects the line, counted from 1.
    void goToLine(std::uint32_t line);

Q_SIGNALS:
    void pasted(const QMimeData* mime);

protected:
    void dropEvent(QDropEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* mime) const override { return accepts(mime); }
    void insertFromMimeData(const QMimeData* mime) override { Q_EMIT pasted(mime); }
};

} // namespace linkrinse::ui
