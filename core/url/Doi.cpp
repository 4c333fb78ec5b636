#include "core/url/Doi.h"

#include "core/text/Percent.h"

namespace linkrinse {

bool startsWithDoi(std::string_view text)
{
    static constexpr ByteSet kRegistrant = kDigits | ByteSet(".");
    constexpr std::size_t kLeastDigits = 4;
    if (!text.starts_with("10.")) {
        return false;
    }
    const std::string_view rest = text.substr(3);
    const std::size_t slash = kRegistrant.skipIn(rest.substr(0, 24));
    return kDigits.skipIn(rest.substr(0, slash)) >= kLeastDigits && slash + 1 < rest.size() && rest[slash] == '/' &&
           !kBlank.has(rest[slash + 1]);
}

std::string_view doiOf(std::string_view text)
{
    static constexpr ByteSet kAfterLabel(": ");
    if (startsAnyCase(text, "doi")) {
        text.remove_prefix(kAfterLabel.skipIn(text, 3));
    }
    return startsWithDoi(text) ? text : std::string_view();
}

void appendDoiLink(ByteBuffer& out, std::string_view doi)
{
    // These are part of a DOI's name, and would end or alter a path.
    static constexpr ByteSet kEscape("#?\\");
    out.append("https://doi.org/");
    appendEncoded(out, doi, kEscape);
}

} // namespace linkrinse
