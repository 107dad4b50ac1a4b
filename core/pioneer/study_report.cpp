#include "core/pioneer/study_report.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/pioneer/comparison.h"
#include "core/pioneer/curves.h"
#include "core/pioneer/planning.h"
#include "core/pioneer/tuning.h"
#include "core/plot/report.h"

#include <set>

namespace slipway::pioneer {
namespace {

Table loadoutTable(const std::vector<Outfit>& outfits) {
    Table table{{{phrase("Loadout")},
                 {phrase("Ship")},
                 {phrase("Drive")},
                 numberColumn(phrase("Class")),
                 numberColumn(phrase("Tank"), phrase("t")),
                 numberColumn(phrase("Fuel scalar")),
                 numberColumn(phrase("Time scalar")),
                 numberColumn(phrase("Cargo"), phrase("t"))}};
    const auto versioned = [](const auto& entry) {
        return phrase("{} [{}]", shortened(entry.title(), 80),
                      orElse(shortened(translated(entry.version)), phrase("the user's own")));
    };
    for (const Outfit& outfit : outfits) {
        const Drive& drive = outfit.drive;
        table.add({{shortened(outfit.title(), 200)},
                   {versioned(outfit.ship)},
                   {versioned(drive)},
                   exactCell(drive.driveClass),
                   numberCell(drive.tankTonnes),
                   numberCell(drive.fuelScalar),
                   numberCell(drive.timeScalar),
                   numberCell(outfit.loadout.cargo)});
    }
    return table;
}

void addPlans(plot::Report& report, const Outfit& outfit, const Trip& trip) {
    const std::vector<Offer> offers = offersFor(outfit, trip);
    report.addTable(phrase("Plans for {} ly: {}", rounded(trip.length()), shortened(outfit.title(), 100)),
                    offerTable(offers));
    for (const Offer& offer : offers) {
        if (offer.plan) {
            report.addTable(offer.name, legTable(*offer.plan));
        }
        report.addText(offer.name + ": " + offer.verdict, sheet::smallStyle);
    }
}

} // namespace

void addReport(sheet::Booklet& booklet, const sheet::Press& press, const HyperdriveStudy& study,
               const Library& library, Id selected) {
    const std::vector<Outfit> outfits = outfitsOf(study, library);
    plot::Report report(press, {orElse(study.name, phrase("Hyperdrive study")),
                                {},
                                phrase("Pioneer hyperdrives. Only the shipped model is the game's own.")});
    report.addTable(phrase("Comparison: maximum range empty and laden, range on present fuel, and one jump"),
                    comparisonTable(outfits, study.trip.jumpCompared()));
    std::set<Id> models;
    for (const Outfit& outfit : outfits) {
        models.insert(outfit.model.id);
        for (const Diagnostic& problem : outfit.problems()) {
            report.addText(shortened(outfit.title(), 100) + ": " + problem.message, sheet::smallStyle);
        }
    }
    report.addTable(phrase("The loadouts"), loadoutTable(outfits));
    for (std::size_t chart = 0; chart < jumpChartKeys.size(); ++chart) {
        report.addPlot(plotOf(static_cast<JumpChart>(chart), outfits, study.trip, selected));
    }
    const auto chosen =
        std::ranges::find(outfits, selected, [](const Outfit& outfit) { return outfit.loadout.id; });
    if (!outfits.empty()) {
        addPlans(report, chosen == outfits.end() ? outfits.front() : *chosen, study.trip);
    }
    const Model& model = chosen == outfits.end() ? *findModel(study, library, shippedModel) : chosen->model;
    report.addTable(phrase("Balance under the {} model: a maximum-range jump", shortened(model.title())),
                    balanceList(study, model));
    report.addText(balanceNote(study), sheet::noteStyle);
    for (const Id id : models) {
        const Model& used = *findModel(study, library, id);
        std::vector<std::string> formulas;
        const std::string lines = formulasOf(used);
        std::ranges::transform(split(lines, "\n"), std::back_inserter(formulas),
                               [](std::string_view line) { return std::string(line); });
        report.addText(shortened(used.title()) + ": " + joined(formulas, "; "), sheet::noteStyle);
    }
    report.packInto(booklet);
}

} // namespace slipway::pioneer
