#pragma once

#include <QByteArray>
#include <QList>

namespace linkrinse::test {

/// Names and contents.
using Members = QList<std::pair<QByteArray, QByteArray>>;

QByteArray gzipped(const QByteArray& bytes);
/// The members are stored as they are, so that a test can damage one.
QByteArray zipped(const Members& members);

/// An Excel workbook. Each sheet is its attributes, such as name='A', and its XML. The hyperlink "h" leads to /b?x&y.
QByteArray xlsxOf(const Members& sheets);
/// A Word file whose hyperlink "h" leads to /h, in its body and in its notes.
QByteArray docxOf(const QByteArray& body, const QByteArray& footnotes = {});
QByteArray openDocumentOf(const QByteArray& kind, const QByteArray& content);

} // namespace linkrinse::test
