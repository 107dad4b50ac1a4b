#include "core/format/hyperdrive_file.h"

#include "core/base/phrase.h"
#include "core/format/pioneer_data.h"

#include <nlohmann/json.hpp>

#include <rule_data.h>

namespace slipway::format {
namespace {

using namespace pioneer;

void describeModel(Archive& file, Model& model) {
    file.id("id", model.id);
    file.text("name", model.name);
    file.flag("legacy", model.legacy);
    file.number("constant", model.constant, constantQuantity);
    file.number("fuel_exponent", model.fuelExponent, fuelExponentQuantity);
    file.number("mass_exponent", model.massExponent, exponentQuantity);
    file.number("time_constant", model.timeConstant, constantQuantity);
    file.number("time_divisor", model.timeDivisor, constantQuantity);
    file.number("time_distance_exponent", model.timeDistanceExponent, exponentQuantity);
    file.number("time_mass_exponent", model.timeMassExponent, exponentQuantity);
    file.number("time_class_exponent", model.timeClassExponent, exponentQuantity);
}

void describeDrive(Archive& file, Drive& drive) {
    file.id("id", drive.id);
    file.text("name", drive.name);
    file.text("version", drive.version);
    file.number("class", drive.driveClass, classQuantity);
    file.number("mass_t", drive.massTonnes, driveMassQuantity);
    file.number("volume", drive.volume, volumeQuantity, 0);
    file.number("tank_t", drive.tankTonnes, tankQuantity);
    file.number("fuel_scalar", drive.fuelScalar, fuelScalarQuantity, 55);
    file.number("time_scalar", drive.timeScalar, timeScalarQuantity, 1);
    file.flag("military", drive.military);
}

void describeShip(Archive& file, Ship& ship) {
    file.id("id", ship.id);
    file.text("name", ship.name);
    file.text("version", ship.version);
    file.flag("old_format", ship.oldFormat);
    file.number("hull_t", ship.hullTonnes, hullQuantity);
    file.number("tank_t", ship.tankTonnes, propellantQuantity);
    file.number("cargo_t", ship.cargoTonnes, cargoQuantity);
    file.number("capacity", ship.capacity, capacityQuantity);
    file.number("smallest_drive", ship.smallestDrive, slotQuantity);
    file.number("largest_drive", ship.largestDrive, slotQuantity);
    file.number("usual_class", ship.usualClass, slotQuantity, 0);
}

void describeTrip(Archive& file, Trip& trip) {
    file.number("distance_ly", trip.distance, distanceQuantity);
    file.numbers("legs_ly", trip.legs, distanceQuantity, mostEntries);
    file.flag("no_refills", trip.noRefills);
    file.number("most_jumps", trip.mostJumps, jumpsQuantity);
    file.number("fuel_budget_t", trip.fuelBudget, fuelQuantity);
    file.number("deadline_days", trip.deadline, daysQuantity);
    file.number("compared_jump_ly", trip.sample, distanceQuantity);
}

} // namespace

void describe(Archive& file, HyperdriveStudy& study) {
    file.text("name", study.name);
    file.list("ships", study.ships, mostEntries, describeShip);
    file.list("drives", study.drives, mostEntries, describeDrive);
    file.list("models", study.models, mostEntries, [](Archive& entry, Model& model) {
        describeModel(entry, model);
        entry.check([&] {
            if (model.id < firstOwnModel) {
                refuse(phrase("the ids of a study's own models start at {}", firstOwnModel));
            }
        });
    });
    file.list("loadouts", study.loadouts, mostEntries, [&](Archive& entry, Loadout& loadout) {
        entry.id("id", loadout.id);
        entry.text("name", loadout.name);
        entry.id("ship", loadout.ship);
        entry.id("drive", loadout.drive);
        entry.id("model", loadout.model);
        entry.number("cargo_t", loadout.cargo, cargoQuantity, 0);
        entry.number("equipment_t", loadout.equipment, equipmentQuantity, 0);
        entry.number("hold_fuel_t", loadout.holdFuel, fuelQuantity, 0);
        entry.number("propellant_t", loadout.propellant, propellantQuantity);
        entry.number("drive_fuel_t", loadout.driveFuel, fuelQuantity);
        entry.refersTo("ship", loadout.ship, findById(study.ships, loadout.ship) != nullptr);
        entry.refersTo("drive", loadout.drive, findById(study.drives, loadout.drive) != nullptr);
        entry.refersTo("model", loadout.model, findModel(study, pioneerLibrary(), loadout.model) != nullptr);
    });
    file.object("trip", [&](Archive& entry) { describeTrip(entry, study.trip); });
}

const Library& pioneerLibrary() {
    static const Library library = [] {
        Library read;
        const Json json = parseJson(rule_data::pioneer);
        Archive::read(Node(json), [&](Archive& file) {
            std::string source;
            file.text("source", source);
            file.list("models", read.models, mostEntries, describeModel);
            file.list("drives", read.drives, mostEntries, describeDrive);
            file.list("ships", read.ships, mostEntries, describeShip);
        });
        return read;
    }();
    return library;
}

} // namespace slipway::format
