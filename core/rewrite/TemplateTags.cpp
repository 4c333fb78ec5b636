#include "core/rewrite/TemplateTags.h"

#include "core/text/Percent.h"

namespace linkrinse {
namespace {

/// From an opening brace to the first closing one or pair, escaped or not. Empty if the text starts with none.
std::string_view tagAt(std::string_view text)
{
    constexpr std::size_t kLongestTag = 256;
    if (!text.starts_with('{') && !text.starts_with("%7B")) {
        return {};
    }
    text = text.substr(0, kLongestTag);
    std::size_t end = std::min(text.find('}'), text.find("%7D"));
    if (end == npos) {
        return {};
    }
    while (text.substr(end).starts_with('}') || text.substr(end).starts_with("%7D")) {
        end += text[end] == '}' ? 1U : 3U;
    }
    return text.substr(0, end);
}

} // namespace

bool hasTemplateLogic(std::string_view typed)
{
    const auto holds = [typed](std::string_view opener, std::string_view closer) {
        return typed.contains(closer.back()) && typed.contains(opener) && typed.contains(closer);
    };
    return holds("{%", "%}") || holds("{{/", "}}") || holds("<%", "%>") || holds("<?", "?>") || holds("*|END", "|*");
}

std::string_view withTagsAsTyped(std::string_view link, std::string_view typed, ByteBuffer& scratch)
{
    static constexpr ByteSet kControls = ByteSet::range(0, 0x1F);
    // Each tag takes a search.
    constexpr std::size_t kLongestSearched = 8192;
    if (!typed.contains('{') || typed.size() > kLongestSearched) {
        return link;
    }
    scratch.clear();
    for (std::string_view rest = link; !rest.empty();) {
        const std::string_view tag = tagAt(rest);
        const std::string plain = decoded(tag);
        const bool wasTyped = !tag.empty() && !typed.contains(tag) && typed.contains(plain) && !kControls.anyIn(plain);
        scratch.append(wasTyped ? plain : rest.substr(0, 1));
        rest.remove_prefix(wasTyped ? tag.size() : 1);
    }
    return scratch.view() == link ? link : scratch.view();
}

} // namespace linkrinse
