#pragma once

#include "core/input/Source.h"
#include "core/url/UrlParser.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace linkrinse {

/// Text, and whatever keeps it alive.
struct Bytes {
    std::string_view view;
    std::shared_ptr<const void> owner;

    static Bytes owning(ByteBuffer buffer)
    {
        auto kept = std::make_shared<const ByteBuffer>(std::move(buffer));
        return {kept->view(), kept};
    }
};

/// What paths and relative links resolve against.
class BaseAddress {
public:
    /// Null if the text, taken relative to `outer` where there is one, is no web address.
    static std::shared_ptr<const BaseAddress> parse(std::string_view text, const BaseAddress* outer = nullptr);

    const Url& url() const { return m_parser.url(); }

private:
    ByteBuffer m_text;
    UrlParser m_parser;
};

struct TableLayout {
    static constexpr char kNoSeparator = '\0';

    char separator = kNoSeparator;
    /// Set for a workbook.
    QString sheet;
    /// One for each column; empty where the header has none.
    std::vector<std::string> names;
    std::size_t linkColumn = 0;
    std::uint32_t firstDataLine = 1;
    /// How many cells a whole record has, or 0 where that is not known.
    std::size_t regularWidth = 0;
    /// For each column, whether it shows other text than its hyperlinks.
    std::vector<bool> labelled;

    QString columnLabel(std::size_t column) const;
};

/// One file of a list, and what it was taken to be.
struct Part {
    QString name;
    Format format = Format::Lines;
    QString encoding;
    /// Whether it is only the rest of the part before it.
    bool continues = false;
    TableLayout table;
    std::shared_ptr<const BaseAddress> base;
    /// What is ambiguous or surprising about it, each with its remedy.
    QStringList warnings;
    /// The text of Lines and Text, or the records of the other formats.
    std::vector<Bytes> storage;

    bool holdsRecords() const { return format != Format::Lines && format != Format::Text; }
    /// "table, semicolons, column Address"
    QString description() const;
};

/// A chunk of a part: whole lines, or whole records (Records.h).
struct Block {
    const Part* part = nullptr;
    std::string_view bytes;
    std::uint64_t firstLine = 1;
    std::uint64_t lineCount = 0;
};

/// A list as it was read. Immutable.
struct Input {
    std::vector<std::unique_ptr<Part>> parts;
    std::vector<Block> blocks;
    /// About how many rows there are, to reserve room by.
    std::size_t expectedRows = 0;

    bool hasSeveralFiles() const { return parts.size() > 1 && !parts.back()->continues; }
    std::uint64_t lineCount() const;
    QStringList warnings() const;
};

} // namespace linkrinse
