#include "core/scan/Likeness.h"

#include "core/scan/ProseScanner.h"
#include "core/text/Unicode.h"
#include "core/url/Doi.h"
#include "core/url/LinkText.h"
#include "core/url/Schemeless.h"

namespace linkrinse {

Likeness likenessOfWord(std::string_view word)
{
    ByteBuffer scratch;
    if (webSchemeLength(word) != 0 || linkOpeningLength(withSchemeMended(word, scratch)) != 0) {
        return Likeness::Link;
    }
    if (word.starts_with('/') && !word.starts_with("//")) {
        return Likeness::Path;
    }
    if (startsWithDoi(word)) {
        return Likeness::Doi;
    }
    static constexpr ByteSet kHostMarks = ByteSet(".:") | kNonAscii;
    const std::string_view host = word.substr(0, kEndsAuthority.findIn(word, word.starts_with("//") ? 2 : 0));
    if (!(kHostMarks.anyIn(host) || endsAnyCase(host, "localhost")) || host.contains('@') || !isWholeHost(host)) {
        return Likeness::None;
    }
    return host.size() == word.size() ? Likeness::BareHost : Likeness::Link;
}

Likeness likenessOf(std::string_view cell)
{
    if (webSchemeLength(cell) != 0) {
        return Likeness::Link;
    }
    static constexpr ByteSet kInEveryLink("./:");
    if (!kInEveryLink.anyIn(cell)) {
        return Likeness::None;
    }
    const std::string_view link = linkOfLine(cell);
    if (!doiOf(link).empty()) {
        return Likeness::Doi;
    }
    const std::string_view word = link.substr(0, findWhiteSpace(link));
    // "Example.com is down" is a title.
    if (const Likeness likeness = likenessOfWord(word);
        likeness != Likeness::None && (likeness != Likeness::BareHost || word == link)) {
        return likeness;
    }
    return ProseScanner(cell).next().empty() ? Likeness::None : Likeness::HasLinkInside;
}

} // namespace linkrinse
