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
                    numberOf(totals.massUsed.toDouble()), "points", totals.points, "cpv", totals.cpv, "legal",
                    totals.legal(), "problems", problemsOf(totals.problems), "fuel",
                    totals.fuel ? jsonOf(*totals.fuel) : Json());
}

} // namespace

bool CheckReport::legal() const {
    return !hasErrors(problems) &&
           std::ranges::all_of(designs, [](const DesignEntry& entry) { return entry.totals.legal(); });
}

std::string jsonOf(const CheckReport& report) {
    return jsonText(objectOf("designs", arrayOf(report.designs, [](const auto& entry) { return jsonOf(entry); }),
                             "problems", problemsOf(report.problems)));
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

} // namespace slipway::format
