#include "core/analysis/Sites.h"

#include "core/analysis/Groups.h"
#include "core/base/Hash.h"
#include "core/url/PublicSuffix.h"

namespace linkrinse {
namespace {

/// The link up to the end of its deepest folder, of which there may be `folders`.
std::string_view upToFolder(std::string_view link, int folders)
{
    const std::string_view path = pathOfCleaned(link);
    std::size_t slash = 0;
    for (std::size_t next = 0; folders > 0 && (next = path.find('/', slash + 1)) != npos; --folders) {
        slash = next;
    }
    return link.substr(0, offsetIn(link, path) + slash + 1);
}

/// For each row of the result, whether it is the first of its link among these.
std::vector<bool> firstsAmong(const RowList& rows)
{
    std::vector<bool> isFirst(rows.result->rows.size());
    const Groups links = Groups::byLink(rows);
    for (std::size_t link = 0; link < links.size(); ++link) {
        isFirst[links[link].front()] = true;
    }
    return isFirst;
}

class TreeBuilder {
public:
    TreeBuilder(LargeVector<SiteNode>& nodes, std::uint8_t depth) : m_nodes(nodes), m_depth(depth) {}

    /// Adds the counts to each node on the way to the link's folder.
    void add(std::string_view link, const SiteNode& counts)
    {
        const std::string_view host = hostOfCleaned(link);
        auto domain = m_domainsOfHosts.find(host);
        if (domain == m_domainsOfHosts.end()) {
            domain = m_domainsOfHosts.emplace(host, nodeFor(SiteNode::kNoParent, registrableDomain(host))).first;
        }
        std::uint32_t node = m_depth >= SiteNode::kHost ? nodeFor(domain->second, host) : domain->second;
        const std::string_view path = pathOfCleaned(link);
        for (std::size_t slash = path.size() == 1 ? 0 : path.find('/', 1); m_depth > SiteNode::kHost && slash != npos;
             slash = path.find('/', slash + 1)) {
            node = nodeFor(node, path.substr(0, slash + 1));
        }
        for (; node != SiteNode::kNoParent; node = m_nodes[node].parent) {
            m_nodes[node].rows += counts.rows;
            m_nodes[node].unique += counts.unique;
            m_nodes[node].removedParameters += counts.removedParameters;
        }
    }

private:
    using Key = std::pair<std::uint32_t, std::string_view>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return hashOf(key.second) ^ NumberHash()(key.first); }
    };

    std::uint32_t nodeFor(std::uint32_t parent, std::string_view name)
    {
        const auto [known, isNew] = m_positions.try_emplace({parent, name}, m_nodes.size());
        if (isNew) {
            m_nodes.push_back(
                {name, parent,
                 static_cast<std::uint8_t>(parent == SiteNode::kNoParent ? 0 : m_nodes[parent].depth + 1)});
        }
        return known->second;
    }

    LargeVector<SiteNode>& m_nodes;
    std::uint8_t m_depth;
    absl::flat_hash_map<Key, std::uint32_t, KeyHash> m_positions;
    TextMap<std::string_view, std::uint32_t> m_domainsOfHosts;
};

/// Many sites end each page in a slash, which would make a folder of each.
void dropLonePages(LargeVector<SiteNode>& nodes)
{
    LargeVector<std::uint32_t> places(nodes.size());
    std::uint32_t kept = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (SiteNode node = nodes[index]; node.depth <= SiteNode::kFirstFolder || node.rows > 1) {
            node.parent = node.parent != SiteNode::kNoParent ? places[node.parent] : node.parent;
            places[index] = kept;
            nodes[kept++] = node;
        }
    }
    nodes.resize(kept);
}

} // namespace

std::shared_ptr<const SiteTree> countSites(const RowList& rows, std::uint8_t depth, const Work& work)
{
    const Result& result = *rows.result;
    const int folders = depth - SiteNode::kHost;
    const Groups groups =
        Groups::byKey(rows, [folders](std::string_view link) { return upToFolder(link, folders); }, work);
    const std::vector<bool> isFirst = firstsAmong(rows);
    auto tree = std::make_shared<SiteTree>(SiteTree{rows.result});
    TreeBuilder builder(tree->nodes, depth);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        work.checkStop();
        SiteNode counts{.rows = groups[group].size()};
        for (const RowIndex row : groups[group]) {
            counts.unique += isFirst[row] ? 1U : 0U;
            counts.removedParameters += result.rows[row].removedCount;
        }
        builder.add(upToFolder(result.rows[groups[group].front()].cleaned(), folders), counts);
    }
    dropLonePages(tree->nodes);
    return tree;
}

Table sitesTable(const RowList& rows, const Work& work)
{
    const std::shared_ptr<const SiteTree> tree = countSites(rows, SiteNode::kFirstFolder, work);
    const auto folders = std::make_shared<LargeVector<const SiteNode*>>();
    for (const SiteNode& node : tree->nodes) {
        if (node.depth == SiteNode::kFirstFolder) {
            folders->push_back(&node);
        }
    }
    const auto make = [tree, folders](std::size_t row, Values& values) {
        const SiteNode& folder = *(*folders)[row];
        const SiteNode& host = tree->hostOf(folder);
        values = {tree->nodes[host.parent].name, host.name, folder.name, folder.rows, folder.unique,
                  folder.removedParameters};
    };
    return {{"domain", "host", "folder", "rows", "unique", "removed"}, folders->size(), [make] {
                return Table::RowMaker(make);
            }};
}

} // namespace linkrinse
