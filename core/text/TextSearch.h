#pragma once

#include "core/text/Ascii.h"
#include "core/text/Unicode.h"

namespace linkrinse {

/// Looks for one text in many, ignoring case. It belongs to one thread.
class TextSearch {
public:
    explicit TextSearch(const QString& wanted)
        : m_wanted(foldCase(viewOf(wanted.toUtf8()))), m_isAscii(!kNonAscii.anyIn(m_wanted))
    {
    }

    bool isIn(std::string_view text)
    {
        if (!m_isAscii) {
            return kNonAscii.anyIn(text) && foldCase(text).contains(m_wanted);
        }
        m_lowered.clear();
        copyLowered(text, m_lowered.extend(text.size()));
        return m_lowered.view().contains(m_wanted);
    }

private:
    std::string m_wanted;
    bool m_isAscii;
    ByteBuffer m_lowered;
};

} // namespace linkrinse
