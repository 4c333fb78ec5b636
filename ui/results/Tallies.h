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

/// Whether the tallies of the list before would stay on screen long enough to mislead.
inline bool takesLongToSurvey(const Result& result)
{
    return result.rows.size() > 100'000;
}

} // namespace linkrinse::ui
