#include "ui/results/ChangeMarkup.h"

#include "core/text/Unicode.h"
#include "core/url/Passwords.h"
#include "ui/widgets/Theme.h"

namespace linkrinse::ui {
namespace {

constexpr std::size_t kContext = 60;
constexpr std::size_t kMostShown = 400;

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

QString styled(std::string_view text, const QString& style)
{
    std::string flat(text.substr(0, 2 * kMostShown));
    std::ranges::replace_if(flat, [](char byte) { return kBlank.has(byte); }, ' ');
    return u"<span style='%1'>%2</span>"_s.arg(style, printable(flat, kMostShown).toHtmlEscaped());
}

std::string lineBefore(std::string_view text)
{
    std::string_view near = lastBytes(text, kContext);
    const std::size_t start = near.find_last_of(kLineEnds) + 1;
    const bool isCut = start == 0 && near.size() < text.size();
    for (near.remove_prefix(start); !near.empty() && continuesCharacter(near.front());) {
        near.remove_prefix(1);
    }
    return (isCut ? "…" : "") + std::string(near);
}

std::string lineBehind(std::string_view text)
{
    const std::string_view near = firstCharacters(text, kContext);
    const std::size_t end = near.find_first_of(kLineEnds);
    return std::string(near.substr(0, end)) + (end == npos && near.size() < text.size() ? "…" : "");
}

/// The address, a parameter or the fragment, with the mark before it.
std::string_view firstPartOf(std::string_view link)
{
    return link.substr(0, link.find_first_of("?&#", 1));
}

std::string_view withoutMark(std::string_view part)
{
    return part.substr(part.starts_with("&amp;") ? 5 : (part.starts_with('?') || part.starts_with('&') ? 1 : 0));
}

/// The old link with what goes struck out or, where more has changed than that, both links.
QString markupOfLink(std::string_view old, std::string_view text, const QString& gone, const QString& come)
{
    QString html;
    std::string_view unmatched = text;
    for (std::string_view rest = old; !rest.empty() && old.size() <= kMostShown;) {
        const std::string_view part = firstPartOf(rest);
        const bool stays = !unmatched.empty() && withoutMark(part) == withoutMark(firstPartOf(unmatched));
        html += styled(part, stays ? QString() : gone);
        unmatched.remove_prefix(stays ? firstPartOf(unmatched).size() : 0);
        rest.remove_prefix(part.size());
    }
    return unmatched.empty() && !html.isEmpty() ? html : QString(styled(old, gone) + u' ' + styled(text, come));
}

} // namespace

QString markupOfChanges(const Rewritten& rewritten, std::size_t first, std::size_t end, const QPalette& palette)
{
    const auto in = [&palette](Tone tone) -> QString { return "color:"_L1 + colourOf(tone, palette).name(); };
    const std::string_view document = rewritten.part().text.view;
    const std::vector<Change>& changes = rewritten.changes;
    QString html;
    for (const Diagnostic& warning : rewritten.warnings) {
        html += u"<p style='%1'>%2</p>"_s.arg(in(Tone::Caution), warning.text().toHtmlEscaped());
    }
    html += "<table cellpadding=5 width='100%'>"_L1;
    ByteBuffer starred;
    for (std::size_t index = first; index < end; ++index) {
        const Change& change = changes[index];
        // The context stops short of the neighbours, which have their own rows.
        const std::size_t from =
            index == 0 ? 0 : offsetIn(document, changes[index - 1].old) + changes[index - 1].old.size();
        const std::size_t to =
            index + 1 == changes.size() ? document.size() : offsetIn(document, changes[index + 1].old);
        const std::size_t start = offsetIn(document, change.old);
        const std::size_t stop = start + change.old.size();
        const bool endsLine = kLineEnds.contains(change.old.back());
        const std::string_view old = withoutPasswords(trimBlanks(change.old), starred);
        html += u"<tr><td align=right width=1 style='white-space:nowrap;%1'>%2</td><td>"_s.arg(in(Tone::Muted))
                    .arg(change.line) +
                styled(lineBefore(document.substr(from, start - from)), in(Tone::Muted)) +
                markupOfLink(old, change.text, in(Tone::Bad) + ";text-decoration:line-through"_L1, in(Tone::Good)) +
                styled(endsLine ? "" : lineBehind(document.substr(stop, to - stop)), in(Tone::Muted)) + "</td></tr>"_L1;
    }
    return html + "</table>"_L1;
}

} // namespace linkrinse::ui
