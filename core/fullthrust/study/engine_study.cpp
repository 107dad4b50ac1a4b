#include "core/fullthrust/study/engine_study.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <cmath>
#include <set>

namespace slipway::fullthrust {
namespace {

struct Step {
    std::string name;
    std::string sum;
    double value;
    std::string unit;

    std::string result() const { return joined({rounded(value), unit}, " "); }
    Cell cell() const { return numberCell(value, phrase("{} = {}", sum, result())); }
};

struct Working {
    Step propellant, units, box, share, acceleration, inG, scale, breakpoint;
};

Working workingOf(const Engine& engine, const GameValues& game, const Performance& result, double shipMass) {
    const auto n = [](double value) { return rounded(value, 5); };
    const std::string turn = n(result.turnSeconds);
    const std::string propellant = rounded(result.propellantPerEngine);
    const std::string share = rounded(result.boxShare);
    const std::string acceleration = rounded(result.acceleration);
    const std::string tons = n(shipMass * tonsPerMass);
    const double units = result.driveUnits * shipMass;
    return {{phrase("Fuel per engine a turn"),
             phrase("{} kN × {} s ÷ ({} km/s × 1000)", n(engine.thrustKn), turn, n(engine.exhaustKmS)),
             result.propellantPerEngine, phrase("t")},
            {phrase("Drive units"),
             phrase("{}% × {} t ÷ ({} t + {} × {} t)", n(game.drivePercent), tons, n(engine.massTons),
                    game.turnsOfFuel, propellant),
             units},
            {phrase("One fuel box"), phrase("{} units × {} t", rounded(units), propellant),
             result.tonsPerBox(shipMass), phrase("t")},
            {phrase("Its share of the ship"), phrase("{} t ÷ {} t", rounded(result.tonsPerBox(shipMass)), tons),
             result.boxShare},
            {phrase("Acceleration"),
             phrase("{} m/s ÷ {} s × ln(1 ÷ (1 − {}))", n(engine.exhaustKmS * 1000), turn, share),
             result.acceleration, "m/s²"},
            {phrase("In gravities"), phrase("{} ÷ {} m/s²", acceleration, n(gravity)), result.accelerationInG(),
             phrase("g")},
            {phrase("Map scale"),
             phrase("{}{} m/s² × ({} s)² ÷ 1000", game.realPhysics ? "½ × " : "", acceleration, turn),
             result.scaleKm, phrase("km per MU")},
            {phrase("First breakpoint"), phrase("1 ÷ {0} − 1 ÷ (1 − (1 − {0})^{1})", share, n(1.1)),
             bandStart(result.boxShare, firstBand), phrase("boxes")}};
}

Cell deltaVCell(const Engine& engine, const Performance& result, double boxes) {
    const std::optional<double> deltaV = deltaVLeft(engine.exhaustKmS, result.boxShare, boxes, 0);
    if (!deltaV) {
        return mutedCell(phrase("too heavy"), phrase("The fuel would weigh as much as the ship."));
    }
    return Step{{},
                phrase("{} km/s × ln(1 ÷ (1 − {} boxes × {}))", rounded(engine.exhaustKmS), rounded(boxes),
                       rounded(result.boxShare)),
                *deltaV,
                phrase("km/s")}
        .cell();
}

Cell firstBoxCell(const Performance& result, int extraPer) {
    const double boxes = bandStart(result.boxShare, extraPer);
    if (!reachesBand(result, extraPer)) {
        return mutedCell(
            phrase("never"),
            phrase(
                "It takes {} boxes, and a ship that was all drive would carry {}. Only extra tanks could reach it.",
                rounded(boxes), rounded(result.fuelShare / result.boxShare)));
    }
    return numberCell(std::ceil(boxes), phrase("{} boxes, rounded up", rounded(boxes, 5)));
}

} // namespace

const Engine* EngineStudy::referenceEngine() const {
    const Engine* chosen = findById(engines, reference);
    return chosen || engines.empty() ? chosen : &engines.front();
}

const Engine* EngineStudy::engineOrReference(Id id) const {
    const Engine* engine = findById(engines, id);
    return engine ? engine : referenceEngine();
}

Setting EngineStudy::settingOf(const Engine& engine) const {
    return {engine, game, card};
}

EngineStudy blankEngineStudy() {
    EngineStudy study;
    addEngine(study, fusionEngine());
    return study;
}

Id addEngine(EngineStudy& study, Engine engine) {
    checkRoomFor(study.engines.size(), mostEngines, phrase("engines"));
    // Charts know their curves by name.
    std::set<std::string> taken;
    std::ranges::transform(study.engines, std::inserter(taken, taken.end()), &Engine::name);
    const std::string stem = shortened(engine.name, 200);
    for (int copy = 2; !engine.name.empty() && taken.contains(engine.name); ++copy) {
        engine.name = phrase("{} ({})", stem, copy);
    }
    return append(study.engines, std::move(engine));
}

Setting fleetSetting(const EngineStudy& study, const Engine& engine) {
    Setting setting = study.settingOf(engine);
    setting.engine.id = 0;
    setting.game.drivePercent = GameValues().drivePercent;
    return setting;
}

bool reachesBand(const Performance& performance, int extraPer) {
    return bandStart(performance.boxShare, extraPer) * performance.boxShare <= performance.fuelShare;
}

Table performanceTable(const EngineStudy& study) {
    const Engine* reference = study.referenceEngine();
    const double referenceAcceleration = reference ? performanceOf(*reference, study.game).acceleration : 1;
    Table table{{{phrase("Engine")},
                 numberColumn(phrase("Units"), phrase("per mass")),
                 numberColumn(phrase("Box"), phrase("t per mass")),
                 numberColumn(phrase("Fuel"), phrase("% of drive")),
                 numberColumn(phrase("Thrust 1"), "m/s²"),
                 numberColumn(phrase("Thrust 1"), phrase("g")),
                 study.game.scaleKm ? numberColumn(phrase("Turn"), phrase("s"))
                                    : numberColumn(phrase("1 MU"), phrase("km")),
                 numberColumn(phrase("Δv at {}", study.rating), phrase("km/s")),
                 numberColumn(phrase("Thrust"), phrase("× reference"))}};
    for (const Engine& engine : study.engines) {
        const Performance result = performanceOf(engine, study.game);
        const Working working = workingOf(engine, study.game, result, 1);
        const std::string fuel = phrase("{} × {} t", study.game.turnsOfFuel, rounded(result.propellantPerEngine));
        table.rows.push_back(
            {engine.id,
             {{.text = engine.label(), .tone = &engine == reference ? Tone::Strong : Tone::Normal},
              working.units.cell(),
              working.box.cell(),
              Step{{}, phrase("{0} ÷ ({1} t + {0})", fuel, rounded(engine.massTons)), 100 * result.fuelShare, "%"}
                  .cell(),
              working.acceleration.cell(),
              working.inG.cell(),
              study.game.scaleKm ? numberCell(result.turnSeconds,
                                              phrase("{}: {} = {}", duration(result.turnSeconds), working.scale.sum,
                                                     working.scale.result()),
                                              5)
                                 : working.scale.cell(),
              deltaVCell(engine, result, study.tankBoxes()),
              Step{{},
                   phrase("{} ÷ {} m/s²", rounded(result.acceleration), rounded(referenceAcceleration)),
                   result.acceleration / referenceAcceleration}
                  .cell()}});
    }
    return table;
}

Table bandTable(const EngineStudy& study) {
    Table table{{{phrase("Engine")}}};
    for (int extraPer = firstBand; extraPer > 0; --extraPer) {
        table.columns.push_back(numberColumn(Band{extraPer}.thrustPerBox()));
    }
    for (const Engine& engine : study.engines) {
        const Performance result = performanceOf(engine, study.game);
        Row& row = table.rows.emplace_back(Row{engine.id, {{engine.label()}}});
        for (int extraPer = firstBand; extraPer > 0; --extraPer) {
            row.cells.push_back(firstBoxCell(result, extraPer));
        }
    }
    return table;
}

Table workingTable(const Engine& engine, const GameValues& game, double shipMass) {
    const Performance result = performanceOf(engine, game);
    const Working working = workingOf(engine, game, result, shipMass);
    Table table{{{phrase("Step")}, {phrase("Working")}, numberColumn(phrase("Result"))}};
    if (game.scaleKm) {
        table.add({{phrase("Turn length")},
                   mutedCell(phrase("solved for {} km per MU", rounded(*game.scaleKm))),
                   {rounded(result.turnSeconds, 5) + " s"}});
    }
    for (const Step* step : {&working.propellant, &working.units, &working.box, &working.share,
                             &working.acceleration, &working.inG, &working.scale, &working.breakpoint}) {
        table.add({{step->name}, mutedCell(step->sum), {step->result()}});
    }
    return table;
}

Table breakpointTable(const Performance& performance) {
    Table table{{{phrase("Thrust per box")},
                 numberColumn(phrase("Breakpoint"), phrase("boxes")),
                 numberColumn(phrase("First box"))}};
    for (int extraPer = firstBand; extraPer > 0; --extraPer) {
        table.add({{Band{extraPer}.thrustPerBox()},
                   {fixed(bandStart(performance.boxShare, extraPer), 2)},
                   firstBoxCell(performance, extraPer)});
    }
    return table;
}

std::string wholeDriveText(const Engine& engine, const GameValues& game, int hullMass, int rating) {
    constexpr int massesListed = 4;
    const Performance result = performanceOf(engine, game);
    const WholeDrive drive = wholeDrive(result, game, hullMass, rating);
    std::vector<std::string> masses{rounded(drive.nextHullMass, 9)};
    for (double mass = drive.nextHullMass; masses.size() < massesListed && mass < limits::size;) {
        mass = wholeDrive(result, game, mass, rating).nextHullMass;
        masses.push_back(rounded(mass, 9));
    }
    return phrase("Mass {} at thrust {} has room for {} drive units. Whole units: {}, for a real rating of {}, "
                  "with {} mass left over. "
                  "More fit at hull mass {}.",
                  hullMass, rating, rounded(result.driveUnits * hullMass * rating), rounded(drive.units),
                  rounded(drive.rating, 3), rounded(drive.spareMass, 3), joined(masses, "; "));
}

std::string powerFootnote(const std::vector<Engine>& engines) {
    return std::ranges::any_of(engines, &Engine::excludesPower)
               ? phrase("† The engine's mass leaves out its power source.")
               : "";
}

} // namespace slipway::fullthrust
