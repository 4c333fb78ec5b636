#pragma once

#include "core/base/ByteBuffer.h"

#include <cstdint>

namespace linkrinse {

struct CsvStyle {
    char separator = ',';
    /// Leaves out the byte-order mark and the guard against formulas.
    bool raw = false;
};

/// What a spreadsheet's user should be told about a CSV file. Nothing is ever cut.
struct CsvFacts {
    std::uint64_t rows = 0;
    std::uint64_t overlongCells = 0;
    std::uint64_t undecodableCells = 0;

    CsvFacts& operator+=(const CsvFacts& other);
};

/// Writes RFC 4180 records in which every cell stays text.
class CsvWriter {
public:
    CsvWriter(const CsvStyle& style, bool keepsPasswords) : m_style(style), m_keepsPasswords(keepsPasswords) {}

    void addByteOrderMark();
    /// A password in it is starred out, unless `keepsPasswords`.
    void addCell(std::string_view text);
    /// For a cleaned link, which must work as it is.
    void addExactCell(std::string_view text);
    void addNumber(std::uint64_t value);
    void endRecord();

    std::string_view text() const { return m_out.view(); }
    const CsvFacts& facts() const { return m_facts; }
    void clear();

private:
    void addUnusualCell(std::string_view text);

    CsvStyle m_style;
    bool m_keepsPasswords;
    ByteBuffer m_out;
    ByteBuffer m_starred;
    ByteBuffer m_valid;
    CsvFacts m_facts;
};

} // namespace linkrinse
