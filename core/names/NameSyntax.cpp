#include "core/names/NameSyntax.h"

#include "core/base/Wording.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "core/url/LinkText.h"

namespace linkrinse {
namespace {

std::string_view withoutForgivenEnds(std::string_view text)
{
    text.remove_prefix(text.starts_with('?') || text.starts_with('&') ? 1 : 0);
    text.remove_suffix(text.ends_with('=') ? 1 : 0);
    return text;
}

std::optional<HostPattern> parseSite(std::string_view site)
{
    site = withoutScheme(site);
    site.remove_prefix(site.starts_with("*.") ? 2 : 0);
    site.remove_suffix(site.ends_with('/') || site.ends_with('=') ? 1 : 0);
    return HostPattern::parse(site, HostPattern::Suffixes::Any);
}

void readEntry(QStringView text, NameToken& token)
{
    const qsizetype at = text.lastIndexOf(u'@');
    token.siteOffset = at < 0 ? text.size() : at;
    token.name = withoutForgivenEnds(trimPadding(viewOf(text.first(token.siteOffset).toUtf8())));
    if (at >= 0) {
        token.site = parseSite(viewOf(text.sliced(at + 1).toUtf8()));
    }
    if (token.name.empty()) {
        token.error = Wording::tr("the name is missing");
    } else if (token.name.contains('=') || token.name.contains('&')) {
        token.error = Wording::tr("write one name, without a value");
    } else if (at >= 0 && !token.site) {
        token.error = Wording::tr("write a site after @, such as youtube.com or amazon.*");
    }
}

} // namespace

bool separatesEntries(QChar character)
{
    return character == u',' || character == u';' || character.isSpace();
}

std::vector<NameToken> tokenizeNames(QStringView text)
{
    std::vector<NameToken> tokens;
    for (qsizetype position = 0; position < text.size();) {
        if (separatesEntries(text[position])) {
            ++position;
            continue;
        }
        NameToken& token = tokens.emplace_back();
        token.start = position;
        token.comment = text[position] == u'#';
        const auto ends = [&token](QChar next) {
            return token.comment ? next == u'\n' || next == u'\r' : separatesEntries(next) || next == u'#';
        };
        position = std::find_if(text.begin() + position, text.end(), ends) - text.begin();
        token.length = position - token.start;
        if (!token.comment) {
            readEntry(text.sliced(token.start, token.length), token);
        }
    }
    return tokens;
}

QString entryFor(std::string_view name, std::string_view site)
{
    static constexpr ByteSet kSpecial = ~kGraphic | ByteSet(",;#*@?&=%");
    ByteBuffer entry;
    appendEncoded(entry, name, kSpecial);
    if (!site.empty()) {
        entry.append('@');
        entry.append(site);
    }
    return toQString(entry.view());
}

} // namespace linkrinse
