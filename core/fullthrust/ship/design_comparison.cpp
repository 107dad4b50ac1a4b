#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/ship/design_help.h"

#include <span>

namespace slipway::fullthrust {
namespace {

using Figures = std::vector<std::pair<std::string, std::string>>;

Figures figuresOf(const Design& design, const Rules& rules) {
    const Evaluation totals = evaluate(design, rules);
    const std::optional<double> deltaV = totals.fuel ? totals.fuel->deltaV() : std::nullopt;
    const std::array ftl{phrase("none"), phrase("standard"), phrase("advanced")};
    Figures figures{{phrase("Mass"), figure(Whole{design.mass})},
                    {phrase("Points"), figure(totals.points)},
                    {phrase("CPV"), figure(totals.cpv)},
                    {phrase("Hull boxes"), figure(Whole{design.hullBoxes})},
                    {phrase("Armour"), armourText(design.armour)},
                    {phrase("Thrust"), std::to_string(design.rating()) + (design.advancedDrive ? "A" : "")},
                    {phrase("FTL"), ftl.at(static_cast<std::size_t>(design.ftl))},
                    {phrase("Fuel boxes"), totals.fuel ? figure(totals.fuel->boxes) : "–"},
                    {phrase("Delta-v (km/s)"), deltaV ? rounded(*deltaV, 3) : "–"},
                    {phrase("Unused mass"), figure(design.mass - totals.massUsed)}};
    std::map<std::string, int> counts;
    for (const Fitting& fitting : fittingsOf(design, rules)) {
        const int arcs = fitting.system->arcs.count();
        counts[joined({fitting.name(), arcs > 0 ? counted(arcs, "arc", "arcs") : ""}, ", ")] +=
            fitting.system->count;
    }
    for (const auto& [name, count] : counts) {
        figures.emplace_back(name, std::to_string(count));
    }
    return figures;
}

} // namespace

Table comparisonTable(const std::vector<const Design*>& designs, const Rules& rules) {
    Table table{{{phrase("Figure")}}};
    std::map<std::string, std::size_t> rowOf;
    for (const Design* design : designs) {
        table.columns.push_back(numberColumn(design->title()));
        for (const auto& [name, value] : figuresOf(*design, rules)) {
            if (rowOf.emplace(name, table.rows.size()).second) {
                table.add(std::vector(designs.size() + 1, Cell{"–"}));
                table.rows.back().cells.front().text = name;
            }
            table.rows[rowOf[name]].cells[table.columns.size() - 1].text = value;
        }
    }
    for (Row& row : table.rows) {
        for (Cell& cell : std::span(row.cells).subspan(1)) {
            if (cell.text != row.cells[1].text) {
                cell.tone = row.cells.front().tone = Tone::Strong;
                cell.heat = 0.25F;
            }
        }
    }
    return table;
}

} // namespace slipway::fullthrust
