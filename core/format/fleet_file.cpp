#include "core/format/fleet_file.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/engine_file.h"
#include "core/format/full_thrust_rules.h"
#include "core/format/log_file.h"

namespace slipway::format {
namespace {

using namespace fullthrust;

void describePlace(Archive& file, Place& place) {
    file.number("part", place.part, wholeQuantity("Part", 0, limits::size), 0);
    file.number("across", place.across, wholeQuantity("Across", -limits::size, limits::size, marked("mm")));
    file.number("down", place.down, wholeQuantity("Down", 0, limits::size, marked("mm")));
}

void describeSystem(Archive& file, System& system, const Rules& rules) {
    file.id("id", system.id);
    file.text("type", system.type);
    if (file.isReading() && rules.type(system.type) == nullptr && rules.type(folded(system.type)) != nullptr) {
        system.type = folded(system.type);
    }
    const SystemType* type = rules.type(system.type);
    file.number("count", system.count, type && !type->stacks() ? wholeQuantity("Count", 1, 1) : countQuantity, 1);
    file.number("size", system.size, type ? type->sizeQuantity() : capacityQuantity,
                type && type->sizes ? std::nullopt : std::optional(0));
    std::string arcs = system.arcs.names();
    file.text("arcs", arcs);
    file.texts("options", system.options);
    file.id("host", system.host, 0);
    file.wholes("turrets", system.turrets, wholeQuantity("An id", 1, highestId));
    std::optional<double> massPerUnit =
        system.massPerUnit ? std::optional(system.massPerUnit->toDouble()) : std::nullopt;
    file.number("mass_per_unit", massPerUnit, massPerUnitQuantity);
    file.list("places", system.places, limits::size, describePlace);
    file.verbatim("community", system.foreign);
    file.check([&] {
        if (!arcsNamed(arcs)) {
            refuse(phrase("arcs must be among F, FS, AS, A, AP and FP, not “{}”", shortened(arcs)));
        }
        system.arcs = *arcsNamed(arcs);
        system.massPerUnit = massPerUnit ? std::optional(Rational::fromDecimal(*massPerUnit)) : std::nullopt;
        std::ranges::sort(system.options);
    });
}

void describeDesign(Archive& file, Design& design, const Rules& rules) {
    file.id("id", design.id);
    file.text("name", design.name);
    file.text("type", design.type);
    file.text("notes", design.notes, limits::fileBytes);
    file.choice("builder", design.species, speciesKeys, Species::Human);
    file.number("mass", design.mass, massQuantity, 0);
    file.number("hull_boxes", design.hullBoxes, hullQuantity);
    file.number("hull_rows", design.hullRows, rowsQuantity, 4);
    file.list("armour", design.armour, mostArmourLayers, [](Archive& entry, ArmourLayer& layer) {
        entry.number("plain", layer.plain, armourQuantity);
        entry.number("regenerative", layer.regenerative, armourQuantity, 0);
    });
    file.number("thrust", design.thrust, thrustQuantity);
    file.number("tank_mass", design.tankMass, tankQuantity, 0);
    file.choice("ftl", design.ftl, ftlKeys);
    file.number("towed_mass", design.towedMass, towQuantity, 0);
    file.choice("streamlining", design.streamlining, streamliningKeys, Streamlining::None);
    file.number("stealth", design.stealth, stealthQuantity, 0);
    file.flag("advanced_drive", design.advancedDrive);
    file.flag("civilian", design.civilian);
    file.flag("flawed", design.flawed);
    file.flag("beta_arcs", design.betaArcs);
    file.flag("battlerider", design.battlerider);
    file.list("systems", design.systems, limits::systems,
              [&](Archive& entry, System& system) { describeSystem(entry, system, rules); });
    file.verbatim("community", design.foreign);
    file.verbatim("community_drive", design.driveForeign);
    file.verbatim("community_ftl", design.ftlForeign);
    file.check([&] { checkLimits(design); });
}

void describeHouseRules(Archive& file, HouseRules& house) {
    file.texts("readings", house.readings);
    file.number("drive_percent", house.drivePercent, drivePercentQuantity);
    file.number("tank_points_per_mass", house.tankPointsPerMass, tankPriceQuantity, 0);
    file.list("prices", house.prices, mostHouseRules, [](Archive& entry, PriceChange& change) {
        entry.id("id", change.id);
        entry.text("type", change.type);
        entry.check([&] { change.type = folded(change.type); });
        entry.number("extra_mass", change.extraMass, extraMassQuantity, 0);
        entry.number("points", change.points, housePointsQuantity, 0);
        entry.number("points_per_mass", change.pointsPerMass, pointsPerMassQuantity, 0);
    });
    file.list("systems", house.systems, mostHouseRules, [](Archive& entry, HouseSystem& system) {
        entry.id("id", system.id);
        entry.text("name", system.name);
        entry.text("code", system.code);
        entry.choice("group", system.group, groupKeys);
        entry.number("arcs", system.arcs, houseArcsQuantity, 0);
        entry.number("mass", system.mass, houseMassQuantity, 0);
        entry.number("percent_of_hull", system.percentOfHull, hullShareQuantity, 0);
        entry.number("points", system.points, housePointsQuantity, 0);
        entry.number("points_per_mass", system.pointsPerMass, pointsPerMassQuantity, 0);
    });
    file.check([&] {
        std::ranges::sort(house.readings);
        for (const std::string& reading : house.readings) {
            if (std::ranges::count(fullThrustCatalogue()->readings, reading, &Reading::id) == 0) {
                refuse(phrase("there is no reading called “{}”", shortened(reading)));
            }
        }
    });
}

} // namespace

void describeFuelData(Archive& file, int& tankMass, Setting& setting) {
    file.number("tank_mass", tankMass, tankQuantity, 0);
    describeSetting(file, setting);
}

void describe(Archive& file, Fleet& fleet) {
    file.text("name", fleet.name);
    file.choice("rules", fleet.ruleSet, ruleSetKeys);
    file.object("house_rules", [&](Archive& entry) { describeHouseRules(entry, fleet.house); });
    file.object("setting", [&](Archive& entry) { describeSetting(entry, fleet.setting); });
    file.choice("points_system", fleet.pointsSystem, pointsSystemKeys, PointsSystem::Npv);
    file.number("points_limit", fleet.pointsLimit, pointsLimitQuantity, 0);
    const Rules rules = rulesOf(fleet);
    std::set<Id> designIds;
    file.list("designs", fleet.designs, limits::ships, [&](Archive& entry, Design& design) {
        describeDesign(entry, design, rules);
        designIds.insert(design.id);
    });
    file.list("ships", fleet.ships, limits::ships, [&](Archive& entry, Ship& ship) {
        entry.id("id", ship.id);
        entry.text("name", ship.name);
        entry.id("design", ship.design);
        entry.text("squadron", ship.squadron);
        entry.refersTo("design", ship.design, designIds.contains(ship.design));
    });
    describeLog(file, fleet);
    file.verbatim("community", fleet.foreign);
}

} // namespace slipway::format
