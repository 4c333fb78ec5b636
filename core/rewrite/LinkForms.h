#pragma once

#include "core/clean/Cleaner.h"
#include "core/rewrite/Spot.h"

namespace linkrinse {

/// Gives a cleaned link the form that its original had: defanged, relative, without a scheme or with tags.
/// It belongs to one thread, and each result lives until the next call of the same function.
class LinkForms {
public:
    explicit LinkForms(const Policy& policy) : m_cleaner(policy) {}

    /// `isListed` is for a whole line or cell, which gets a scheme. Empty if no form means the cleaned link.
    std::string_view formOf(const Spot& spot, const Outcome& outcome, bool isListed);
    /// What a form would be read as. Empty if it is unusable.
    std::string_view cleanedOf(std::string_view form, const Spot& spot);

private:
    std::string_view inKindOf(const Spot& spot, const Outcome& outcome, bool isListed);
    std::string_view defanged(std::string_view typed, const Outcome& outcome);
    std::string_view relative(const Spot& spot, const Outcome& outcome);
    std::string_view joined(std::string_view head, std::string_view tail);

    Cleaner m_cleaner;
    ByteBuffer m_unescaped;
    ByteBuffer m_refanged;
    ByteBuffer m_form;
    ByteBuffer m_tagged;
};

} // namespace linkrinse
