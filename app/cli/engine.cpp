#include "app/cli/plotting.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/engine_library.h"
#include "core/format/reports.h"
#include "core/fullthrust/study/engine_curves.h"

namespace slipway::cli {
namespace {

using namespace fullthrust;

/// By its whole name, or by a part that only one has.
Engine presetNamed(const std::string& name) {
    std::vector<std::string> names;
    const Engine* found = nullptr;
    for (const Engine& engine : format::engineLibrary()) {
        if (lowered(engine.name) == lowered(name)) {
            return engine;
        }
        if (lowered(engine.name).find(lowered(name)) != std::string::npos) {
            found = &engine;
            names.push_back(engine.name);
        }
    }
    if (names.size() != 1) {
        refuse(names.empty() ? phrase("no engine is called “{}”; --list shows them all", shortened(name))
                             : phrase("“{}” could be {}", name, alternatives(names)),
               "--preset");
    }
    return *found;
}

Engine engineOf(const Command& command) {
    command.forbidTogether("exhaust-velocity", "isp");
    const Engine preset = command.has("preset") ? presetNamed(command.text("preset")) : fusionEngine();
    Engine engine = preset;
    engine.massTons = command.number("engine-mass", engineMassQuantity).value_or(engine.massTons);
    engine.thrustKn = command.number("thrust", engineThrustQuantity).value_or(engine.thrustKn);
    engine.exhaustKmS = command.number("exhaust-velocity", exhaustQuantity).value_or(engine.exhaustKmS);
    if (const std::optional<double> isp = command.number("isp", ispQuantity)) {
        engine.exhaustKmS = exhaustFromIsp(*isp);
    }
    if (!engine.performsLike(preset)) {
        engine.name = command.has("preset") ? phrase("{}, changed", preset.name) : phrase("Your engine");
        engine.source.clear();
    }
    return engine;
}

std::string libraryText() {
    Table table{{{phrase("Engine")},
                 {phrase("Family")},
                 numberColumn(phrase("Mass"), phrase("t")),
                 numberColumn(phrase("Thrust"), phrase("kN")),
                 numberColumn(phrase("Exhaust"), phrase("km/s"))}};
    for (const Engine& engine : format::engineLibrary()) {
        table.add({{engine.label()},
                   {translated(engine.family)},
                   numberCell(engine.massTons, {}, 6),
                   numberCell(engine.thrustKn, {}, 6),
                   numberCell(engine.exhaustKmS, {}, 6)});
    }
    return aligned(table) + powerFootnote(format::engineLibrary()) + '\n';
}

} // namespace

Exit engine(Command& command) {
    command.option("preset", "NAME", phrase("An engine of the library (D-T fusion); other options change it"));
    command.option("list", "", phrase("List the library"));
    command.option("engine-mass", "T", phrase("One engine's mass in tons"));
    command.option("thrust", "KN", phrase("One engine's thrust in kilonewtons"));
    command.option("exhaust-velocity", "KM_S", phrase("Exhaust velocity, or"));
    command.option("isp", "SECONDS", phrase("specific impulse"));
    command.option("turn", "SECONDS", phrase("The length of a turn (900), or"));
    command.option("scale", "KM", phrase("the kilometres in one movement unit"));
    command.option("turns", "N", phrase("Turns of full thrust that a drive's fuel lasts (10)"));
    command.option("drive-share", "PERCENT", phrase("Of the ship's mass, for each thrust point (5)"));
    command.option("real-physics", "", phrase("Halve the scale, as steady acceleration does"));
    command.option("ship-mass", "MASS", phrase("In units of 100 t (1)"));
    command.option("rating", "N", phrase("The thrust rating for charts (6) and for whole drive units"));
    addPlotOptions(command, engineChartKeys);
    if (!command.parse("", "--preset \"NERVA I\" --scale 1000 --plot nerva.svg")) {
        return Done;
    }
    if (command.has("list")) {
        command.print(libraryText());
        return Done;
    }
    command.forbidTogether("turn", "scale");
    EngineStudy study;
    GameValues& game = study.game;
    game.turnSeconds = command.number("turn", turnQuantity).value_or(game.turnSeconds);
    game.scaleKm = command.number("scale", scaleQuantity);
    game.turnsOfFuel = static_cast<int>(command.number("turns", turnsOfFuelQuantity).value_or(game.turnsOfFuel));
    game.drivePercent = command.number("drive-share", drivePercentQuantity).value_or(game.drivePercent);
    game.realPhysics = command.has("real-physics");
    const std::optional<double> mass = command.number("ship-mass", hullMassQuantity);
    study.hullMass = static_cast<int>(mass.value_or(study.hullMass));
    study.rating = static_cast<int>(command.number("rating", ratingQuantity).value_or(study.rating));
    addEngine(study, engineOf(command));
    const Engine& engine = study.engines.front();

    writePlot(command, engineChartKeys,
              [&](std::size_t chart) { return plotOf(static_cast<EngineChart>(chart), study); });
    if (command.has("json")) {
        command.print(format::jsonOf(engine, game, mass.value_or(1)));
        return Done;
    }
    const Performance performance = performanceOf(engine, game);
    const std::string whole =
        command.has("rating")
            ? wholeDriveText(engine, game, static_cast<int>(mass.value_or(1)), study.rating) + '\n'
            : "";
    command.print(
        joined({phrase("{}: thrust 1 on a ship of mass {}, in a turn of {}\n", engine.label(),
                       rounded(mass.value_or(1)), duration(performance.turnSeconds)),
                aligned(workingTable(engine, game, mass.value_or(1))), aligned(breakpointTable(performance)), whole,
                engine.excludesPower ? powerFootnote({engine}) + '\n' : ""},
               "\n"));
    return Done;
}

} // namespace slipway::cli
