#include "core/read/Identify.h"

#include "core/text/Encoding.h"
#include "core/text/Unicode.h"

namespace linkrinse {
namespace {

void refuseIfNotText(std::string_view text)
{
    static constexpr ByteSet kNeverInText = ByteSet::range(0, 6) | ByteSet::range(0x0E, 0x19);
    text = text.substr(0, 2048);
    const auto zeros = static_cast<std::size_t>(std::ranges::count(text, '\0'));
    const auto controls =
        static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return kNeverInText.has(byte); }));
    if (zeros > 3 && zeros * 3 > text.size() && zeros * 3 < text.size() * 2 && controls * 10 < zeros * 11) {
        refuseAsNoList({"unmarked-utf16",
                        Wording::tr("This looks like UTF-16 without a byte-order mark: UTF-16LE or UTF-16BE."),
                        Remedy::ChooseEncoding});
    }
    if (controls > 8 && controls * 25 > text.size()) {
        refuseAsNoList({"not-text", Wording::tr("This is not text, so it is not a list of links.")});
    }
}

std::string_view decodeHead(std::string_view head, const QString& encoding, ByteBuffer& decoded)
{
    Decoder(head, encoding).decode(head, decoded, false);
    const std::string_view text = withoutByteOrderMark(decoded.view());
    refuseIfNotText(text);
    const std::size_t lastBreak = text.find_last_of(kLineEnds);
    return head.size() == kHeadBytes && lastBreak != npos ? text.substr(0, lastBreak + 1) : text;
}

const Format* findFormat(const Clues& clues, bool isText)
{
    const bool isChosen = isText && !clues.options.format.isEmpty();
    const auto found = std::ranges::find_if(formats(), [&](const Format* format) {
        return format->isText == isText &&
               (isChosen ? clues.options.format == toQString(format->key) : format->recognises(clues));
    });
    return found != formats().end() ? *found : nullptr;
}

} // namespace

ReadOptions optionsFor(const Source& source, ReadOptions options)
{
    const bool isLines = source.kind == Source::Kind::Arguments
                             ? options.format != "text"_L1
                             : source.kind == Source::Kind::StandardInput && !options.detectsStandardInput;
    if (isLines) {
        options = {.format = u"lines"_s, .base = options.base, .encoding = options.encoding};
    }
    if (source.isText()) {
        options.encoding = u"UTF-8"_s;
    }
    return options;
}

Identity identify(const File& file, const ReadOptions& options, const Work& work, const Zip* zip, bool isCells)
{
    Clues clues{.head = file.bytes.view.substr(0, kHeadBytes),
                .extension = file.name.contains(u'.') ? file.name.section(u'.', -1).toLower().toStdString() : "",
                .isCells = isCells,
                .zip = zip,
                .options = options,
                .work = work};
    ByteBuffer decoded;
    const Format* format = findFormat(clues, false);
    if (format == nullptr) {
        clues.text = decodeHead(clues.head, options.encoding, decoded);
        format = findFormat(clues, true);
    }
    if (format == nullptr) {
        throw Failure(Failure::Kind::Usage,
                      Wording::tr("\"%1\" is not a known format.").arg(printable(options.format)));
    }
    Part part{.name = file.name,
              .format = toQString(format->key),
              .formatLabel = format->label(),
              .packings = file.packings,
              .isWholeText = format->isText && !format->hasEncodedParts && !file.isMember,
              .base = BaseAddress::chosen(options.base)};
    if (format->inspect != nullptr) {
        format->inspect(clues, part);
    }
    if (format->isText) {
        part.encoding = Decoder(clues.head, options.encoding.isEmpty() ? part.encoding : options.encoding).name();
    }
    if (format->isText && !options.columns.isEmpty() && options.format.isEmpty() && part.shape != Shape::Table) {
        part.warnings.push_back(
            {"no-columns", Wording::tr("It was not read as a table, so no column was chosen."), Remedy::ReadAsTable});
    }
    if (format->isText && !options.sheet.isEmpty()) {
        part.warnings.push_back({"no-sheets", Wording::tr("It is not a workbook, so no sheet was chosen.")});
    }
    return {format, std::move(part)};
}

} // namespace linkrinse
