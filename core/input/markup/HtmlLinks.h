#pragma once

#include "core/input/RecordStore.h"

namespace linkrinse {

/// Adds the href of each <a> and the links written out in the text. A <base> replaces the part's.
void readHtml(std::string_view html, RecordStore& store, Part& part, const Work& work);

/// Whether rich text has links that its plain text lacks, as behind "Read more".
bool hidesLinks(std::string_view html, std::string_view plain, const Work& work);

} // namespace linkrinse
