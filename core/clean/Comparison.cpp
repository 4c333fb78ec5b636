#include "core/clean/Comparison.h"

#include "core/text/Percent.h"

namespace linkrinse {
namespace {

// RFC 3986: an unreserved byte means the same escaped or not; a reserved one does not.
constexpr ByteSet kUnreserved = kAlphanumeric | ByteSet("-._~");
constexpr ByteSet kWrittenPlain = kUnreserved | ByteSet(":/?#[]@!$&'()*+,;=");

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

} // namespace

std::string_view ComparisonKey::of(const Outcome& outcome)
{
    return keyUnder(m_settings, outcome);
}

std::string_view ComparisonKey::keyUnder(const Settings& settings, const Outcome& outcome)
{
    if (outcome.isProtected) {
        return outcome.cleaned;
    }
    Url url = outcome.after;
    url.secure = url.secure || settings.ignoreScheme;
    m_tidier.apply(url, {settings.ignoreOrder, settings.ignoreFragment, settings.ignoreSlash, settings.ignoreWww});
    m_key.clear();
    url.appendTo(m_key);
    if (!settings.ignoreEncoding || kWrittenPlain.covers(m_key.view())) {
        return m_key.view();
    }
    m_respelled.clear();
    appendInOneSpelling(m_respelled, m_key.view());
    return m_respelled.view();
}

std::vector<const Switch*> ComparisonKey::ignoredDifferences(const Outcome& first, const Outcome& second)
{
    std::vector<const Switch*> ignored;
    for (const Switch& option : switches()) {
        if (option.group == Switch::Group::Comparing && m_settings.*option.member) {
            Settings stricter = m_settings;
            stricter.*option.member = false;
            const std::string firstKey(keyUnder(stricter, first));
            if (firstKey != keyUnder(stricter, second)) {
                ignored.push_back(&option);
            }
        }
    }
    return ignored;
}

} // namespace linkrinse
