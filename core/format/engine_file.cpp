#include "core/format/engine_file.h"

#include "core/format/engine_library.h"

#include <nlohmann/json.hpp>

#include <rule_data.h>

namespace slipway::format {
namespace {

using namespace fullthrust;

void describeEngine(Archive& file, Engine& engine) {
    file.text("name", engine.name);
    file.number("mass_t", engine.massTons, engineMassQuantity);
    file.number("thrust_kn", engine.thrustKn, engineThrustQuantity);
    file.number("exhaust_km_s", engine.exhaustKmS, exhaustQuantity);
    file.flag("excludes_power", engine.excludesPower);
    file.text("family", engine.family);
    file.text("note", engine.note);
    file.text("source", engine.source);
}

void describeGame(Archive& file, GameValues& game) {
    file.number("turn_s", game.turnSeconds, turnQuantity);
    file.number("scale_km", game.scaleKm, scaleQuantity);
    file.number("turns_of_fuel", game.turnsOfFuel, turnsOfFuelQuantity);
    file.flag("real_physics", game.realPhysics);
}

} // namespace

void describeSetting(Archive& file, Setting& setting) {
    file.object("engine", [&](Archive& entry) { describeEngine(entry, setting.engine); });
    describeGame(file, setting.game);
    file.choice("card", setting.card, cardKeys);
}

void describe(Archive& file, EngineStudy& study) {
    file.text("name", study.name);
    describeGame(file, study.game);
    file.number("drive_percent", study.game.drivePercent, drivePercentQuantity);
    file.choice("card", study.card, cardKeys);
    file.number("rating", study.rating, ratingQuantity);
    file.number("hull_mass", study.hullMass, hullMassQuantity);
    file.id("reference", study.reference, 0);
    file.list("engines", study.engines, mostEngines, [](Archive& entry, Engine& engine) {
        entry.id("id", engine.id);
        describeEngine(entry, engine);
    });
}

const std::vector<Engine>& engineLibrary() {
    static const std::vector<Engine> library = [] {
        std::vector<Engine> engines{fusionEngine()};
        const Json json = parseJson(rule_data::engines);
        for (const Node& node : Node(json).at("engines").items()) {
            Archive::read(node, [&](Archive& file) { describeEngine(file, engines.emplace_back()); });
        }
        return engines;
    }();
    return library;
}

} // namespace slipway::format
