#include "core/pioneer/comparison.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::pioneer {
namespace {

std::string n(double value) {
    return rounded(value, 5);
}

Cell efficiencyCell(const Jumper& jumper) {
    const Model& model = jumper.model;
    if (model.legacy) {
        return mutedCell("–", phrase("A legacy drive has no efficiency."));
    }
    return numberCell(jumper.efficiency(),
                      phrase("{0}{1} × (1 + {2}) ÷ {2} ÷ ({3} t)^{4}",
                             model.constant == 1 ? "" : n(model.constant) + " × ", n(jumper.drive.fuelScalar),
                             jumper.drive.driveClass, n(jumper.mass), rounded(model.massExponent)));
}

Cell rangeCell(const Jumper& jumper, double range, double fuel) {
    return numberCell(range, phrase("At {} t: ({} t × {})^(1 ÷ {})", n(jumper.mass), n(fuel),
                                    n(std::pow(range, jumper.model.fuelExponent) / std::max(fuel, 1e-9)),
                                    n(jumper.model.fuelExponent)));
}

Cell maxRangeCell(const Jumper& jumper) {
    return rangeCell(jumper, jumper.maxRange(), jumper.capacity());
}

void addJumpCells(std::vector<Cell>& cells, const Jumper& jumper, double distance) {
    const Model& model = jumper.model;
    if (const std::optional<Jump> made = jump(jumper, distance)) {
        cells.push_back(numberCell(made->fuel, phrase("({} ly)^{} ÷ {}{}", n(distance), n(model.fuelExponent),
                                                      n(jumper.efficiency()),
                                                      model.legacy ? phrase(", rounded up to whole tonnes") : "")));
        cells.push_back(numberCell(
            made->days, phrase("{} × {}^{} × {}^{} ÷ ({} × {}^{} × {})", n(model.timeConstant), n(distance),
                               n(model.timeDistanceExponent), n(jumper.mass), n(model.timeMassExponent),
                               n(model.timeDivisor), jumper.drive.driveClass, n(model.timeClassExponent),
                               n(model.legacy ? 1 : jumper.drive.timeScalar))));
    } else {
        cells.insert(cells.end(), 2,
                     mutedCell(distance > jumper.maxRange() ? phrase("out of range") : phrase("low on fuel"),
                               phrase("The range on present fuel is {} ly.", n(jumper.presentRange()))));
    }
}

void addJumpColumns(Table& table, double distance) {
    table.columns.push_back(numberColumn(phrase("{} ly", rounded(distance)), phrase("t")));
    table.columns.push_back(numberColumn(phrase("{} ly", rounded(distance)), phrase("days")));
}

} // namespace

Table comparisonTable(const std::vector<Outfit>& outfits, double distance) {
    Table table{{{phrase("Loadout")},
                 numberColumn(phrase("Mass"), phrase("t")),
                 numberColumn(phrase("Efficiency")),
                 numberColumn(phrase("Empty"), phrase("ly")),
                 numberColumn(phrase("Laden"), phrase("ly")),
                 numberColumn(phrase("Now"), phrase("ly"))}};
    addJumpColumns(table, distance);
    table.columns.push_back({phrase("Fits")});
    for (const Outfit& outfit : outfits) {
        const Jumper jumper = outfit.jumper();
        std::vector<Cell> cells{
            {shortened(outfit.title(), 200)},
            numberCell(jumper.mass, outfit.massWorking(), 5),
            efficiencyCell(jumper),
            maxRangeCell(outfit.jumperWith(0)),
            maxRangeCell(outfit.laden()),
            rangeCell(jumper, jumper.presentRange(), std::min(jumper.ready, jumper.capacity()))};
        addJumpCells(cells, jumper, distance);
        std::vector<std::string> reasons;
        std::ranges::transform(outfit.problems(), std::back_inserter(reasons), &Diagnostic::message);
        cells.push_back(reasons.empty() ? Cell{phrase("yes")}
                                        : Cell{phrase("no"), {}, joined(reasons, "\n"), Tone::Bad});
        table.rows.push_back({outfit.loadout.id, std::move(cells)});
    }
    return table;
}

Table modelTable(const std::vector<Jumper>& jumpers, std::optional<double> distance) {
    Table table{{{phrase("Model")},
                 numberColumn(phrase("Mass"), phrase("t")),
                 numberColumn(phrase("Efficiency")),
                 numberColumn(phrase("Maximum range"), phrase("ly"))}};
    if (distance) {
        addJumpColumns(table, *distance);
    }
    for (const Jumper& jumper : jumpers) {
        std::vector<Cell> cells{
            {jumper.model.title()}, numberCell(jumper.mass, {}, 6), efficiencyCell(jumper), maxRangeCell(jumper)};
        if (distance) {
            addJumpCells(cells, jumper, *distance);
        }
        table.add(std::move(cells));
    }
    return table;
}

std::string formulasOf(const Model& model) {
    const std::string constant = model.constant == 1 && !model.legacy ? "" : n(model.constant);
    const std::string drive = model.legacy ? "" : phrase("fuel scalar × (1 + class) ÷ class");
    return joined({phrase("E = {} ÷ mass^{}", joined({constant, drive}, " × "), rounded(model.massExponent)),
                   phrase("Fuel (t) = distance^{} ÷ E{}", n(model.fuelExponent),
                          model.legacy ? phrase(", in 1 to class² whole tonnes") : ""),
                   phrase("Days = {} × distance^{} × mass^{} ÷ ({} × class^{}{})", n(model.timeConstant),
                          n(model.timeDistanceExponent), n(model.timeMassExponent), n(model.timeDivisor),
                          n(model.timeClassExponent), model.legacy ? "" : phrase(" × time scalar"))},
                  "\n");
}

std::vector<Jumper> underModels(Jumper jumper, const std::vector<Model>& models) {
    std::vector<Jumper> jumpers;
    for (const Model& model : models) {
        jumper.model = model;
        jumper.ready = jumper.capacity();
        jumpers.push_back(jumper);
    }
    return jumpers;
}

Outfit outfitLike(const Jumper& jumper) {
    const double fuel = std::min(jumper.ready, jumper.mass * 0.99);
    Outfit outfit{{.name = phrase("Class {}", jumper.drive.driveClass), .driveFuel = fuel},
                  {.hullTonnes = jumper.mass - fuel, .tankTonnes = 0, .cargoTonnes = jumper.mass},
                  jumper.drive,
                  jumper.model};
    outfit.drive.massTonnes = 0;
    return outfit;
}

} // namespace slipway::pioneer
