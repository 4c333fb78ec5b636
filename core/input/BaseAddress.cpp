#include "core/input/BaseAddress.h"

#include "core/base/Failure.h"
#include "core/text/Unicode.h"
#include "core/url/LinkReader.h"

namespace linkrinse {

std::shared_ptr<const BaseAddress> BaseAddress::parse(std::string_view text, const BaseAddress* outer)
{
    LinkReader reader;
    const Candidate candidate{text, outer != nullptr ? Origin::Href : Origin::Cell,
                              outer != nullptr ? &outer->url() : nullptr};
    if (reader.read(candidate, true) != Problem::None) {
        return nullptr;
    }
    auto base = std::make_shared<BaseAddress>();
    reader.url().appendTo(base->m_text);
    base->m_parser.parse(base->m_text.view());
    return base;
}

std::shared_ptr<const BaseAddress> BaseAddress::chosen(const QString& text)
{
    if (text.trimmed().isEmpty()) {
        return nullptr;
    }
    std::shared_ptr<const BaseAddress> base = parse(viewOf(text.toUtf8()));
    if (!base) {
        throw Failure(Failure::Kind::Usage,
                      Wording::tr("The base address \"%1\" is not a web address such as https://example.com.")
                          .arg(printable(text)));
    }
    return base;
}

} // namespace linkrinse
