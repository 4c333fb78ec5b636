#pragma once

#include "core/base/Work.h"
#include "core/list/Result.h"

#include <set>

namespace linkrinse {

/// Which rows to show, and in what order.
struct RowQuery {
    enum class Filter : std::uint8_t { All, Unique, Repeats, Unusable, Changed };
    enum class Order : std::uint8_t { Line, Status, Cleaned, Original, Notes, Removed };

    using Texts = std::set<std::string, std::less<>>;

    Filter filter = Filter::All;
    QString search;
    /// Each of these narrows the rows unless it is empty: to those with a parameter of one of these
    /// decoded names, and one of these values as the audit shows them; and to those on these registrable domains.
    Texts parameters;
    Texts values;
    Texts sites;
    Order order = Order::Line;
    bool descending = false;

    bool operator==(const RowQuery&) const = default;
};

RowList selectRows(const std::shared_ptr<const Result>& result, const RowQuery& query, const Work& work);

} // namespace linkrinse
