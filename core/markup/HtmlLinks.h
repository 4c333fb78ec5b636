#pragma once

#include "core/markup/DocumentLinks.h"

namespace linkrinse {

/// Adds the href of each <a> and the links written out in the text. They get spans if the page is the part's own text.
void addHtmlLinks(std::string_view html, DocumentLinks& links, const Work& work);

/// Whether rich text has links that its plain text lacks, as behind "Read more".
bool hidesLinks(std::string_view html, std::string_view plain, const Work& work);

/// The charset that a page's own <meta> declares, or empty.
std::string declaredCharset(std::string_view head);

} // namespace linkrinse
