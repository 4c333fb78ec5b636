#pragma once

#include "core/base/Work.h"
#include "core/list/Result.h"

namespace linkrinse {

/// Which rows to show, and in what order.
struct RowQuery {
    enum class Filter : std::uint8_t { All, Unique, Repeats, Unusable, Changed };
    enum class Order : std::uint8_t { Line, Status, Cleaned, Original, Notes };

    Filter filter = Filter::All;
    QString search;
    /// Only rows that have a parameter of this decoded name.
    std::optional<std::string> parameter;
    /// Only rows on this registrable domain.
    std::optional<std::string> site;
    Order order = Order::Line;
    bool descending = false;

    bool operator==(const RowQuery&) const = default;
};

RowList selectRows(const std::shared_ptr<const Result>& result, const RowQuery& query, const Work& work);

} // namespace linkrinse
