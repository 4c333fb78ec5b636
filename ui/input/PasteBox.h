#pragma once

#include "core/working/Pasting.h"
#include "ui/widgets/TextBox.h"

namespace linkrinse::ui {

/// Shows the list's typed text and reports what is typed. It has no history of its own and inserts
/// nothing by itself: the list's owner decides where a paste goes.
class PasteBox : public TextBox {
    Q_OBJECT

public:
    PasteBox();

    static bool accepts(const QMimeData* mime);

    /// Changes only what differs, so that the view stays where it is.
    void showText(const QByteArray& text);
    TypedText typedText() const;
    /// Moves the cursor to this byte, and scrolls to the left: links are known by how they start.
    void showPosition(qsizetype position);
    /// Selects the line, counted from 1.
    void goToLine(std::uint32_t line);

Q_SIGNALS:
    void typed(const QByteArray& text);
    void pasted(const QMimeData* mime);

protected:
    void dropEvent(QDropEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* mime) const override { return accepts(mime); }
    void insertFromMimeData(const QMimeData* mime) override;

private:
    QByteArray m_text;
    bool m_isShowing = false;
    bool m_isMovingText = false;
};

} // namespace linkrinse::ui
