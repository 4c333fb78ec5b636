#include "core/report/RemovedSpans.h"

#include "core/text/Percent.h"
#include "core/url/Escapes.h"
#include "core/url/UrlParser.h"

namespace linkrinse {
namespace {

/// Text with every layer of escapes undone, which reads the same before and after normalising or
/// unwrapping. It knows where each of its bytes came from.
struct Plain {
    explicit Plain(std::string_view from) : source(from)
    {
        for (std::size_t position = 0; position < source.size();) {
            const std::string_view rest = source.substr(position);
            if (rest.starts_with('\r') || rest.starts_with('\n')) {
                position += lineBreakLength(rest);
            } else if (const Escape escape = escapeAt(rest); escape.length != 0 && escape.unit <= '~') {
                add(static_cast<char>(escape.unit), std::exchange(position, position + escape.length));
            } else {
                add(rest.front(), position++);
            }
        }
        origins.push_back(source.size());
    }

    void add(char byte, std::size_t origin)
    {
        text += byte;
        origins.push_back(origin);
        while (const std::optional<char> escaped = escapedByteAt(lastBytes(text, 3), 0)) {
            shrinkTo(text.size() - 2);
            text.back() = *escaped;
        }
        if (text.ends_with("&amp;")) {
            shrinkTo(text.size() - 4);
        }
    }

    void shrinkTo(std::size_t size)
    {
        text.resize(size);
        origins.resize(size);
    }

    bool holds(std::string_view part) const
    {
        const std::less_equal<> inOrder;
        return inOrder(source.data(), part.data()) && inOrder(part.data() + part.size(), source.data() + source.size());
    }

    /// Where a part of the source stands in the text.
    Span spanOf(std::string_view part) const
    {
        const auto positionOf = [this](std::size_t origin) {
            return static_cast<std::size_t>(std::ranges::lower_bound(origins, origin) - origins.begin());
        };
        return {positionOf(offsetIn(source, part)), positionOf(offsetIn(source, part) + part.size())};
    }

    std::string_view source;
    std::string text;
    std::vector<std::size_t> origins;
};

/// What went from the link itself, as spans of its plain text.
class Removals {
public:
    explicit Removals(const Outcome& outcome)
        : link(outcome.target),
          typed(partsAsTyped(outcome.target, !outcome.notes.has(Note::Resolved) || outcome.target.starts_with("//"))),
          m_outcome(outcome)
    {
        addFromAuthority();
        addFromPath();
        addPieces(outcome.pieces, outcome.before.query, typed.query, 0);
        if (!typed.fragment.empty() && outcome.after.fragment.empty()) {
            spans.push_back({link.spanOf(typed.fragment).begin - 1, link.text.size()});
        } else {
            addPieces(outcome.removedElsewhere, outcome.before.fragment, typed.fragment, 0);
        }
    }

    Plain link;
    Url typed;
    std::vector<Span> spans;

private:
    void addFromAuthority()
    {
        const Span host = link.spanOf(typed.host);
        if (m_outcome.notes.has(Note::CredentialsRemoved) && !typed.credentials.empty()) {
            spans.push_back({link.spanOf(typed.credentials).begin, host.begin});
        }
        if (m_outcome.notes.has(Note::WwwRemoved) && startsAnyCase(typed.host, "www.")) {
            spans.push_back(link.spanOf(typed.host.substr(0, 4)));
        }
        if (!typed.port.empty() && m_outcome.before.port.empty()) {
            spans.push_back({host.end, link.spanOf(typed.port).end});
        }
    }

    void addFromPath()
    {
        const Span path = link.spanOf(typed.path);
        if (m_outcome.notes.has(Note::PathShortened)) {
            // A rule writes the short path anew, so it may or may not stand in the long one.
            const std::string kept = Plain(m_outcome.after.path).text;
            if (const std::size_t begin = link.text.substr(0, path.end).find(kept, path.begin); begin != npos) {
                spans.insert(spans.end(), {{path.begin, begin}, {begin + kept.size(), path.end}});
            }
            return;
        }
        addPieces(m_outcome.removedElsewhere, m_outcome.before.path, typed.path, 1);
        if (m_outcome.notes.has(Note::SlashRemoved)) {
            spans.push_back(link.spanOf(typed.path.substr(typed.path.find_last_not_of('/') + 1)));
        }
    }

    /// The pieces point into the normalised part. Each takes `lead` bytes before it along.
    void addPieces(const std::vector<Piece>& pieces, std::string_view normalised, std::string_view asTyped,
                   std::size_t lead)
    {
        const Plain part(normalised);
        if (asTyped.empty() || part.text != Plain(asTyped).text) {
            return;
        }
        const std::size_t start = link.spanOf(asTyped).begin;
        for (const Piece& piece : pieces) {
            if (piece.isRemoved() && part.holds(piece.text)) {
                const Span span = part.spanOf(piece.text);
                spans.push_back({start + span.begin - lead, start + span.end});
            }
        }
    }

    const Outcome& m_outcome;
};

/// The link from `skipped` on stands in the row at `begin`.
struct Placing {
    std::size_t skipped;
    std::size_t begin;
};

std::optional<Placing> placeIn(const Plain& row, const Removals& removals)
{
    const Plain& link = removals.link;
    if (row.holds(link.source)) {
        return Placing{0, row.spanOf(link.source).begin};
    }
    // It was decoded or mended into a buffer, which keeps no positions. Its scheme and host may be new.
    for (const std::string_view start : {link.source, removals.typed.host, removals.typed.path}) {
        const std::size_t skipped = link.spanOf(start).begin;
        if (const std::size_t begin = row.text.rfind(link.text.substr(skipped));
            begin != npos && skipped < link.text.size()) {
            return Placing{skipped, begin};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Span> removedSpans(std::string_view original, const Outcome& outcome)
{
    if (outcome.problem != Problem::None || outcome.notes.has(Note::Doi)) {
        return {};
    }
    const Plain row(original);
    const Removals removals(outcome);
    const std::optional<Placing> placing = placeIn(row, removals);
    const bool isUnwrapped = !outcome.wrappers.empty();
    if (!placing || (isUnwrapped && placing->skipped > removals.link.spanOf(removals.typed.host).begin)) {
        return {};
    }
    std::vector<Span> spans;
    std::size_t done = 0;
    const auto mark = [&](std::size_t begin, std::size_t end) {
        begin = std::max(begin, done);
        if (begin < end && end <= row.text.size()) {
            spans.push_back({row.origins[begin], row.origins[end]});
            done = end;
        }
    };
    const auto inRow = [&placing](std::size_t position) { return position - placing->skipped + placing->begin; };
    mark(0, isUnwrapped ? placing->begin : 0);
    for (const Span& span : removals.spans) {
        if (span.begin >= placing->skipped) {
            mark(inRow(span.begin), inRow(span.end));
        }
    }
    if (isUnwrapped) {
        // A target without a fragment takes over its wrapper's.
        const std::size_t end = inRow(removals.link.text.size());
        const bool keepsFragment = removals.typed.fragment.empty() && !outcome.after.fragment.empty();
        mark(end, std::min(row.text.size(), keepsFragment ? row.text.find('#', end) : npos));
    }
    return spans;
}

} // namespace linkrinse
