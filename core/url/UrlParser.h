#pragma once

#include "core/url/Reasons.h"
#include "core/url/Url.h"

namespace linkrinse {

/// The length of a leading "http:" or "https:" in any case, or 0.
constexpr std::size_t webSchemeLength(std::string_view text)
{
    if (text.starts_with("https:")) {
        return 6;
    }
    if (startsAnyCase(text, "http:")) {
        return 5;
    }
    return startsAnyCase(text, "https:") ? 6 : 0;
}

/// Where the parser takes each part from. They point into the text, which may lack a scheme; one that is
/// absent points nowhere.
Url partsAsTyped(std::string_view text, bool hasHost);

/// The WHATWG URL Standard for http and https, except that the query stays as typed (with &amp;
/// repaired) and an empty ? or # is dropped. Each part is scanned for the unusual, and left where
/// it stands when there is none.
///
/// A result lives until the next call, and no longer than the text, which must be valid UTF-8.
class UrlParser {
public:
    Problem parse(std::string_view text);
    Problem parseAfterScheme(std::string_view rest, bool secure);

    const Url& url() const { return m_url; }
    Notes notes() const { return m_notes; }
    /// Whether the host was typed with anything but lower-case letters, digits and . - _
    bool hadUnusualHost() const { return m_unusualHost; }

private:
    std::string_view withoutTabsAndBreaks(std::string_view text);
    Problem takeAuthority(std::string_view& rest);
    Problem readUnusualAuthority(std::string_view authority);
    void readCredentials(std::string_view text);
    Problem readPort(std::string_view digits);
    void rewritePath(std::string_view path);
    void rewriteQuery(std::string_view query);
    void rewriteFragment(std::string_view fragment);

    Url m_url;
    Notes m_notes;
    bool m_unusualHost = false;
    ByteBuffer m_text;
    ByteBuffer m_credentials;
    ByteBuffer m_host;
    ByteBuffer m_path;
    ByteBuffer m_query;
    ByteBuffer m_fragment;
};

} // namespace linkrinse
