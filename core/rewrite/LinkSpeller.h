#pragma once

#include "core/input/Input.h"
#include "core/rewrite/LinkForms.h"
#include "core/scan/LineLinks.h"

#include <optional>

namespace linkrinse {

/// Writes a cleaned link as its place demands, so that it cannot break out. It belongs to one thread.
class LinkSpeller {
public:
    /// It lives until the next call.
    struct Spelling {
        std::string_view written;
        /// What it will be read as: the cleaned link, unless more had to be percent-encoded.
        std::string_view cleaned;
        /// Whether the link and its place are so ordinary that nothing around it can be read differently.
        bool isHarmless = false;
    };

    LinkSpeller(const Part& part, const Policy& policy);

    /// None if the link cannot stand there safely. `isListed` is for a whole line or cell.
    std::optional<Spelling> spell(const Spot& spot, const Outcome& outcome, bool isListed);

private:
    std::string_view before(const Spot& spot) const;
    std::string_view behind(const Spot& spot) const;
    bool isHarmless(const Spot& spot, std::string_view link) const;
    bool canBeQuoted(const Spot& spot) const;
    ByteSet unsafeAt(const Spot& spot) const;
    std::string_view encoded(std::string_view form, const ByteSet& unsafe, bool encodesLast);
    bool staysWhole(const Spot& spot, std::string_view link);
    std::string_view escaped(const Spot& spot, std::string_view link);

    const Part& m_part;
    /// What a spreadsheet would cut a bare cell at, if anything.
    char m_separator;
    LinkForms m_forms;
    LineLinks m_lineLinks;
    ByteBuffer m_encoded;
    ByteBuffer m_inProse;
    ByteBuffer m_escaped;
    ByteBuffer m_context;
};

} // namespace linkrinse
