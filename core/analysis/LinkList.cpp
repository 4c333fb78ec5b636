#include "core/analysis/LinkList.h"

#include "core/analysis/Groups.h"
#include "core/url/LinkText.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

std::string_view domainOfCleaned(std::string_view link)
{
    return registrableDomain(hostOfCleaned(link));
}

RowList firstWithEach(const RowList& rows, std::string_view (*keyOf)(std::string_view), const Work& work)
{
    const Groups groups = Groups::byKey(rows, keyOf, work);
    auto firsts = std::make_shared<RowIndexes>(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        (*firsts)[group] = groups[group].front();
    }
    return {rows.result, firsts};
}

RowList usableAmong(const RowList& rows)
{
    if (rows.result->counts.unusable == 0) {
        return rows;
    }
    auto usable = std::make_shared<RowIndexes>();
    usable->reserve(rows.size());
    rows.forEachUsable([&usable](RowIndex row, std::size_t) { usable->push_back(row); });
    return {rows.result, usable};
}

} // namespace

Table linkList(const RowList& rows, LinkStyle style, const Work& work)
{
    constexpr std::array<const char*, 4> kHeaders{"cleaned", "host", "domain", "defanged"};
    const bool isOfSites = style == LinkStyle::Host || style == LinkStyle::Domain;
    RowList listed = isOfSites ? firstWithEach(rows, hostOfCleaned, work) : usableAmong(rows);
    // Looking up a domain is slow, so it is done once for each host.
    listed = style == LinkStyle::Domain ? firstWithEach(listed, domainOfCleaned, work) : listed;
    const auto newRowMaker = [listed, style, isOfSites] {
        return [=, defanged = std::make_shared<ByteBuffer>()](std::size_t row, Values& values) {
            std::string_view text = listed.result->rows[listed[row]].cleaned();
            if (isOfSites) {
                text = style == LinkStyle::Host ? hostOfCleaned(text) : domainOfCleaned(text);
            } else if (style == LinkStyle::Defanged) {
                defanged->clear();
                appendDefanged(*defanged, text);
                text = defanged->view();
            }
            values.emplace_back(text, Value::Kind::Link);
        };
    };
    return {{kHeaders[static_cast<std::size_t>(style)]}, listed.size(), newRowMaker, true};
}

} // namespace linkrinse
