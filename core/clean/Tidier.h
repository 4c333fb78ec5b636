#pragma once

#include "core/clean/Policy.h"
#include "core/url/Reasons.h"

namespace linkrinse {

/// The optional changes and their guards. Cleaning applies them to a link; a loose comparison
/// applies the same ones to its key.
class Tidier {
public:
    struct Steps {
        bool sort;
        bool fragment;
        bool slash;
        bool www;
    };

    explicit Tidier(const Policy& policy) : m_policy(policy) {}

    /// A sorted query lives until the next call.
    Notes apply(Url& url, const Steps& steps);
    /// Whether a rule says that the fragment holds this link's page or key.
    bool isFragmentListed(const Url& url);
    /// Whether Protect keeps this link's fragment.
    bool namesPage(const Url& url);

private:
    struct SortedPiece {
        std::string_view name;
        std::string_view text;
    };

    bool sortQuery(Url& url);

    const Policy& m_policy;
    Subject m_link;
    std::vector<SortedPiece> m_pieces;
    ByteBuffer m_names;
    ByteBuffer m_query;
};

} // namespace linkrinse
