#include "ui/results/RowModel.h"

#include "core/report/Removals.h"
#include "core/report/RemovedSpans.h"
#include "core/text/Percent.h"
#include "core/text/Unicode.h"
#include "ui/widgets/Parts.h"

namespace linkrinse::ui {
namespace {

constexpr std::size_t kMostShown = 500;

/// People know a page by its letters, not by their escapes. Those of ASCII have a meaning, and stay.
QString readable(std::string_view link)
{
    link = link.substr(0, 3 * kMostShown);
    std::string text;
    for (std::size_t position = 0; position < link.size(); ++position) {
        const std::optional<char> byte = escapedByteAt(link, position);
        const bool isLetter = byte && kNonAscii.has(*byte);
        text += isLetter ? *byte : link[position];
        position += isLetter ? 2 : 0;
    }
    return printable(isValidUtf8(text) ? text : link, kMostShown);
}

QStringList sampleOf(const RowList& rows)
{
    constexpr std::size_t kSampleSize = 48;
    QStringList sample;
    for (std::size_t position = 0; position < rows.size(); position += 1 + rows.size() / kSampleSize) {
        if (const Row& row = rows.result->rows[rows[position]]; row.problem == Problem::None) {
            sample.append(readable(row.cleaned()));
        }
    }
    return sample;
}

} // namespace

std::vector<std::pair<QString, bool>> markedOriginal(Explainer& explainer, RowIndex row, std::size_t mostBytes)
{
    constexpr std::size_t kLongestTraced = 16'384;
    const Row& gist = explainer.result().rows[row];
    const std::string_view original = gist.original();
    std::vector<std::pair<QString, bool>> pieces;
    std::size_t done = 0;
    const auto addUpTo = [&](std::size_t end, bool removed) {
        if (done < std::min(end, mostBytes)) {
            pieces.emplace_back(printable(original.substr(done, end - done), mostBytes - done), removed);
            done = end;
        }
    };
    if (gist.changed && original.size() <= kLongestTraced) {
        for (const Span& span : removedSpans(original, explainer.outcomeOf(row))) {
            addUpTo(span.begin, false);
            addUpTo(span.end, true);
        }
    }
    addUpTo(original.size(), false);
    return pieces;
}

void RowModel::setRows(const RowList& rows)
{
    replaceRows(rows.size(), [&] {
        m_words.clear();
        m_explainer = std::make_unique<Explainer>(*rows.result);
        m_fitter = LinkFitter(sampleOf(rows));
        m_rows = rows;
    });
}

const RowModel::Words& RowModel::wordsAt(int position) const
{
    const RowIndex index = m_rows[static_cast<std::size_t>(position)];
    if (const Words* known = m_words.object(index)) {
        return *known;
    }
    const Row& row = m_rows.result->rows[index];
    auto* words = new Words;
    words->readableLink = readable(row.cleaned());
    words->removals = removalsOf(m_explainer->outcomeOf(index));
    words->remark = printable(m_explainer->notes(index, kNotesOnRemovals));
    words->texts[Line] = QString::number(row.line);
    words->texts[Link] = printable(row.problem == Problem::None ? row.cleaned() : row.original(), kMostShown);
    words->texts[Changes] = m_explainer->remarks(index);
    words->texts[Status] = row.status() == linkrinse::Status::Unique ? QString() : m_explainer->status(index);
    words->texts[Notes] = printable(m_explainer->notes(index));
    words->texts[Source] = printable(m_rows.result->partOf(index).name);
    QString& original = words->texts[Original];
    for (const auto& [text, removed] : markedOriginal(*m_explainer, index, kMostShown)) {
        if (removed) {
            words->struck.append({static_cast<int>(original.size()), static_cast<int>(text.size())});
        }
        original += text;
    }
    m_words.insert(index, words);
    return *m_words.object(index);
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const QString& text = wordsAt(index.row()).texts[static_cast<std::size_t>(index.column())];
    if (role == Qt::DisplayRole) {
        return text;
    }
    if (index.column() == Status) {
        return rowAt(index.row()).repeat ? plainToolTip(tr("Click to go to the first occurrence")) : QVariant();
    }
    return index.column() == Line ? QVariant() : plainToolTip(text);
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (section == Line ? Qt::AlignRight : Qt::AlignLeft));
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    // Rows may be shortened by it, so it must stand somewhere.
    const QString host = m_fitter.sharedHost();
    const bool byRecords = m_rows.result && std::ranges::any_of(m_rows.result->input->parts, &Part::holdsRecords);
    return QStringList{byRecords ? tr("Row") : tr("Line"),
                       host.isEmpty() ? tr("Link") : tr("Link  ·  %1").arg(host),
                       tr("What changed"),
                       tr("Status"),
                       tr("Original"),
                       tr("Notes"),
                       tr("Source")}
        .value(section);
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const
{
    return LargeModel::flags(index) | (index.column() == Link ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace linkrinse::ui
