#pragma once

#include "core/input/RecordStore.h"

namespace linkrinse {

/// Adds the page addresses of a sitemap, a feed or an OPML file.
void readXml(std::string_view xml, std::optional<RecordStore>& store, Part& part, const Work& work);

} // namespace linkrinse
