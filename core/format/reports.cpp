#include "core/format/reports.h"

#include "core/format/json_writing.h"
#include "core/fullthrust/study/engine_study.h"

namespace slipway::format {
namespace {

Json jsonOf(const fullthrust::FuelTrack& fuel) {
    return objectOf("boxes", fuel.boxes, "tons_per_box", numberOf(fuel.tonsPerBox), "bands",
                    arrayOf(fuel.bands, [](const fullthrust::Band& band) {
                        return objectOf("from", band.from, "extra_per", band.extraPer);
                    }));
}

Json jsonOf(const CheckReport::DesignEntry& entry) {
    const fullthrust::Evaluation& totals = entry.totals;
    return objectOf("name", entry.design->name, "file", entry.file, "mass", entry.design->mass, "mass_used",
                    numberOf(totals.massUsed.toDouble()), "points", totals.points, "cpv", totals.cpv,
                    "smallest_mass", entry.smallestMass ? Json(*entry.smallestMass) : Json(), "legal",
                    totals.legal(), "problems", problemsOf(totals.problems), "fuel",
                    totals.fuel ? jsonOf(*totals.fuel) : Json());
}

Json rangeOf(const darkfuture::Evaluation& vehicle) {
    const auto miles = [&](double gallons, bool highway) {
        return vehicle.cruiseMpg.value ? numberOf(gallons * vehicle.mpg(highway)) : Json();
    };
    const double gallons = vehicle.gallons();
    return objectOf("cruise_mpg", miles(1, false), "highway_mpg", miles(1, true), "gallons", numberOf(gallons),
                    "litres", numberOf(gallons * darkfuture::litresPerGallon), "cruise_miles",
                    miles(gallons, false), "highway_miles", miles(gallons, true), "cruise_miles_without_stop",
                    miles(vehicle.gallonsWithoutStop(), false), "highway_miles_without_stop",
                    miles(vehicle.gallonsWithoutStop(), true), "tank_cost", numberOf(vehicle.tankCost),
                    "tank_weight", numberOf(vehicle.tankWeight), "mpg_is_house_value", vehicle.mpgIsHouseValue,
                    "legal", vehicle.legal(), "problems", problemsOf(vehicle.problems));
}

Json jsonOf(const CheckReport::VehicleEntry& entry) {
    const darkfuture::Evaluation& result = entry.result;
    Json vehicle =
        objectOf("name", entry.vehicle->name, "file", entry.file, "cost", numberOf(result.cost.value), "weight",
                 numberOf(result.weight.value), "speed", numberOf(result.speed.value), "acceleration",
                 numberOf(result.acceleration.value), "braking", numberOf(result.braking.value), "handling",
                 numberOf(result.handling.value), "second_handling", numberOf(result.secondHandling));
    vehicle.update(rangeOf(result));
    return vehicle;
}

} // namespace

std::string jsonOf(const darkfuture::Evaluation& vehicle) {
    return jsonText(rangeOf(vehicle));
}

std::string jsonOf(const std::vector<fullthrust::Burn>& turns, Whole burned, Whole left,
                   const Diagnostics& problems) {
    return jsonText(objectOf(
        "turns",
        arrayOf(turns,
                [](const fullthrust::Burn& burn) { return objectOf("thrust", burn.thrust, "boxes", burn.boxes); }),
        "burned", burned, "left", left, "problems", problemsOf(problems)));
}

bool CheckReport::legal() const {
    return !hasErrors(problems) &&
           std::ranges::all_of(vehicles, [](const VehicleEntry& entry) { return entry.result.legal(); }) &&
           std::ranges::all_of(designs, [](const DesignEntry& entry) { return entry.totals.legal(); });
}

std::string jsonOf(const CheckReport& report) {
    Json designs = arrayOf(report.designs, [](const auto& entry) { return jsonOf(entry); });
    for (const CheckReport::VehicleEntry& entry : report.vehicles) {
        designs.push_back(jsonOf(entry));
    }
    Json ships = arrayOf(report.ships, [](const CheckReport::ShipEntry& ship) {
        const fullthrust::Standing& now = ship.standing;
        return objectOf("name", ship.name, "file", ship.file, "design", ship.design, "boxes", now.track->boxes,
                        "burned", now.state.burned, "left", now.left(), "tons_left", numberOf(now.tonsLeft()),
                        "tons_to_fill", numberOf(now.tonsToFill()));
    });
    return jsonText(objectOf("designs", std::move(designs), "ships", std::move(ships), "problems",
                             problemsOf(report.problems)));
}

std::string jsonOf(const fullthrust::Engine& engine, const fullthrust::GameValues& game, double shipMass) {
    using namespace fullthrust;
    const Performance result = performanceOf(engine, game);
    Json breakpoints = Json::array();
    for (int extraPer = firstBand; extraPer > 0; --extraPer) {
        const double boxes = bandStart(result.boxShare, extraPer);
        breakpoints.push_back(objectOf("extra_per", extraPer, "boxes", boxes, "from", numberOf(std::ceil(boxes)),
                                       "reached", reachesBand(result, extraPer)));
    }
    return jsonText(objectOf(
        "name", engine.name, "mass_excludes_power_source", engine.excludesPower, "drive_units",
        result.driveUnits * shipMass, "propellant_t", result.tonsPerBox(shipMass), "acceleration_m_s2",
        result.acceleration, "acceleration_g", result.accelerationInG(), "turn_s", numberOf(result.turnSeconds),
        "scale_km", numberOf(game.scaleKm.value_or(result.scaleKm)), "breakpoints", std::move(breakpoints)));
}

std::string jsonOf(const std::vector<pioneer::Jumper>& jumpers, std::optional<double> distance,
                   const Diagnostics& problems) {
    Json report = objectOf("mass_t", numberOf(jumpers.front().mass));
    for (const pioneer::Jumper& jumper : jumpers) {
        Json& model = report[pioneer::modelKeys.at(jumper.model.id - 1)] =
            objectOf("max_range_ly", jumper.maxRange());
        if (distance) {
            const std::optional<pioneer::Jump> made = jump(jumper, *distance);
            model["in_range"] = made.has_value();
            model["fuel_t"] = made ? numberOf(made->fuel) : Json();
            model["days"] = made ? Json(made->days) : Json();
        }
    }
    report["problems"] = problemsOf(problems);
    return jsonText(report);
}

} // namespace slipway::format
