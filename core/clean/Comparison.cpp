#include "core/clean/Comparison.h"

#include "core/clean/AliasResolver.h"
#include "core/text/Percent.h"
#include "core/text/Scan.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

// RFC 3986: an unreserved byte means the same escaped or not; a reserved one does not.
constexpr ByteSet kUnreserved = kAlphanumeric | ByteSet("-._~");
constexpr ByteSet kWrittenPlain = kUnreserved | ByteSet(":/?#[]@!$&'()*+,;=");

/// Whether it has an escape, or a byte that is not among kWrittenPlain.
bool hasOtherSpelling(std::string_view text)
{
    return anyByte(text, [](const Lanes& bytes) {
        return bytes.isBelow('!') | bytes.is('%') | bytes.is('"') | bytes.isEither('<', '>') |
               bytes.isEither('\\', '^') | bytes.is('`') | bytes.isBetween('{', '}') | bytes.is('\x7F');
    });
}

bool mayHaveCapitals(std::string_view text)
{
    return anyByte(text, [](const Lanes& bytes) { return bytes.isBetween('A', 'Z') | bytes.is('%'); });
}

void appendInOneSpelling(ByteBuffer& out, std::string_view text)
{
    for (std::size_t position = 0; position < text.size(); ++position) {
        const std::optional<char> escaped = escapedByteAt(text, position);
        const char byte = escaped.value_or(text[position]);
        position += escaped ? 2U : 0U;
        if (escaped ? kUnreserved.has(byte) : kWrittenPlain.has(byte)) {
            out.append(byte);
        } else {
            appendEscaped(out, byte);
        }
    }
}

std::string_view withoutIndexPage(std::string_view path)
{
    const std::string_view file = path.substr(path.rfind('/') + 1);
    const bool isIndex =
        (startsAnyCase(file, "index.") || startsAnyCase(file, "default.")) &&
        isOneOf(lowered(file), {"index.html", "index.htm", "index.shtml", "index.php", "index.asp", "index.aspx",
                                "index.jsp", "default.aspx", "default.asp", "default.htm", "default.html"});
    return path.substr(0, path.size() - (isIndex ? file.size() : 0));
}

void foldPathIn(ByteBuffer& key)
{
    std::string_view path = pathOfCleaned(key.view());
    const std::size_t start = offsetIn(key.view(), path);
    if (path.contains('%')) {
        ByteBuffer folded;
        appendEncoded(folded, foldCase(withLettersUnescaped(path)), kNonAscii);
        key.assign(std::string(key.view()).replace(start, path.size(), folded.view()));
        path = key.view().substr(start, folded.size());
    }
    copyLowered(path, key.data() + start);
}

} // namespace

ComparisonKey::ComparisonKey(const Policy& policy) : m_policy(policy), m_tidier(policy) {}

ComparisonKey::~ComparisonKey() = default;

AliasResolver& ComparisonKey::aliases()
{
    if (!m_aliases) {
        m_aliases = std::make_unique<AliasResolver>(m_policy);
    }
    return *m_aliases;
}

std::string_view ComparisonKey::make(const Settings& settings, Url url, Options* untaken)
{
    // One test decides both whether a step is taken and whether it is offered, so a count cannot differ from a run.
    const auto takes = [&settings, untaken](bool Settings::* option, auto applies) {
        if (untaken != nullptr && !(settings.*option) && applies()) {
            untaken->push_back(option);
        }
        return settings.*option && applies();
    };
    if (takes(&Settings::ignoreAlias, [&] { return aliases().knows(url); })) {
        url = aliases().usualFormOf(url);
    }
    const std::string_view page = settings.ignoreSlash ? withoutTrailingSlashes(url.path) : url.path;
    if (takes(&Settings::ignoreIndex, [page] { return withoutIndexPage(page).size() != page.size(); })) {
        url.path = withoutIndexPage(page);
    }
    if (takes(&Settings::ignoreScheme, [&] { return !url.secure; })) {
        url.secure = true;
    }
    const Tidier::Steps steps{
        .sort = takes(&Settings::ignoreOrder, [&] { return url.query.contains('&'); }),
        .fragment = takes(&Settings::ignoreFragment, [&] { return !url.fragment.empty(); }),
        .slash = takes(&Settings::ignoreSlash, [&] { return url.path.size() > 1 && url.path.ends_with('/'); }),
        .www = takes(&Settings::ignoreWww, [&] { return url.host.starts_with("www."); })};
    m_tidier.apply(url, steps);
    m_key.clear();
    url.appendTo(m_key);
    if (takes(&Settings::ignoreEncoding, [this] { return hasOtherSpelling(m_key.view()); })) {
        m_respelled.clear();
        appendInOneSpelling(m_respelled, m_key.view());
        std::swap(m_key, m_respelled);
    }
    if (takes(&Settings::ignoreCase, [this] { return mayHaveCapitals(pathOfCleaned(m_key.view())); })) {
        foldPathIn(m_key);
    }
    return m_key.view();
}

std::vector<const Switch*> ComparisonKey::ignoredDifferences(const Outcome& first, const Outcome& second)
{
    std::vector<const Switch*> ignored;
    // What is not needed stays off, so that one is named where either of two would do.
    Settings stricter = m_policy.settings();
    for (const Switch& option : switches()) {
        if (option.group == Switch::Group::Comparing && std::exchange(stricter.*option.member, false)) {
            const std::string firstKey(under(stricter, first));
            if (firstKey != under(stricter, second)) {
                stricter.*option.member = true;
                ignored.push_back(&option);
            }
        }
    }
    return ignored;
}

} // namespace linkrinse
