#pragma once

#include "core/darkfuture/workshop.h"

namespace slipway::darkfuture {

Garage blankGarage(const Catalogue& catalogue);
/// Refuses to pass the limit. Gives its id.
Id addVehicle(Garage& garage, Vehicle vehicle);

/// These refuse while a vehicle uses it.
void removeChassis(Garage& garage, Id chassis);
void removeEngine(Garage& garage, Id engine);
void removePart(Garage& garage, Id part);
/// Refuses to turn a weapon that is in use into equipment, or the other way.
void setKind(Garage& garage, Id part, PartKind kind);

/// "12 8 4": the damage left at each threshold, in any order.
std::string thresholdText(const std::vector<int>& thresholds);
std::vector<int> parseThresholds(std::string_view text);

} // namespace slipway::darkfuture
