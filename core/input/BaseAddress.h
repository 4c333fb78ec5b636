#pragma once

#include "core/url/UrlParser.h"

#include <QString>

#include <memory>

namespace linkrinse {

/// What paths and relative links resolve against.
class BaseAddress {
public:
    /// Null if the text, taken relative to `outer` where there is one, is no web address.
    static std::shared_ptr<const BaseAddress> parse(std::string_view text, const BaseAddress* outer = nullptr);
    /// For what the user typed: null if it is blank, and a Failure if it is no web address.
    static std::shared_ptr<const BaseAddress> chosen(const QString& text);

    const Url& url() const { return m_parser.url(); }

private:
    ByteBuffer m_text;
    UrlParser m_parser;
};

} // namespace linkrinse
