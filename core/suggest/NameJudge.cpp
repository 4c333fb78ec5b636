#include "core/suggest/NameJudge.h"

#include "core/suggest/NameSigns.h"
#include "core/text/Percent.h"
#include "core/url/PublicSuffix.h"

#include <absl/container/flat_hash_set.h>

namespace linkrinse {

/// The name in one row. Texts stand as their hashes.
struct NameJudge::Sighting {
    std::uint64_t value;
    std::uint64_t path;
    /// The link without the name, if the list has that too; or else the path.
    std::uint64_t page;
    bool occursWithout;
    bool hasCompany;
    /// Whether the very same line has come before, which says nothing about the name.
    bool isCopy;
    ValueSign sign;
};

struct NameJudge::Behaviour {
    std::size_t rows = 0;
    std::size_t values = 0;
    std::size_t paths = 0;
    std::size_t pages = 0;
    std::size_t pagesAlsoWithout = 0;
    /// These count rows.
    std::size_t withSharedValue = 0;
    std::size_t settings = 0;
    std::size_t random = 0;
    bool keepsCompany = false;

    bool isMost(std::size_t someRows) const { return someRows * 10 >= rows * 7; }
    /// As with /watch?v=, whether or not /watch is in the list too.
    bool tellsPagesApart() const { return values > pages && pages < 3; }

    std::optional<Suspect> verdict(NameSign sign, std::size_t sites) const;
};

/// A wrong suggestion costs more than a missed one, so the less a name says, the more pages it takes.
std::optional<Suspect> NameJudge::Behaviour::verdict(NameSign sign, std::size_t sites) const
{
    constexpr std::size_t kEnoughPages = 5;
    const bool isNamedSo = sign >= NameSign::Campaign;
    const std::size_t enough = sign == NameSign::None ? kEnoughPages : 2;
    const bool isAlwaysNew = isMost(random) && values * 20 >= rows * 19;
    const bool isShared = isMost(withSharedValue) && settings * 2 < rows && values <= pages;
    Suspect suspect{.kind = sign == NameSign::ClickId || (isAlwaysNew && !isNamedSo) ? Suspect::Kind::ClickId
                                                                                     : Suspect::Kind::Campaign,
                    .isNamedSo = isNamedSo,
                    .keepsCompany = keepsCompany && (isNamedSo || pages >= kEnoughPages),
                    .pagesAlsoWithout =
                        pagesAlsoWithout >= enough && pagesAlsoWithout * 5 >= pages ? pagesAlsoWithout : 0,
                    .pagesSharingValues = isShared ? pages : 0,
                    .sites = sites >= 3 && (isShared ? values < sites : paths >= 3 * sites) ? sites : 0};
    // /donate?campaign=7 names what to give to, and so may the same on other pages.
    const bool actsAsNamed =
        sign == NameSign::ClickId
            ? rows >= 2
            : (pages >= 2 && !tellsPagesApart() && (values <= pages || pagesAlsoWithout >= 2)) || suspect.keepsCompany;
    const bool isBorneOut = suspect.pagesAlsoWithout != 0 || suspect.keepsCompany || suspect.sites != 0;
    if (isNamedSo ? actsAsNamed : (isAlwaysNew || isShared) && isBorneOut && !tellsPagesApart()) {
        return suspect;
    }
    return std::nullopt;
}

NameJudge::NameJudge(const Result& result, const ListScan& scan)
    : m_result(result), m_scan(scan), m_cleaner(*result.policy), m_comparison(*result.policy),
      m_matcher({result.policy->ruleSets().front()})
{
}

void NameJudge::judge(const ListScan::Name& name, std::vector<Suspect>& suspects)
{
    // More rows than this would only take time.
    constexpr std::size_t kSampleForSite = 2000;
    constexpr std::size_t kSampleInAll = 20'000;
    const NameMatches kept = m_result.policy->keepList().match(name.key);
    if (name.rows.size() < 2 || kept.everywhere != nullptr || !kept.onSites.empty()) {
        return;
    }
    std::map<std::string_view, std::vector<RowIndex>> rowsBySite;
    TextMap<std::string_view, std::vector<RowIndex>*> rowsByHost;
    for (const RowIndex row : name.rows) {
        const auto [known, isNew] = rowsByHost.try_emplace(hostOfCleaned(m_result.rows[row].cleaned()));
        (isNew ? known->second = &rowsBySite[registrableDomain(known->first)] : known->second)->push_back(row);
    }
    m_spelling.clear();
    sightingIn(name.rows.front(), name.key);
    const NameSign sign = signOf(m_spelling);
    if (sign == NameSign::Content) {
        return;
    }
    std::vector<Sighting> everywhere;
    std::vector<Suspect> onSites;
    bool isNeededSomewhere = false;
    bool tellsPagesApartSomewhere = false;
    for (const auto& [site, rows] : rowsBySite) {
        std::vector<Sighting> sightings;
        const std::size_t wanted =
            rows.size() < 2 && everywhere.size() > kSampleInAll ? 0 : std::min(rows.size(), kSampleForSite);
        for (const RowIndex row : std::span(rows).first(wanted)) {
            if (const std::optional<Sighting> sighting = sightingIn(row, name.key)) {
                sightings.push_back(*sighting);
            }
        }
        everywhere.append_range(sightings);
        const Behaviour behaviour = behaviourOf(std::move(sightings));
        std::optional<Suspect> suspect = behaviour.verdict(sign, 1);
        const bool isKnownAsContent = wanted != 0 && isShownToStay(rows.front(), m_spelling);
        isNeededSomewhere |= isKnownAsContent;
        tellsPagesApartSomewhere |=
            !suspect && behaviour.values > 2 && behaviour.tellsPagesApart() && behaviour.pagesAlsoWithout == 0;
        if (suspect && !isKnownAsContent) {
            suspect->site = site;
            onSites.push_back(std::move(*suspect));
        }
    }
    // A short or common name means other things on sites that the list does not have.
    const bool isDistinctive = sign != NameSign::Origin && m_spelling.size() >= 4;
    if (isDistinctive && !isNeededSomewhere && rowsBySite.size() >= 3) {
        std::optional<Suspect> suspect = behaviourOf(std::move(everywhere)).verdict(sign, rowsBySite.size());
        // Sites do not share the ids of their pages.
        if (suspect && (!tellsPagesApartSomewhere || (suspect->sites != 0 && suspect->pagesSharingValues != 0))) {
            onSites = {std::move(*suspect)};
        }
    }
    for (Suspect& suspect : onSites) {
        suspect.name = m_spelling;
        suspect.rows = (suspect.site.empty() ? name.rows : rowsBySite.at(suspect.site)).size();
        suspects.push_back(std::move(suspect));
    }
}

std::optional<NameJudge::Sighting> NameJudge::sightingIn(RowIndex row, const std::string& key)
{
    // Each of a link's names cleans it again.
    constexpr std::size_t kLongestLink = 4096;
    const Row& gist = m_result.rows[row];
    if (gist.original().size() > kLongestLink) {
        return std::nullopt;
    }
    const Outcome& outcome = m_cleaner.clean(m_result.candidateAt(row));
    std::string_view value;
    m_query.clear();
    for (const std::string_view piece : PiecesOf(outcome.after.query)) {
        const std::string_view name = nameOfPiece(piece);
        if (name == key || (name.size() >= key.size() && nameKey(name, m_result.policy->settings()) == key)) {
            value = valueOfPiece(piece);
            m_spelling = m_spelling.empty() ? decoded(name) : m_spelling;
        } else {
            m_query.append(m_query.empty() ? "" : "&");
            m_query.append(piece);
        }
    }
    Url url = outcome.after;
    url.query = m_query.view();
    const std::uint64_t without = hashOf(m_comparison.of(url));
    url.query = url.fragment = {};
    const std::uint64_t path = hashOf(m_comparison.of(url));
    const bool hasTwin = m_scan.links.has(without);
    return Sighting{.value = hashOf(value),
                    .path = path,
                    .page = hasTwin ? without : path,
                    .occursWithout = hasTwin || m_scan.links.has(path),
                    .hasCompany = hasListedTracker(outcome),
                    .isCopy = gist.repeat && gist.original() == m_result.rows[gist.first].original(),
                    .sign = signOfValue(value)};
}

NameJudge::Behaviour NameJudge::behaviourOf(std::vector<Sighting> sightings) const
{
    using Hashes = absl::flat_hash_set<std::uint64_t, NumberHash>;
    const std::size_t withCopies = sightings.size();
    const auto tracked = static_cast<std::size_t>(std::ranges::count(sightings, true, &Sighting::hasCompany));
    // But where most lines are copies, values do recur.
    if (static_cast<std::size_t>(std::ranges::count(sightings, true, &Sighting::isCopy)) * 5 < 2 * withCopies) {
        std::erase_if(sightings, std::mem_fn(&Sighting::isCopy));
    }
    Behaviour behaviour{.rows = sightings.size()};
    Hashes paths;
    Hashes pages;
    Hashes pagesAlsoWithout;
    std::ranges::sort(sightings, {}, &Sighting::value);
    for (auto begin = sightings.begin(), end = begin; begin != sightings.end(); begin = end) {
        bool isShared = false;
        for (; end != sightings.end() && end->value == begin->value; ++end) {
            isShared = isShared || end->page != begin->page;
            paths.insert(end->path);
            pages.insert(end->page);
            if (end->occursWithout) {
                pagesAlsoWithout.insert(end->page);
            }
        }
        const auto rows = static_cast<std::size_t>(end - begin);
        ++behaviour.values;
        behaviour.withSharedValue += isShared ? rows : 0;
        behaviour.settings += begin->sign == ValueSign::Setting ? rows : 0;
        behaviour.random += begin->sign == ValueSign::Random ? rows : 0;
    }
    behaviour.paths = paths.size();
    behaviour.pages = pages.size();
    behaviour.pagesAlsoWithout = pagesAlsoWithout.size();
    // In a newsletter's list everything comes with trackers.
    const std::uint64_t otherRows = m_result.counts.rows - m_result.counts.unusable - withCopies;
    behaviour.keepsCompany =
        withCopies >= 2 && tracked * 10 >= withCopies * 9 && (m_scan.trackedRows - tracked) * 3 < otherRows * 2;
    return behaviour;
}

/// The examples of a site's rules show the names that its pages need.
bool NameJudge::isShownToStay(RowIndex row, std::string_view name)
{
    m_matcher.match(m_cleaner.clean(m_result.candidateAt(row)).before);
    const auto keepsIt = [name](const Example& example) {
        return example.becomes.contains('?' + std::string(name) + '=') ||
               example.becomes.contains('&' + std::string(name) + '=');
    };
    return std::ranges::any_of(m_matcher.matches(), [&](const RuleMatcher::Match& match) {
        return std::ranges::any_of(match.rule->examples, keepsIt);
    });
}

} // namespace linkrinse
