#pragma once

#include "core/names/NameSet.h"
#include "core/rules/Rule.h"
#include "core/url/Query.h"
#include "core/url/Reasons.h"

namespace linkrinse {

/// What became of a parameter, and why.
enum class Verdict : std::uint8_t {
    Kept,
    KeptByList,
    KeptByException,
    KeptWithLink,
    OnStripList,
    ByRule,
    NotOnKeepList,
    AllDropped,
    Empty,
};

/// One name=value of a query or a fragment, as typed.
struct Piece {
    std::string_view text;
    std::uint32_t nameLength = 0;
    Verdict verdict = Verdict::Kept;
    /// The list entry or the rule behind the verdict, where there is one.
    const NameEntry* entry = nullptr;
    const Rule* rule = nullptr;

    std::string_view name() const { return {text.data(), nameLength}; }
    std::string_view value() const { return text.substr(std::min<std::size_t>(text.size(), nameLength + 1)); }
    bool isRemoved() const { return verdict >= Verdict::OnStripList; }
};

inline Piece pieceOf(std::string_view text, Verdict verdict = Verdict::Kept)
{
    return {text, static_cast<std::uint32_t>(nameOfPiece(text).size()), verdict};
}

/// The cleaning of one link with every decision in it. The list keeps only its gist; the audit and
/// the explanations read it whole, so they cannot disagree with the cleaner.
struct Outcome {
    Problem problem = Problem::None;
    Notes notes;
    /// The link as typed, without what stood around it.
    std::string_view typed;
    /// What `before` was read from: the innermost wrapper's target, or else the same as `typed`.
    std::string_view target;
    /// After unwrapping, before anything is removed.
    Url before;
    Url after;
    std::string_view cleaned;

    /// The query's pieces that are not empty, in their first order.
    std::vector<Piece> pieces;
    /// From the path, and then from the fragment.
    std::vector<Piece> removedElsewhere;
    std::uint32_t removedCount = 0;

    std::vector<const Rule*> wrappers;
    const Rule* protection = nullptr;
    /// The rule that shortened the path, deleted text or took the fragment for a tracker.
    const Rule* rewrite = nullptr;

    bool isProtected = false;

    /// Keeps the vectors' room for the next link.
    void reset()
    {
        notes = {};
        cleaned = {};
        pieces.clear();
        removedElsewhere.clear();
        removedCount = 0;
        wrappers.clear();
        protection = nullptr;
        rewrite = nullptr;
        isProtected = false;
    }

    template <class Visit>
    void forEachRemoved(Visit visit) const
    {
        for (const std::vector<Piece>* group : {&pieces, &removedElsewhere}) {
            for (const Piece& piece : *group) {
                if (piece.isRemoved()) {
                    visit(piece);
                }
            }
        }
    }
};

} // namespace linkrinse
