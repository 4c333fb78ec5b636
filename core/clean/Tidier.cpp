#include "core/clean/Tidier.h"

#include "core/text/Percent.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

constexpr std::string_view kWww = "www.";

bool hasRemovableWww(std::string_view host)
{
    if (!host.starts_with(kWww)) {
        return false;
    }
    const std::string_view rest = host.substr(kWww.size());
    return !rest.empty() && !rest.starts_with('.') && !rest.starts_with(kWww) && !isPublicSuffix(rest);
}

} // namespace

Notes Tidier::apply(Url& url, const Steps& steps)
{
    Notes notes;
    if (steps.sort) {
        notes.addIf(sortQuery(url), Note::Sorted);
    }
    if (steps.slash) {
        const std::size_t size = url.path.size();
        url.path = withoutTrailingSlashes(url.path);
        notes.addIf(url.path.size() != size, Note::SlashRemoved);
    }
    if (steps.www && hasRemovableWww(url.host)) {
        url.host.remove_prefix(kWww.size());
        notes.add(Note::WwwRemoved);
    }
    if (steps.fragment && !url.fragment.empty()) {
        const bool kept = namesPage(url);
        url.fragment = kept ? url.fragment : std::string_view();
        notes.add(kept ? Note::FragmentKept : Note::FragmentRemoved);
    }
    return notes;
}

bool Tidier::namesPage(const Url& url)
{
    return m_policy.settings().protect &&
           (url.fragment.starts_with('/') || url.fragment.starts_with('!') || isFragmentListed(url));
}

bool Tidier::isFragmentListed(const Url& url)
{
    m_link.reset(url);
    return std::ranges::any_of(m_policy.ruleSets(), [this](const RuleSet* set) {
        return std::ranges::any_of(set->fragmentProtections(),
                                   [this](const Rule* rule) { return rule->appliesTo(m_link); });
    });
}

bool Tidier::sortQuery(Url& url)
{
    // Behind an &, a first piece that starts so would read as an HTML escape the next time.
    if (!url.query.contains('&') || url.query.starts_with("amp;")) {
        return false;
    }
    m_pieces.clear();
    m_names.clear();
    m_names.reserve(url.query.size());
    const bool hasEscapes = url.query.contains('%');
    for (const std::string_view text : PiecesOf(url.query)) {
        std::string_view name = nameOfPiece(text);
        if (hasEscapes) {
            const std::size_t start = m_names.size();
            appendDecoded(m_names, name);
            name = m_names.view().substr(start);
        }
        m_pieces.push_back({name, text});
    }
    // Ties go by position, which keeps equal names in order without stable_sort's allocation.
    const auto comesFirst = [](const SortedPiece& left, const SortedPiece& right) {
        const int order = left.name.compare(right.name);
        return order != 0 ? order < 0 : left.text.data() < right.text.data();
    };
    if (std::ranges::is_sorted(m_pieces, comesFirst)) {
        return false;
    }
    std::ranges::sort(m_pieces, comesFirst);
    m_query.clear();
    for (const SortedPiece& piece : m_pieces) {
        m_query.append('&');
        m_query.append(piece.text);
    }
    url.query = m_query.view().substr(1);
    return true;
}

} // namespace linkrinse
