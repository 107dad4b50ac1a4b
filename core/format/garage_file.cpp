#include "core/format/garage_file.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/darkfuture/workshop.h"
#include "core/format/dark_future_rules.h"

namespace slipway::format {
namespace {

using namespace darkfuture;

void describeStats(Archive& file, Stats& stats) {
    file.object("figures", [&](Archive& entry) {
        for (std::size_t stat = 0; stat < statCount; ++stat) {
            entry.number(statKeys.at(stat), stats.values.at(stat), statQuantities.at(stat));
        }
    });
}

void describePrice(Archive& file, std::string_view key, Price& price) {
    file.object(key, [&](Archive& entry) {
        entry.number("cost", price.cost, costQuantity);
        entry.number("weight", price.weight, weightQuantity);
    });
}

void describePart(Archive& file, PartFigures& part) {
    file.id("id", part.id);
    file.text("name", part.name);
    file.choice("kind", part.kind, partKindKeys);
    describePrice(file, "price", part.price);
    file.text("range", part.range);
    file.text("accuracy", part.accuracy);
    file.text("damage", part.damage);
    file.number("shots", part.shots, shotsQuantity, 0);
    describePrice(file, "double_load", part.doubleLoad);
    file.number("speed", part.effects.speed, changeQuantity, 0);
    file.number("acceleration", part.effects.acceleration, changeQuantity, 0);
    file.number("braking", part.effects.braking, changeQuantity, 0);
    file.number("handling", part.effects.handling, changeQuantity, 0);
    file.number("mpg", part.effects.mpg, mpgChangeQuantity, 0);
}

void describeEngine(Archive& file, OwnEngine& engine) {
    file.id("id", engine.id);
    file.text("name", engine.name);
    file.choice("like", engine.like, engineKeys);
    file.number("extra_cost", engine.extraCost, costChangeQuantity, 0);
    file.number("extra_weight", engine.extraWeight, weightChangeQuantity, 0);
    file.number("speed", engine.speed, changeQuantity, 0);
    file.number("acceleration", engine.acceleration, changeQuantity, 0);
    file.number("mpg", engine.mpg, mpgQuantity);
}

void describeHouse(Archive& file, HouseValues& house) {
    file.number("bike_mpg", house.bikeMpg, mpgQuantity);
    file.number("v6_mpg", house.engineMpg[0], mpgQuantity);
    file.number("v8_mpg", house.engineMpg[1], mpgQuantity);
    file.number("v12_mpg", house.engineMpg[2], mpgQuantity);
    file.number("explodes_on", house.explodesOn, explodesOnQuantity);
    file.number("threshold_acceleration", house.thresholdAcceleration, thresholdQuantity);
    describePrice(file, "or_suspension", house.offRoad);
}

void require(bool exists, std::string_view what, const std::string& key) {
    if (!exists) {
        refuse(phrase("there is no {} called “{}”", translated(what), shortened(key)));
    }
}

void describeUse(Archive& file, MountUse& use, const Workshop& workshop) {
    file.text("mount", use.mount);
    file.check([&] { use.mount = folded(use.mount); });
    file.text("weapon", use.weapon);
    file.flag("paired", use.paired);
    file.flag("double_load", use.doubleLoad);
    file.flag("faces_rear", use.facesRear);
    file.number("link", use.link, linkQuantity, 0);
    const Part* weapon = workshop.part(use.weapon);
    file.object("rounds", [&](Archive& entry) {
        for (const Round& round : weapon ? std::span(weapon->rounds) : std::span<const Round>()) {
            entry.number(round.id, use.rounds[round.id], shotsQuantity, 0);
        }
        std::erase_if(use.rounds, [](const auto& bought) { return bought.second == 0; });
    });
    file.number("tank_gallons", use.tank.gallons, wholeQuantity("Tank", 0, 10'000, marked("gal")), 0);
    file.flag("tank_linked", use.tank.linked);
    file.flag("tank_armoured", use.tank.armoured);
    file.check([&] {
        require(use.weapon.empty() || (weapon && weapon->kind != PartKind::Equipment), marked("weapon"),
                use.weapon);
        require(use.tank.gallons == 0 || workshop.catalogue().tank(use.tank.gallons), marked("size of tank"),
                std::to_string(use.tank.gallons));
    });
}

void describeVehicle(Archive& file, Vehicle& vehicle, const Workshop& workshop) {
    file.id("id", vehicle.id);
    file.text("name", vehicle.name);
    file.text("driver", vehicle.driver);
    file.text("chassis", vehicle.chassis);
    file.text("engine", vehicle.engine);
    file.choice("body", vehicle.body, bodyKeys, Body::Steel);
    file.flag("outlaw", vehicle.outlaw);
    file.number("cargo_weight", vehicle.cargoWeight, weightQuantity, 0);
    file.object("extra_armour", [&](Archive& facings) {
        for (std::size_t facing = 0; facing < facingKeys.size(); ++facing) {
            facings.object(facingKeys.at(facing), [&](Archive& entry) {
                entry.number("steel", vehicle.armour.at(facing).steel, armourPointsQuantity, 0);
                entry.number("plastic", vehicle.armour.at(facing).plastic, armourPointsQuantity, 0);
            });
        }
    });
    file.list("mounts", vehicle.mounts, mostUses,
              [&](Archive& entry, MountUse& use) { describeUse(entry, use, workshop); });
    file.texts("equipment", vehicle.equipment);
    describeStats(file, vehicle.stats);
    file.wholes("thresholds", vehicle.thresholds, thresholdMarkQuantity);
    file.check([&] {
        require(workshop.chassis(vehicle.chassis) != nullptr, marked("chassis"), vehicle.chassis);
        require(workshop.engine(vehicle.engine) != nullptr, marked("type of engine"), vehicle.engine);
        std::ranges::sort(vehicle.equipment);
        std::set<std::string> seen;
        const auto once = [&](const std::string& key) {
            if (!seen.insert(key).second) {
                refuse(phrase("“{}” is there twice", shortened(key)));
            }
        };
        for (const std::string& key : vehicle.equipment) {
            require(workshop.part(key) && workshop.part(key)->kind == PartKind::Equipment, marked("equipment"),
                    key);
            once(key);
        }
        seen.clear();
        std::ranges::for_each(vehicle.mounts, once, &MountUse::mount);
    });
}

} // namespace

void describe(Archive& file, Garage& garage) {
    const Catalogue& catalogue = darkFutureCatalogue();
    file.text("name", garage.name);
    file.number("budget", garage.budget, budgetQuantity);
    file.flag("metric", garage.metric);
    file.number("price_per_gallon", garage.pricePerGallon, fuelPriceQuantity);
    file.object("house_values", [&](Archive& entry) { describeHouse(entry, garage.house); });
    file.list("chassis", garage.chassis, mostOwnEntries, [&](Archive& entry, OwnChassis& chassis) {
        entry.id("id", chassis.id);
        entry.text("name", chassis.name);
        entry.text("like", chassis.like);
        describeStats(entry, chassis.stats);
        entry.check([&] {
            require(std::ranges::count(catalogue.chassis, chassis.like, &Chassis::id) > 0, marked("chassis"),
                    chassis.like);
        });
    });
    file.list("engines", garage.engines, mostOwnEntries, describeEngine);
    file.list("parts", garage.parts, mostOwnEntries, describePart);
    const Workshop workshop(catalogue, garage);
    file.list("vehicles", garage.vehicles, mostVehicles,
              [&](Archive& entry, Vehicle& vehicle) { describeVehicle(entry, vehicle, workshop); });
    file.list("trip", garage.trip, mostLegs, [](Archive& entry, TripLeg& leg) {
        entry.id("id", leg.id);
        // A leg typed in kilometres can be shorter, in miles, than one that could be typed.
        entry.number("miles", leg.miles, {legQuantity.name, marked("mi"), legQuantity.least / 2, legQuantity.most});
        entry.flag("highway", leg.highway);
    });
}

} // namespace slipway::format
