#include "core/tables/ColumnScores.h"

#include "core/base/Pipeline.h"
#include "core/input/RecordReader.h"
#include "core/scan/Likeness.h"

namespace linkrinse {
namespace {

Likeness likenessOf(const Cell& cell)
{
    if (!cell.isFormula()) {
        return linkrinse::likenessOf(cell.text);
    }
    return cell.kind == Cell::Kind::ComputedLink || cell.text.contains("://") ? Likeness::Link
                                                                              : Likeness::HasLinkInside;
}

/// Whole links outweigh what may only be one, so that "URL" beats a "Domain" column on its left.
std::uint64_t weightOf(Likeness likeness, bool hasBase)
{
    switch (likeness) {
    case Likeness::None:
        return 0;
    case Likeness::HasLinkInside:
        return 1;
    case Likeness::BareHost:
        return 2;
    case Likeness::Path:
        return hasBase ? 4 : 3;
    case Likeness::Doi:
        return 3;
    case Likeness::Link:
        break;
    }
    return 4;
}

void addCell(ColumnScore& column, const Cell& cell, const Part& part)
{
    ++column.cells;
    if (cell.text.empty()) {
        return;
    }
    const Likeness likeness = likenessOf(cell);
    ++column.filled;
    column.weight += weightOf(likeness, part.base != nullptr);
    column.hasLabels = column.hasLabels || (cell.shown() != cell.text && !cell.shown().empty());
    if (likeness == Likeness::Link) {
        ++column.links;
    } else if (likeness == Likeness::Doi) {
        ++column.dois;
    } else if (likeness != Likeness::None) {
        ++column.possibleLinks;
        column.swallowsRows = column.swallowsRows || (likeness == Likeness::HasLinkInside && cell.text.contains('\n') &&
                                                      cell.text.contains(part.table.separator + std::string("http")));
    }
}

} // namespace

void ColumnScore::add(const ColumnScore& other)
{
    cells += other.cells;
    filled += other.filled;
    links += other.links;
    dois += other.dois;
    possibleLinks += other.possibleLinks;
    weight += other.weight;
    hasLabels = hasLabels || other.hasLabels;
    swallowsRows = swallowsRows || other.swallowsRows;
}

std::vector<ColumnScore> scoreColumns(const Part& part, const Work& work)
{
    struct Slot {
        RecordReader records;
        std::vector<ColumnScore> columns;
    };
    const auto scoreBlock = [&part](Slot& slot, std::size_t block) {
        slot.columns.clear();
        slot.records.forget();
        slot.records.forEach(part, part.blocks[block], [&](const char*, std::uint64_t, const Cells& cells) {
            slot.columns.resize(std::max(slot.columns.size(), cells.size()));
            for (std::size_t index = 0; index < cells.size(); ++index) {
                addCell(slot.columns[index], cells[index], part);
            }
        });
    };
    std::vector<ColumnScore> columns(1);
    forEachInOrder<Slot>(part.blocks.size(), work, scoreBlock, [&columns](Slot& slot, std::size_t) {
        columns.resize(std::max(columns.size(), slot.columns.size()));
        for (std::size_t index = 0; index < slot.columns.size(); ++index) {
            columns[index].add(slot.columns[index]);
        }
    });
    return columns;
}

std::size_t bestLinkColumn(const std::vector<ColumnScore>& columns)
{
    // A column of real links beats a column of DOIs, even a fuller one.
    const bool hasLinks = std::ranges::any_of(columns, &ColumnScore::isMostlyLinks);
    const auto rankOf = [hasLinks](const ColumnScore& column) {
        return hasLinks && column.dois > column.links ? 0 : column.weight;
    };
    return static_cast<std::size_t>(std::ranges::max_element(columns, {}, rankOf) - columns.begin());
}

} // namespace linkrinse
