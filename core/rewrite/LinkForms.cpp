#include "core/rewrite/LinkForms.h"

#include "core/rewrite/TemplateTags.h"
#include "core/text/Percent.h"
#include "core/text/Scan.h"
#include "core/url/Escapes.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

std::string_view authorityOf(std::string_view link)
{
    link = withoutScheme(link);
    return link.substr(0, kEndsAuthority.findIn(link));
}

/// The path and all behind it.
std::string_view tailOf(std::string_view link)
{
    return withoutScheme(link).substr(authorityOf(link).size());
}

bool isOnSameSite(const Outcome& outcome)
{
    return !outcome.notes.hasAnyOf({Note::Unwrapped, Note::WwwRemoved, Note::CredentialsRemoved});
}

} // namespace

std::string_view LinkForms::formOf(const Spot& spot, const Outcome& outcome, bool isListed)
{
    const std::string_view form = hasTemplateLogic(outcome.typed) ? "" : inKindOf(spot, outcome, isListed);
    const std::string_view tagged = withTagsAsTyped(form, outcome.typed, m_tagged);
    return tagged.data() == form.data() || cleanedOf(tagged, spot) == outcome.cleaned ? tagged : std::string_view();
}

std::string_view LinkForms::inKindOf(const Spot& spot, const Outcome& outcome, bool isListed)
{
    const Candidate& candidate = spot.candidate;
    if (outcome.typed.data() == candidate.text.data() && webSchemeLength(candidate.text) != 0) {
        return outcome.cleaned;
    }
    std::string_view typed = typedLinkOf(candidate.text, candidate.origin).text;
    typed = candidate.origin == Origin::Prose ? unescaped(typed, m_unescaped) : typed;
    if (refanged(typed, m_refanged).data() != typed.data()) {
        const std::string_view form = defanged(typed, outcome);
        return cleanedOf(form, spot) == outcome.cleaned ? form : std::string_view();
    }
    if (typed.starts_with("//") && !isListed && !outcome.notes.has(Note::Unwrapped)) {
        return outcome.cleaned.substr(outcome.cleaned.find('/'));
    }
    if (outcome.notes.has(Note::Resolved)) {
        return relative(spot, outcome);
    }
    if (outcome.notes.has(Note::Doi) && !isListed) {
        return {};
    }
    const bool staysBare = !isListed && outcome.notes.has(Note::AssumedHttps) && isOnSameSite(outcome) &&
                           cleanedOf(withoutScheme(outcome.cleaned), spot) == outcome.cleaned;
    return staysBare ? withoutScheme(outcome.cleaned) : outcome.cleaned;
}

std::string_view LinkForms::cleanedOf(std::string_view form, const Spot& spot)
{
    const Origin origin = spot.candidate.origin == Origin::Href ? Origin::Href : Origin::Cell;
    return m_cleaner.clean({form, origin, spot.candidate.base}).cleaned;
}

std::string_view LinkForms::defanged(std::string_view typed, const Outcome& outcome)
{
    if (isOnSameSite(outcome) && isGraphicAscii(authorityOf(typed))) {
        return joined(typed.substr(0, typed.size() - tailOf(typed).size()), tailOf(outcome.cleaned));
    }
    const bool hasLiveScheme = startsAnyCase(typed, "http");
    m_form.assign(hasLiveScheme ? "http" : "hxxp");
    m_form.append(outcome.after.secure ? "s" : "");
    m_form.append(typed.substr(0, linkOpeningLength(typed)).contains('[') ? "[://]" : "://");
    for (const char byte : authorityOf(outcome.cleaned)) {
        m_form.append(byte == '.' ? std::string_view("[.]") : std::string_view(&byte, 1));
    }
    m_form.append(tailOf(outcome.cleaned));
    return m_form.view();
}

/// The path as it was typed if that still holds, or else the one from the site's root.
std::string_view LinkForms::relative(const Spot& spot, const Outcome& outcome)
{
    const std::string_view tail = tailOf(outcome.cleaned);
    const std::string_view path = outcome.typed.substr(0, outcome.typed.find_first_of("?#"));
    const std::string_view behindPath = tail.substr(outcome.after.path.size());
    for (const std::string_view head : {path, withoutTrailingSlashes(path), outcome.after.path}) {
        const std::string_view form = joined(head, behindPath);
        if (!form.empty() && !form.starts_with('#') && cleanedOf(form, spot) == outcome.cleaned) {
            return form;
        }
    }
    return outcome.cleaned;
}

std::string_view LinkForms::joined(std::string_view head, std::string_view tail)
{
    m_form.clear();
    appendEncoded(m_form, head, ~kGraphic);
    m_form.append(tail);
    return m_form.view();
}

} // namespace linkrinse
