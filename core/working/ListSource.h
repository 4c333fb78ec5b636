#pragma once

#include "core/base/Lazy.h"
#include "core/input/Input.h"
#include "core/input/ReadOptions.h"
#include "core/load/Source.h"

#include <map>

namespace linkrinse {

/// One source of a working list, with its own way of being read and the edits to its rows.
class ListSource {
public:
    /// Each is a number that no other has had.
    using Id = std::uint64_t;

    /// By where each block starts.
    using Edits = std::map<const char*, std::shared_ptr<const BlockEdits>>;

    static ListSource file(const QString& path);
    static ListSource pasted(const QByteArray& text, const QByteArray& html);
    /// Text that stays in the user's hands. It is never refused: what cannot be read otherwise is read as lines.
    static ListSource typed(const QByteArray& text);
    static ListSource example(const QByteArray& text);

    // Each of these gives the same source, changed.
    ListSource withText(const QByteArray& text) const;
    /// Its rows are different ones then, so their edits go.
    ListSource withOptions(const ReadOptions& options) const;
    /// These take the place of the edits to the same blocks.
    ListSource withEdits(Edits edits) const;
    ListSource asPasted() const;

    Id id() const { return m_id; }
    /// Changes with its text and its options.
    Id reading() const { return m_reading; }
    /// Changes with the links in it that exist nowhere else; 0 if it has none.
    Id ownLinks() const { return m_ownLinks; }

    const Source& source() const { return m_source; }
    const ReadOptions& options() const { return m_options; }
    bool isTyped() const { return m_isTyped; }
    bool isExample() const { return m_isExample; }
    /// Empty unless it is typed.
    const QByteArray& text() const { return m_text; }

    /// Without the edits. It is read once for all copies, on any thread. Throws a Failure.
    std::shared_ptr<const Input> read(const Work& work) const;
    /// Null until then.
    std::shared_ptr<const Input> input() const { return m_input->peek(); }
    bool holds(const Part& part) const;

    bool hasEdits() const { return !m_edits.empty(); }
    /// Null where there are none.
    std::shared_ptr<const BlockEdits> editsOf(const Block& block) const;

private:
    explicit ListSource(Source source);
    void startReading();
    std::shared_ptr<const Input> readTyped(const Work& work) const;

    Id m_id;
    Id m_reading = 0;
    Id m_ownLinks = 0;
    Source m_source;
    ReadOptions m_options;
    QByteArray m_text;
    bool m_isTyped = false;
    bool m_isExample = false;
    std::shared_ptr<const Lazy<Input>> m_input;
    Edits m_edits;
};

} // namespace linkrinse
