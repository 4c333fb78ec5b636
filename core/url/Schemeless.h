#pragma once

#include "core/url/UrlParser.h"

namespace linkrinse {

/// Reads text that has no http(s) scheme as an https address if it can only be meant as one,
/// leaving the result in the parser. Otherwise says what the text is instead.
Problem parseSchemeless(std::string_view text, UrlParser& parser);

/// Whether the host, with any user and port, would be a link by itself.
bool isWholeHost(std::string_view authority);

/// "ftp" for ftp://example.com; empty where the text starts with no scheme.
std::string_view schemeOf(std::string_view text);

/// Digits and the marks between them: a number, but also a date, a version or a phone number.
bool isFigures(std::string_view text);

} // namespace linkrinse
