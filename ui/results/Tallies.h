#pragma once

#include "ui/jobs/Session.h"
#include "ui/widgets/TallyTable.h"

namespace linkrinse::ui {

// The columns of the Parameters and Sites tabs.

enum class Fate : std::uint8_t { Kept, Partly, Removed };
/// The column of `namesTally` whose number is a Fate.
constexpr std::size_t kFateColumn = 4;

Tally namesTally(const std::shared_ptr<const Audit>& audit);
Tally valuesTally(const std::shared_ptr<const Audit>& audit);
Tally sitesTally(const std::shared_ptr<const Survey>& survey, bool inFull);

} // namespace linkrinse::ui
