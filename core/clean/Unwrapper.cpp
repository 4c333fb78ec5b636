#include "core/clean/Unwrapper.h"

#include "core/clean/Redirect.h"
#include "core/text/Unicode.h"
#include "core/url/LinkReader.h"
#include "core/url/LinkText.h"

namespace linkrinse {

const Rule* Unwrapper::unwrap(Outcome& outcome)
{
    outcome.target = outcome.typed;
    m_matcher.match(outcome.before);
    if (m_matcher.matches().empty()) {
        return nullptr;
    }
    std::vector<const Rule*>& removed = outcome.wrappers;
    std::string_view typed = outcome.typed;
    Url inner = outcome.before;
    Notes innerNotes;
    for (Layer& layer : m_layers) {
        const Opening opening = open(typed, layer);
        if (!opening.opened || !m_settings.unwrap) {
            if (!removed.empty()) {
                outcome.target = typed;
                outcome.before = inner;
                outcome.notes = innerNotes;
                outcome.notes.add(Note::Unwrapped);
            }
            return opening.rule;
        }
        removed.push_back(opening.rule);
        const std::string_view outerFragment = inner.fragment;
        inner = layer.parser.url();
        inner.fragment = inner.fragment.empty() ? outerFragment : inner.fragment;
        innerNotes = layer.parser.notes();
        typed = layer.typed;
        m_matcher.match(inner);
    }
    // Too deep. Taking some layers off would leave a link that cleans further the next time.
    const Rule* outermost = removed.front();
    removed.clear();
    m_matcher.match(outcome.before);
    return outermost;
}

Unwrapper::Opening Unwrapper::open(std::string_view typed, Layer& target)
{
    const Rule* wrapper = nullptr;
    for (RuleMatcher::Match& match : m_matcher.matches()) {
        const Rule& rule = *match.rule;
        // Protect beats imported rules, and one of our wrappers that will not open is protected.
        if (rule.redirects.empty() || match.isExcluded(m_matcher.link()) ||
            (rule.isImported() && m_settings.protect && (wrapper != nullptr || isProtected()))) {
            continue;
        }
        for (const Redirect& redirect : rule.redirects) {
            const bool hasTarget = extractTarget(rule, redirect, m_matcher.link(), typed, target.text);
            target.typed = trimPadding(target.text.view());
            if (hasTarget && isValidUtf8(target.typed) && target.parser.parse(target.typed) == Problem::None &&
                !isDisarmed(target.parser.url().host) && !hasRunOn(target.parser.url())) {
                return {&rule, true};
            }
            // An imported rule may cover a whole site, of which only some links are wrappers.
            if (wrapper == nullptr && (hasTarget || !rule.isImported())) {
                wrapper = &rule;
            }
        }
    }
    return {wrapper, false};
}

bool Unwrapper::isProtected()
{
    SignatureHints hints;
    for (const std::string_view piece : PiecesOf(m_matcher.link().url().query)) {
        hints.add(m_names.factsOf(nameOfPiece(piece)).hints);
    }
    return hints.meanSigned() || m_matcher.firstThat(&Rule::protectsLink) != nullptr;
}

} // namespace linkrinse
