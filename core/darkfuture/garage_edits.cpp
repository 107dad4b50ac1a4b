#include "core/darkfuture/garage_edits.h"

#include "core/base/limits.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <functional>
#include <set>

namespace slipway::darkfuture {
namespace {

void requireUnused(const Garage& garage, const std::function<bool(const Vehicle&)>& uses) {
    for (const Shared<Vehicle>& vehicle : garage.vehicles) {
        if (uses(*vehicle)) {
            refuse(phrase("{} uses it. Change that vehicle first.", shortened(vehicle->title())));
        }
    }
}

void requireUnfitted(const Garage& garage, Id part) {
    requireUnused(garage, [key = ownKey(part)](const Vehicle& vehicle) {
        return vehicle.has(key) || std::ranges::count(vehicle.mounts, key, &MountUse::weapon) > 0;
    });
}

} // namespace

Garage blankGarage(const Catalogue& catalogue) {
    Garage garage{.house = catalogue.house};
    addVehicle(garage, {});
    return garage;
}

Id addVehicle(Garage& garage, Vehicle vehicle) {
    checkRoomFor(garage.vehicles.size(), mostVehicles, phrase("vehicles"));
    return append(garage.vehicles, std::move(vehicle));
}

void removeChassis(Garage& garage, Id chassis) {
    requireUnused(garage, [chassis](const Vehicle& vehicle) { return vehicle.chassis == ownKey(chassis); });
    eraseById(garage.chassis, chassis);
}

void removeEngine(Garage& garage, Id engine) {
    requireUnused(garage, [engine](const Vehicle& vehicle) { return vehicle.engine == ownKey(engine); });
    eraseById(garage.engines, engine);
}

void removePart(Garage& garage, Id part) {
    requireUnfitted(garage, part);
    eraseById(garage.parts, part);
}

void setKind(Garage& garage, Id part, PartKind kind) {
    PartFigures& figures = *findById(garage.parts, part);
    if ((figures.kind == PartKind::Equipment) != (kind == PartKind::Equipment)) {
        requireUnfitted(garage, part);
    }
    figures.kind = kind;
}

std::string thresholdText(const std::vector<int>& thresholds) {
    std::vector<std::string> numbers;
    std::ranges::transform(thresholds, std::back_inserter(numbers),
                           [](int threshold) { return std::to_string(threshold); });
    return joined(numbers, " ");
}

std::vector<int> parseThresholds(std::string_view text) {
    std::set<int, std::greater<>> thresholds;
    for (std::string_view word : split(text, " ,;/")) {
        const int threshold = takeNumber(word).value_or(0);
        if (!word.empty() || !thresholdMarkQuantity.allows(threshold)) {
            refuse(thresholdMarkQuantity.complaint(shortened(text)));
        }
        thresholds.insert(threshold);
    }
    return {thresholds.begin(), thresholds.end()};
}

} // namespace slipway::darkfuture
