#include "core/fullthrust/sheets/study_pages.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/sheets/fuel_strips.h"
#include "core/fullthrust/study/engine_curves.h"
#include "core/plot/report.h"

namespace slipway::fullthrust {
namespace {

using namespace sheet;

Table figuresTable(const EngineStudy& study) {
    Table table{{{phrase("Engine")},
                 numberColumn(phrase("Mass"), phrase("t")),
                 numberColumn(phrase("Thrust"), phrase("kN")),
                 numberColumn(phrase("Exhaust"), phrase("km/s")),
                 {phrase("Source")}}};
    for (const Engine& engine : study.engines) {
        table.add({{shortened(engine.label(), 100)},
                   numberCell(engine.massTons, {}, 6),
                   numberCell(engine.thrustKn, {}, 6),
                   numberCell(engine.exhaustKmS, {}, 6),
                   mutedCell(orElse(shortened(translated(engine.source), 300), phrase("The user's own figures")))});
    }
    return table;
}

} // namespace

void addReport(Booklet& booklet, const Press& press, const EngineStudy& study, Id selected) {
    const GameValues& game = study.game;
    const std::string pace = game.scaleKm ? phrase("1 MU = {} km", rounded(*game.scaleKm))
                                          : phrase("1 turn = {}", duration(game.turnSeconds));
    plot::Report report(press, {orElse(study.name, phrase("Engine study")),
                                {},
                                phrase("{} · {} turns of fuel · {}% of the ship for each thrust point · {}", pace,
                                       game.turnsOfFuel, rounded(game.drivePercent),
                                       game.realPhysics ? phrase("real physics") : phrase("impulse movement"))});
    if (const Engine* engine = study.engineOrReference(selected)) {
        report.addTable(phrase("Comparison, for one thrust point; the reference is {}",
                               shortened(study.referenceEngine()->title())),
                        performanceTable(study));
        report.addTable(phrase("First box of each band, by thrust per box"), bandTable(study));
        report.addText(powerFootnote(study.engines), noteStyle);
        report.addTable(phrase("Working for {}, on a ship of mass 1", shortened(engine->label())),
                        workingTable(*engine, game));
        report.addText(wholeDriveText(*engine, game, study.hullMass, study.rating));
    } else {
        report.addText(phrase("The study has no engines."));
    }
    for (std::size_t chart = 0; chart < engineChartKeys.size(); ++chart) {
        report.addPlot(plotOf(static_cast<EngineChart>(chart), study, selected));
    }
    report.addTable(phrase("The engines"), figuresTable(study));
    report.packInto(booklet);
}

void addFuelCards(Booklet& booklet, const Press& press, const FuelCard& card, const std::vector<int>& ratings) {
    const double narrow = narrowCardRoom(press.options);
    for (const int rating : ratings) {
        const FuelTrack track = *card.trackFor(rating, 1);
        const std::string title = phrase("Thrust {}", rating);
        const auto strips = [&](double width) {
            Blocks all = headingStrips(press, {phrase("Ship:"), title}, {}, width);

            extend(all, fuelStrips(press, track,
                                   phrase("{} of {} t × ship mass", counted(track.boxes, "box", "boxes"),
                                          rounded(track.tonsPerBox, 3)),
                                   width));
            extend(all, footnoteStrips(press, card.description(), width));
            return all;
        };
        const bool isNarrow =
            narrowestFuelPanel(press.options) <= narrow && fitsOneCard(strips(narrow), press.options);
        const double width = isNarrow ? narrow : cardRoom(press.options, 1);
        booklet.add(framed(press, strips(width), width, title));
    }
}

Result<std::vector<int>> parseRatings(std::string_view text) {
    return attempt([text] {
        constexpr Quantity copiesQuantity = wholeQuantity("The number of cards", 1, 1000);
        std::vector<int> ratings;
        for (const std::string_view word : split(text, " ,;")) {
            std::string_view rest = word;
            const int rating = takeNumber(rest).value_or(0);
            const int copies = take(rest, "*") ? takeNumber(rest).value_or(0) : 1;
            if (!rest.empty() || !ratingQuantity.allows(rating)) {
                refuse(ratingQuantity.complaint(shortened(word)));
            }
            if (copies == 0 || !copiesQuantity.allows(static_cast<double>(ratings.size()) + copies)) {
                refuse(copiesQuantity.complaint(shortened(word)));
            }
            ratings.insert(ratings.end(), copies, rating);
        }
        if (ratings.empty()) {
            refuse(phrase("List the thrust ratings to print cards for, such as 4 6*3 8"));
        }
        return ratings;
    });
}

} // namespace slipway::fullthrust
